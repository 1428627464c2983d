"""A grid of labels as coloured polyominoes."""

from collections.abc import Container, Sequence

from pyclingo_glue.core.svg import ALERT, PAPER, Drawing, colour

CELL = 32


def draw(
    title: str, grid: Sequence[Sequence[str | None]], marked: Container[tuple[int, int]] = ()
) -> str:
    """Cells with the same label make one piece. An empty label is a bare cell of the board."""
    cells = {
        (row, column): label
        for row, labels in enumerate(grid)
        for column, label in enumerate(labels)
        if label is not None
    }
    firsts = {label: spot for spot, label in reversed(cells.items()) if label}
    paints = {label: colour(place) for place, label in enumerate(sorted(firsts))}
    drawing = Drawing(CELL * max(map(len, grid)), CELL * len(grid), title)
    for (row, column), label in cells.items():
        fill = ALERT if (row + 1, column + 1) in marked else paints.get(label, "#e4e7eb")
        drawing.rect(CELL * column, CELL * row, CELL, CELL, fill=fill, stroke=PAPER)
    for (row, column), label in cells.items():
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if cells.get((row + down, column + across)) != label:
                x, y, half = (
                    CELL * (column + 0.5 + across / 2),
                    CELL * (row + 0.5 + down / 2),
                    CELL / 2,
                )
                ends = x - half * down, y - half * across, x + half * down, y + half * across
                drawing.line(*ends, stroke_width=2, stroke_linecap="round")
    for label, (row, column) in firsts.items():
        size = min(15, 1.6 * CELL / len(label))
        drawing.label(CELL * (column + 0.5), CELL * (row + 0.5), label, size)
    return str(drawing)
