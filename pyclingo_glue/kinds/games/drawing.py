"""Boards as SVG."""

from collections.abc import Mapping
from string import ascii_lowercase

from pyclingo_glue.core.svg import ALERT, INK, PAPER, Drawing
from pyclingo_glue.kinds.games.game import Position
from pyclingo_glue.kinds.games.notation import EMPTY, FIRST
from pyclingo_glue.kinds.games.record import Record

CELL, RIM = 44, 22
BAIZE, HINT = "#2e8b57", "#fff3b0"


def board_picture(
    record: Record,
    title: str,
    discs: bool,
    labels: Mapping[int, str] = {},
    ringed: frozenset[int] = frozenset(),
) -> str:
    """The last position, with `labels` on some cells and a ring round others."""
    side = record.size * CELL
    drawing = Drawing(RIM + side, RIM + side, title)
    drawing.rect(RIM, RIM, side, side, fill=BAIZE if discs else PAPER)
    for index in range(record.size + 1):
        at = RIM + index * CELL
        drawing.line(RIM, at, RIM + side, at)
        drawing.line(at, RIM, at, RIM + side)
    for index in range(record.size):
        middle = RIM + (index + 0.5) * CELL
        drawing.label(middle, RIM / 2 - 2, ascii_lowercase[index], 14)
        drawing.label(RIM / 2 - 2, middle, str(index + 1), 14)
    for cell, mark in enumerate("".join(record.board())):
        y, x = (RIM + (index + 0.5) * CELL for index in divmod(cell, record.size))
        ink = HINT if discs else ALERT
        if mark != EMPTY and discs:
            fill, ink = (INK, PAPER) if mark == FIRST else (PAPER, INK)
            drawing.circle(x, y, CELL * 0.41, fill=fill, stroke=INK)
        elif mark != EMPTY:
            drawing.label(x, y, mark, 30)
        if 1 << cell in ringed:
            drawing.circle(x, y, CELL * 0.44, fill="none", stroke=ALERT, stroke_width=3)
        if 1 << cell in labels and (discs or mark == EMPTY):
            drawing.label(x, y, labels[1 << cell], 14, fill=ink)
    return str(drawing)


def numbered(record: Record, start: int = 0) -> tuple[Record, dict[int, str]]:
    """A game diagram from ply `start` on: each disc as it was played, with the move's number."""
    pieces, labels = list(record.before(start).pieces), dict[int, str]()
    for ply, move in enumerate(record.moves[start:], start):
        if move:
            pieces[(record.starter + ply) % 2] |= move
            labels[move] = str(len(labels) + 1)
    return Record(record.size, (Position(*pieces),)), labels
