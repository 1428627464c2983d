"""Squares side by side, as SVG."""

from collections.abc import Container, Sequence

from pyclingo_glue.core.svg import ALERT, FAINT, INK, PAPER, Drawing, colour
from pyclingo_glue.kinds.latin.instance import Instance
from pyclingo_glue.kinds.latin.notation import HOLE
from pyclingo_glue.kinds.latin.symbols import shown_in

CELL, GAP = 40, 24


def draw(
    puzzle: Instance,
    grids: Sequence[Sequence[Sequence[str]]],
    marked: Container[tuple[int, int, int]] = (),
) -> str:
    """A colour for each symbol, clues in bold, and a frame round each marked (grid, row, column).

    The grids are the puzzle's squares, once or several times over.
    """
    side = CELL * puzzle.order
    drawing = Drawing(len(grids) * (side + GAP) - GAP, side, puzzle.name or "Latin square")
    shown = shown_in(row for grid in grids for row in grid)
    fills = {symbol: colour(i) for i, symbol in enumerate(filter(shown.get, puzzle.pool))}
    clues = {clue[:3] for clue in puzzle.clues()}
    size = min(22, 56 / max(map(len, shown), default=1))
    height, width = puzzle.boxes or (puzzle.order, puzzle.order)
    for place, grid in enumerate(grids):
        left, frames = place * (side + GAP), []
        for r, row in enumerate(grid):
            for c, symbol in enumerate(row):
                x, y = left + c * CELL, r * CELL
                drawing.rect(x, y, CELL, CELL, fill=fills.get(symbol, PAPER), stroke=FAINT)
                is_clue = (place % puzzle.orthogonal + 1, r + 1, c + 1) in clues
                style = {"font_weight": "bold"} if is_clue else {"fill_opacity": "0.65"}
                if symbol != HOLE:
                    drawing.label(x + CELL / 2, y + CELL / 2, symbol, size, **style)
                if r % height == c % width == 0:
                    frames.append((x, y, width * CELL, height * CELL, INK, 2))
                if (place + 1, r + 1, c + 1) in marked:
                    frames.append((x + 3, y + 3, CELL - 6, CELL - 6, ALERT, 3))
        for x, y, across, down, ink, weight in frames:
            drawing.rect(x, y, across, down, fill="none", stroke=ink, stroke_width=weight)
    return str(drawing)
