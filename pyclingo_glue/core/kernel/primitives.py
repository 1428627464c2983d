"""What a search may call besides its rules. Compiled, each becomes a few instructions."""

from typing import Protocol

MULTIPLIERS = (0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F)


class Memory(Protocol):
    """Signed 64-bit words: a pointer when compiled, else anything with indices."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


def count(word: int) -> int:
    """The number of bits that are set."""
    return word.bit_count()


def lowest(word: int) -> int:
    """The lowest bit that is set, or 0."""
    return word & -word


def place(bit: int) -> int:
    """The number of a bit."""
    return bit.bit_length() - 1


def scatter(first: int, second: int) -> int:
    """A hash of two words."""
    return hash((first, second))


def prefetch(memory: Memory, index: int) -> None:
    """Say that `memory[index]` will be read soon."""
