"""A packing as rows of the pieces' names, with a dot where there is none."""

import re
from collections.abc import Container

from pyclingo_glue.core.grids import HOLE, read_grid
from pyclingo_glue.core.text import write_grid

Labels = list[list[str | None]]

_WORD = re.compile(r'"((?:[^"]|"")*)"(?!\S)|\S+')
_PRIVATE_USE = 0xF0000  # the first of the characters that Unicode gives no meaning


def write_labels(grid: Labels, height: int) -> str:
    """A blank line parts the layers, which have that many rows."""
    lines = write_grid([[_quoted(label or HOLE) for label in row] for row in grid]).split("\n")
    return "\n\n".join("\n".join(lines[top : top + height]) for top in range(0, len(lines), height))


def read_labels(text: str, names: Container[str], width: int) -> Labels:
    """A name may hold what parts the cells of a grid, so one character stands in for each."""
    stand_ins: dict[str, str] = {}

    def stand_in(word: re.Match[str]) -> str:
        label = word[0] if word[1] is None else word[1].replace('""', '"')
        if label.partition("#")[0] not in names:
            return word[0]
        return stand_ins.setdefault(label, chr(_PRIVATE_USE + len(stand_ins)))

    rows = read_grid(_WORD.sub(stand_in, text.strip()), width=width)
    labels = {character: label for label, character in stand_ins.items()}
    return [
        [None if cell == HOLE else labels.get(cell, cell) for cell in row] for row in rows.values()
    ]


def _quoted(label: str) -> str:
    """A blank would split a name in two."""
    is_word = label.split() == [label] and label[0] != '"'
    return label if is_word else '"{}"'.format(label.replace('"', '""'))
