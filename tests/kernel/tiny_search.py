"""The least that a compiled search does: it recurses, reads memory and calls a rule."""

from pyclingo_glue.core.kernel.binding import unbound
from pyclingo_glue.core.kernel.primitives import Memory

pairs = unbound


def total(words: Memory, length: int) -> int:
    if length == 0:
        return 0
    return pairs(words[length - 1]) + total(words, length - 1)
