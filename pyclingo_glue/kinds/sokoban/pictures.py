"""What `view.lp` shows of a level, still or playing a solution."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.svg import Drawing, Element
from pyclingo_glue.kinds.sokoban.level import Cell, Level
from pyclingo_glue.kinds.sokoban.notation import DIRECTIONS
from pyclingo_glue.kinds.sokoban.predicates import Box, Floor

VIEW = "sokoban/view.lp"
CAPTION_SIZE = 0.4
SECONDS_A_MOVE = 0.15
PAUSE = 8
"""How many moves' time an animation rests at either end."""
PATTERNS_A_ROW = 10


class Wall(Predicate):
    row: int
    column: int


class Blamed(Predicate):
    row: int
    column: int


class Dead(Predicate):
    row: int
    column: int


class Useless(Predicate):
    row: int
    column: int


class Coordinates(Predicate):
    pass


class Advised(Predicate):
    row: int
    column: int
    direction: ConstantStr


_MARKS = {"!": Blamed, "x": Dead, "~": Useless}
_SIGNS: dict[str, list[type[Predicate]]] = {
    "#": [Wall],
    "$": [Floor, Box],
    "-": [Floor],
    "x": [Floor, Useless],
}


def picture(
    encodings: Encodings,
    level: Level,
    title: str,
    moves: str = "",
    marks: Mapping[Cell, str] = {},
    played: str = "",
) -> str:
    """It plays the moves `played` and then the others. Stood still, it is between the two.

    The `marks` are those of `explain`, or the letter of a push to make."""
    facts = [*level.after(played).facts(), *(Wall(*cell) for cell in level.walls), Coordinates()]
    for cell, mark in marks.items():
        facts.append(_MARKS[mark](*cell) if mark in _MARKS else Advised(*cell, DIRECTIONS[mark]))
    shown = findings(encodings, VIEW, facts)
    scene = Scene.of(shown)
    drawing = scene.drawing(title)
    pieces = [(piece, centre) for piece in drawing.root if (centre := _centre(piece))]
    for row, column, text in shown["caption"]:
        start = scene.point((row, column), across=0.2)
        drawing.label(*start, text, CAPTION_SIZE * scene.cell_size, text_anchor="start")
    for track in _tracks(level, played + moves):
        points = [complex(*scene.point(cell)) for cell in track]
        for piece, centre in pieces:
            if abs(centre - points[len(played)]) < 1 and len(set(points)) > 1:
                _animate(drawing, piece, [point - points[len(played)] for point in points])
    return str(drawing)


def gallery(encodings: Encodings, patterns: Sequence[Sequence[str]], title: str) -> str:
    """Patterns or shapes, each given as rows of `#`, `$`, `-`, `x` and `?`, side by side."""
    pitch = 1 + max((max(len(rows), len(rows[0])) for rows in patterns), default=0)
    facts: list[Predicate] = []
    for place, rows in enumerate(patterns):
        top, left = (pitch * index for index in divmod(place, PATTERNS_A_ROW))
        for r, row in enumerate(rows, top + 1):
            for c, sign in enumerate(row, left + 1):
                facts += [predicate(r, c) for predicate in _SIGNS.get(sign, ())]
    return Scene.of(findings(encodings, VIEW, facts)).svg(title)


def _tracks(level: Level, moves: str) -> list[list[Cell]]:
    """Where each box, and last the player, is after each move."""
    tracks = [[cell] for cell in (*sorted(level.boxes), level.player)]
    for before, now in pairwise(level.history(moves)):
        moved = dict(zip(before.boxes - now.boxes, now.boxes - before.boxes, strict=True))
        for track in tracks[:-1]:
            track.append(moved.get(track[-1], track[-1]))
        tracks[-1].append(now.player)
    return tracks


def _centre(element: Element) -> complex | None:
    """Of a disc, or of a block, which is a rectangle with round corners."""
    at = element.attrib
    if element.tag == "circle":
        return complex(float(at["cx"]), float(at["cy"]))
    if "rx" in at:
        half = float(at["width"]) / 2
        return complex(float(at["x"]) + half, float(at["y"]) + half)
    return None


def _animate(drawing: Drawing, piece: Element, shifts: list[complex]) -> None:
    """Move it by each shift in turn, for ever. A rest needs a key frame only at either end."""
    shifts = shifts[:1] * PAUSE + shifts + shifts[-1:] * PAUSE
    last = len(shifts) - 1
    keys = [0, *(i for i in range(1, last) if len(set(shifts[i - 1 : i + 2])) > 1), last]
    drawing.add(
        "animateTransform",
        piece,
        attributeName="transform",
        type="translate",
        values=";".join(f"{shifts[key].real:g} {shifts[key].imag:g}" for key in keys),
        keyTimes=";".join(f"{key / last:.6f}" for key in keys),
        dur=f"{last * SECONDS_A_MOVE:.2f}s",
        repeatCount="indefinite",
    )
