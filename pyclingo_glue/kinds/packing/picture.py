"""Labelled cells as coloured polyominoes."""

from collections.abc import Container, Mapping

from pyclingo_glue.core.boards import Spot
from pyclingo_glue.core.svg import ALERT, PAPER, Drawing, colour
from pyclingo_glue.kinds.packing.shapes import extent

CELL = 32


def draw(title: str, cells: Mapping[Spot, str], marked: Container[Spot] = ()) -> str:
    """Cells with one label make a piece, whose copies share its colour. An empty label is bare."""
    firsts = {label: spot for spot, label in sorted(cells.items(), reverse=True) if label}
    names = sorted({label.partition("#")[0] for label in firsts})
    paints = {label: colour(names.index(label.partition("#")[0])) for label in firsts}
    rows, columns = extent((*cells, (1, 1)))
    drawing = Drawing(CELL * columns, CELL * rows, title)
    borders = []
    for (row, column), label in cells.items():
        fill = ALERT if (row, column) in marked else paints.get(label, "#e4e7eb")
        left, top, right, bottom = (CELL * edge for edge in (column - 1, row - 1, column, row))
        drawing.rect(left, top, CELL, CELL, fill=fill, stroke=PAPER)
        sides = {
            (row - 1, column): (left, top, right, top),
            (row + 1, column): (left, bottom, right, bottom),
            (row, column - 1): (left, top, left, bottom),
            (row, column + 1): (right, top, right, bottom),
        }
        borders += [side for beyond, side in sides.items() if cells.get(beyond) != label]
    for border in dict.fromkeys(borders):
        drawing.line(*border, stroke_width=2, stroke_linecap="round")
    for label, (row, column) in firsts.items():
        size = min(15, 1.5 * CELL / len(label))
        drawing.label(CELL * (column - 0.5), CELL * (row - 0.5), label, size)
    return str(drawing)
