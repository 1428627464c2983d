"""A level as SVG: still, with marks, or playing a solution."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pyclingo_glue.core.svg import ALERT, FAINT, INK, PAPER, Drawing, Element
from pyclingo_glue.kinds.sokoban.level import HEADINGS, Cell, Level

SIDE = 32
SECONDS_A_MOVE = 0.15
PAUSE = 8
"""How many moves' time an animation rests at either end."""

WALL, FLOOR, GOAL, BOX, PLAYER = "#52606d", "#f5f1e8", "#2f9e63", "#e0a84f", "#2b6cb0"


def picture(level: Level, title: str, moves: str = "", marks: Mapping[Cell, str] = {}) -> str:
    rows, columns = level.size()
    drawing = Drawing(columns * SIDE, rows * SIDE, title)
    for cell in sorted(level.walls | level.floor):
        _tile(drawing, cell, WALL if cell in level.walls else FLOOR)
    *boxes, player = _tracks(level, moves)
    for track in boxes:
        _box(drawing, _place(drawing, track))
    drawing.circle(0, 0, 11, parent=_place(drawing, player), fill=PLAYER)
    for goal in sorted(level.goals):
        drawing.circle(0, 0, 5, parent=_place(drawing, [goal]), fill=GOAL, stroke=PAPER)
    for cell, mark in marks.items():
        _mark(drawing, _place(drawing, [cell]), mark)
    return str(drawing)


def gallery(patterns: Sequence[Sequence[str]], title: str, across: int = 10) -> str:
    """Patterns, each given as rows of `#`, `$` and `-`, side by side."""
    pitch = 1 + max((max(len(rows), len(rows[0])) for rows in patterns), default=0)
    columns, lines = min(across, len(patterns)), -(-len(patterns) // across)
    drawing = Drawing(max(columns * pitch - 1, 1) * SIDE, max(lines * pitch - 1, 1) * SIDE, title)
    for place, rows in enumerate(patterns):
        top, left = (pitch * index for index in divmod(place, across))
        for r, row in enumerate(rows, top + 1):
            for c, sign in enumerate(row, left + 1):
                _tile(drawing, (r, c), WALL if sign == "#" else FLOOR)
                if sign == "$":
                    _box(drawing, _place(drawing, [(r, c)]))
    return str(drawing)


def _tracks(level: Level, moves: str) -> list[list[Cell]]:
    """Where each box, and last the player, is after each move."""
    tracks = [[cell] for cell in (*sorted(level.boxes), level.player)]
    for before, now in pairwise(level.history(moves)):
        moved = dict(zip(before.boxes - now.boxes, now.boxes - before.boxes, strict=True))
        for track in tracks[:-1]:
            track.append(moved.get(track[-1], track[-1]))
        tracks[-1].append(now.player)
    return tracks


def _place(drawing: Drawing, track: list[Cell]) -> Element:
    """A group whose origin is the centre of a cell, and follows the track for ever."""
    points = [f"{(column - 0.5) * SIDE:g} {(row - 0.5) * SIDE:g}" for row, column in track]
    group = drawing.add("g", transform=f"translate({points[0]})")
    if len(set(track)) > 1:
        points = points[:1] * PAUSE + points + points[-1:] * PAUSE
        last = len(points) - 1
        keys = [0, *(i for i in range(1, last) if len(set(points[i - 1 : i + 2])) > 1), last]
        drawing.add(
            "animateTransform",
            group,
            attributeName="transform",
            type="translate",
            values=";".join(points[key] for key in keys),
            keyTimes=";".join(f"{key / last:.6f}" for key in keys),
            dur=f"{last * SECONDS_A_MOVE:.2f}s",
            repeatCount="indefinite",
        )
    return group


def _tile(drawing: Drawing, cell: Cell, fill: str) -> None:
    x, y = (cell[1] - 1) * SIDE, (cell[0] - 1) * SIDE
    drawing.rect(x, y, SIDE, SIDE, fill=fill, stroke=PAPER, stroke_width=0.5)


def _box(drawing: Drawing, group: Element) -> None:
    drawing.rect(-13, -13, 26, 26, parent=group, rx=3, fill=BOX, stroke="#8a5a14")


def _mark(drawing: Drawing, group: Element, mark: str) -> None:
    """An arrow for a letter of LURD, a frame for `!`, a cross for `x`, and else a shade."""
    if mark in HEADINGS:
        down, right = HEADINGS[mark]
        corners = (12, 0), (-2, 8), (-2, -8)
        points = [(x * right - y * down, x * down + y * right) for x, y in corners]
        drawing.polygon(points, parent=group, fill=INK)
    elif mark == "!":
        drawing.rect(-14, -14, 28, 28, parent=group, fill="none", stroke=ALERT, stroke_width=4)
    elif mark == "x":
        drawing.add("path", group, d="M-5-5L5 5M-5 5L5-5", stroke=FAINT, stroke_width=2)
    else:
        drawing.rect(-16, -16, SIDE, SIDE, parent=group, fill=FAINT, opacity=0.55)
