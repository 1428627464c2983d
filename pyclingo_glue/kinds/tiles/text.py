"""Tiles and layouts for a terminal."""

from collections.abc import Sequence

from pyclingo_glue.core.text import plural, write_grid
from pyclingo_glue.kinds.tiles.instance import TileSet
from pyclingo_glue.kinds.tiles.schema import Layout, Placement

WIDTH, GAP = 100, 6
_TURNING = {"none": "no turning", "rotate": "turning, no flipping", "flip": "turning and flipping"}


def rules(puzzle: TileSet) -> str:
    labels, cells = puzzle.labels, len(puzzle.geometry.centres)
    is_drawn = not any(map(str.isdecimal, puzzle.board))
    board = f"{cells} drawn cells" if is_drawn else puzzle.board.strip()
    matching = "paired" if labels.pairs else "equal"
    parts = {
        f"{plural(len(puzzle.tiles), puzzle.shape)} on {board}": True,
        "a torus": puzzle.wrap,
        " meets ".join(labels.halves or ()) or f"{matching} {puzzle.meet} meet": True,
        "case matters": labels.case_matters,
        _TURNING[puzzle.turn]: True,
        "backs unused": puzzle.turn != "flip" and any(len(faces) > 1 for faces in puzzle.faces),
        f"rim {puzzle.rim}": puzzle.rim,
        plural(len(puzzle.pins), "pin"): puzzle.pins,
    }
    return "; ".join(part for part, applies in parts.items() if applies)


def layout(puzzle: TileSet, solution: Layout) -> str:
    """A map of the tiles, and under it how each one lies."""
    geometry = puzzle.geometry
    rows = [["cell", "tile", "turned", "labels, clockwise"]]
    marks = {}
    places = zip(solution.cells, geometry.centres, geometry.ways, strict=False)
    for cell, (placed, (x, y), way) in enumerate(places, 1):
        title = puzzle.title(placed.tile)
        rows.append([str(cell), title, _turning(placed, puzzle, way), ", ".join(placed.labels)])
        if puzzle.shape == "triangle":  # both ways share a row, though their centres differ
            y, title = (y, f"^{title}") if way == "up" else (y + 1, f"v{title}")
        marks[y, x] = title
    ys, xs = (sorted({spot[axis] for spot in marks}) for axis in (0, 1))
    chart = [[marks.get((y, x), "") for x in xs] for y in ys]
    return "\n".join([write_grid(chart), "", *_table(rows)])


def cards(puzzle: TileSet) -> str:
    """Each face with its labels where they were typed."""
    blocks = [
        _card(puzzle, f"[{puzzle.title(tile)}{suffix}]", face)
        for tile, faces in enumerate(puzzle.faces, 1)
        for suffix, face in zip(("", " back"), faces, strict=False)
    ]
    width = max(len(line) for block in blocks for line in block)
    across = max(1, (WIDTH + GAP) // (width + GAP))
    bands = (zip(*blocks[i : i + across], strict=True) for i in range(0, len(blocks), across))
    return "\n\n".join(
        "\n".join((" " * GAP).join(part.center(width) for part in row).rstrip() for row in band)
        for band in bands
    )


def _card(puzzle: TileSet, title: str, face: Sequence[str]) -> list[str]:
    spots = corners = puzzle.geometry.polygons["up"]
    if puzzle.meet == "edges":
        ends = zip(corners, corners[1:] + corners[:1], strict=True)
        spots = [(x + u, y + v) for (x, y), (u, v) in ends]
    left = {y: label for (x, y), label in zip(spots, face, strict=True) if x < 0}
    middle = {y: label for (x, y), label in zip(spots, face, strict=True) if x == 0} | {0: title}
    right = {y: label for (x, y), label in zip(spots, face, strict=True) if x > 0}
    width, lines = max(map(len, face)), dict(middle)
    for y in left:
        lines[y] = f"{left[y]:>{width}} {middle.get(y, ''):^{len(title)}} {right[y]:{width}}"
    return [lines[y] for y in sorted(lines)]


def _turning(placed: Placement, puzzle: TileSet, way: str) -> str:
    degrees = puzzle.geometry.degrees(placed.turns, way)
    steps = ["over"] if placed.flipped else []
    if degrees:
        steps.append(f"{degrees}° right" if degrees <= 180 else f"{360 - degrees}° left")
    return ", ".join(steps) or "no"


def _table(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
