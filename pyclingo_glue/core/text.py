"""Text for people: printable characters, plurals and aligned grids."""

import functools
import re
from collections.abc import Container, Sequence
from itertools import chain

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Spell out control characters, which would steer a terminal or break a picture."""
    if text.replace("\n", "").isprintable():  # far faster to see
        return text
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def plural(number: int, noun: str, nouns: str | None = None) -> str:
    """`1 box`, `1,024 boxes`."""
    return f"{number:,} {noun if number == 1 else nouns or noun + 's'}"


def write_grid(
    rows: Sequence[Sequence[str]],
    boxes: tuple[int, int] | None = None,
    marked: Container[tuple[int, int]] = (),
) -> str:
    """Aligned text that `read_grid` reads back, ruled into `boxes` of so many rows and columns.

    The `marked` cells, counted from 1, get brackets.
    """
    cells = tuple(chain(*rows))
    room = max(map(len, set(cells)), default=0)
    if marked:
        cells = tuple(
            f"[{cell:>{room}}]" if (r, c) in marked else f" {cell:>{room}} "
            for r, row in enumerate(rows, 1)
            for c, cell in enumerate(row, 1)
        )
        room += len("[]")
    text = grid_format(tuple(map(len, rows)), room, boxes) % cells
    return "\n".join(map(str.rstrip, text.split("\n")))


@functools.lru_cache(maxsize=16)
def grid_format(lengths: tuple[int, ...], room: int, boxes: tuple[int, int] | None) -> str:
    """With a `%s` of that width for each cell, in rows of these lengths."""
    height, width = boxes or (len(lengths), max(lengths, default=0) or 1)
    lines = []
    for r, length in enumerate(lengths, 1):
        groups = [min(width, length - start) for start in range(0, length, width)]
        lines.append(" | ".join(" ".join([f"%{room}s"] * cells) for cells in groups))
        if r % height == 0 and r < len(lengths):
            lines.append("-+-".join("-" * (cells * (room + 1) - 1) for cells in groups))
    return "\n".join(lines)
