"""Boards as SVG."""

from collections.abc import Container, Mapping

from pyclingo_glue.core.svg import ALERT, INK, PAPER, Drawing
from pyclingo_glue.kinds.games.notation import COLUMNS, EMPTY, FIRST, SECOND
from pyclingo_glue.kinds.games.record import Record

CELL, RIM = 44, 22
BAIZE, HINT = "#2e8b57", "#fff3b0"


def board_picture(
    rows: list[str], title: str, discs: bool, labels: Mapping[int, str], ringed: Container[int]
) -> str:
    """A board, with `labels` on some cells and a ring round others."""
    size, end = len(rows), RIM + len(rows) * CELL
    drawing = Drawing(end, end, title)
    drawing.rect(RIM, RIM, end - RIM, end - RIM, fill=BAIZE if discs else PAPER, stroke=INK)
    for index, at in enumerate(range(RIM, end, CELL)):
        drawing.line(RIM, at, end, at)
        drawing.line(at, RIM, at, end)
        drawing.label(at + CELL / 2, RIM / 2 - 2, COLUMNS[index], 14)
        drawing.label(RIM / 2 - 2, at + CELL / 2, str(index + 1), 14)
    for cell, mark in enumerate("".join(rows)):
        y, x = (RIM + (index + 0.5) * CELL for index in divmod(cell, size))
        ink, label = HINT if discs else ALERT, labels.get(1 << cell)
        if mark != EMPTY and discs:
            fill, ink = (INK, PAPER) if mark == FIRST else (PAPER, INK)
            drawing.circle(x, y, CELL * 0.41, fill=fill, stroke=INK)
        if 1 << cell in ringed:
            drawing.circle(x, y, CELL * 0.44, fill="none", stroke=ALERT, stroke_width=3)
        if mark != EMPTY and not discs:
            drawing.label(x, y, mark, 26)
            drawing.label(x + CELL * 0.39, y + CELL * 0.37, label or "", 9)
        elif label:
            drawing.label(x, y, label, 14, fill=ink)
    return str(drawing)


def game_picture(
    record: Record, start: int, title: str, discs: bool, ringed: Container[int]
) -> str:
    """A game diagram from ply `start` on: each piece as it was played, with the move's number."""
    plies = list(enumerate(record.moves, record.starter))[start:]
    marks = {move: (FIRST, SECOND)[turn % 2] for turn, move in plies if move}
    numbers = {move: str(number) for number, move in enumerate(marks, 1)}
    return board_picture(record.before(start).board(marks), title, discs, numbers, ringed)
