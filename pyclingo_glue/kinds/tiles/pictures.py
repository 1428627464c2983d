"""SVG of a layout, and of the tiles one by one, ready to print and cut out."""

import math
from collections.abc import Collection, Sequence

from pyclingo_glue.core import svg
from pyclingo_glue.kinds.tiles.board import Point
from pyclingo_glue.kinds.tiles.instance import TileSet
from pyclingo_glue.kinds.tiles.labels import Labels
from pyclingo_glue.kinds.tiles.schema import Layout

INRADIUS, GAP, SHEET_WIDTH = 70, 16, 720
_NAMED_COLOURS = {
    "black": "#8a8f98",
    "blue": "#93bdf5",
    "brown": "#c9a27c",
    "gray": "#cfd3d9",
    "green": "#9bdb9b",
    "grey": "#cfd3d9",
    "orange": "#ffbf7a",
    "pink": "#ffc4de",
    "purple": "#c8a6ec",
    "red": "#f58f8f",
    "white": "#fafafa",
    "yellow": "#fae97f",
}


def layout(puzzle: TileSet, solution: Layout) -> str:
    painter, geometry = _Painter(puzzle), puzzle.geometry
    centres = [painter.scaled(centre) for centre in geometry.centres]
    painter.open(list(zip(centres, geometry.ways, strict=True)))
    for placed, centre, way in zip(solution.cells, centres, geometry.ways, strict=False):
        painter.tile(centre, way, placed.labels)
        top = geometry.degrees(placed.turns, way)
        painter.badge(centre, puzzle.title(placed.tile), top, placed.flipped)
    return str(painter.drawing)


def cards(puzzle: TileSet, suspects: Collection[int] = ()) -> str:
    painter = _Painter(puzzle)
    faces = [
        (tile, bool(is_back), face)
        for tile, faces in enumerate(puzzle.faces, 1)
        for is_back, face in enumerate(faces)
    ]
    xs, ys = zip(*painter.corners((0, 0), "up"), strict=True)
    width, height = max(xs) - min(xs) + GAP, max(ys) - min(ys) + GAP
    across = max(int(SHEET_WIDTH // width), math.isqrt(len(faces)))
    centres = [(i % across * width, i // across * height) for i in range(len(faces))]
    painter.open([(centre, "up") for centre in centres])
    for (tile, is_back, face), centre in zip(faces, centres, strict=True):
        painter.tile(centre, "up", face, is_suspect=tile in suspects)
        painter.badge(centre, puzzle.title(tile), 0, is_back)
    return str(painter.drawing)


class _Painter:
    def __init__(self, puzzle: TileSet) -> None:
        self.puzzle, self.geometry = puzzle, puzzle.geometry
        self.styles = _styles(puzzle.labels, puzzle.rim)
        x, y = _between(*self.geometry.polygons["up"][:2])  # the middle of a side
        self.scale = INRADIUS / math.hypot(x * self.geometry.unit[0], y * self.geometry.unit[1])

    def scaled(self, point: Point) -> Point:
        across, down = self.geometry.unit
        return point[0] * across * self.scale, point[1] * down * self.scale

    def corners(self, centre: Point, way: str) -> list[Point]:
        return [
            (centre[0] + x, centre[1] + y) for x, y in map(self.scaled, self.geometry.polygons[way])
        ]

    def open(self, places: list[tuple[Point, str]]) -> None:
        """Start a drawing that just holds tiles at these places."""
        xs, ys = zip(*(point for place in places for point in self.corners(*place)), strict=True)
        self.drawing = svg.Drawing(
            max(xs) - min(xs), max(ys) - min(ys), self.puzzle.name or "tiles"
        )
        self.group = self.drawing.add("g", transform=f"translate({-min(xs):.2f} {-min(ys):.2f})")

    def tile(
        self, centre: Point, way: str, labels: Sequence[str], is_suspect: bool = False
    ) -> None:
        corners = self.corners(centre, way)
        for side, label in enumerate(labels[: len(corners)]):
            before, start, end = (corners[(side + step) % len(corners)] for step in (-1, 0, 1))
            colour, half = self.styles.get(self.puzzle.labels.number(label), (svg.PAPER, 0))
            if self.puzzle.meet == "edges":
                patch, spot = [centre, start, end], _between(start, end)
            else:
                patch, spot = [centre, _between(before, start), start, _between(start, end)], start
            self.drawing.polygon(patch, parent=self.group, fill=colour, stroke=svg.PAPER)
            self._caption(centre, spot, label, half, math.dist(start, end))
        stroke = {"stroke": svg.ALERT, "stroke_width": 6} if is_suspect else {"stroke": svg.INK}
        style = {"fill": "none", "stroke_width": 2, "stroke_linejoin": "round"} | stroke
        self.drawing.polygon(corners, parent=self.group, **style)

    def _caption(self, centre: Point, spot: Point, label: str, half: int, edge: float) -> None:
        """A label along its side, never upside down, with a disc or a point for a half."""
        angle = math.degrees(math.atan2(spot[0] - centre[0], centre[1] - spot[1]))
        reach = math.dist(centre, spot)
        frame = self._frame(centre, angle)
        if half:
            outline = "a9,9 0 0 0 18,0z" if half == 1 else "l9,11 l9,-11z"
            fill = svg.INK if half == 1 else svg.PAPER
            self.drawing.add(
                "path", frame, d=f"M-9,{-reach:.2f} {outline}", fill=fill, stroke=svg.INK
            )
        is_edge = self.puzzle.meet == "edges"
        height = reach - 20 if is_edge else reach * 0.55
        room = edge * height / reach - 10 if is_edge else 50
        size = min(20.0, 1.85 * room / len(label))
        upright = -angle
        if is_edge and len(label) > 2:
            upright = 180 if abs(angle) > 91 else 0
        turned = f"rotate({upright:.1f} 0 {-height:.2f})"
        self.drawing.label(0, -height, label, size, parent=frame, transform=turned)

    def badge(self, centre: Point, title: str, top: float, is_flipped: bool) -> None:
        """The tile's name, dark if it is turned over. The tip points to what was its top."""
        paper, ink = (svg.INK, svg.PAPER) if is_flipped else (svg.PAPER, svg.INK)
        self.drawing.polygon(
            [(-7, -15), (0, -28), (7, -15)], parent=self._frame(centre, top), fill=svg.INK
        )
        self.drawing.circle(*centre, 18, parent=self.group, fill=paper, stroke=svg.INK)
        size = min(18.0, 56 / max(len(title), 1))
        self.drawing.label(*centre, title, size, parent=self.group, fill=ink, font_weight="bold")

    def _frame(self, centre: Point, angle: float) -> svg.Element:
        transform = f"translate({centre[0]:.2f} {centre[1]:.2f}) rotate({angle:.1f})"
        return self.drawing.add("g", self.group, transform=transform)


def _styles(labels: Labels, rim: str | None) -> dict[int, tuple[str, int]]:
    """Each label's colour and half. Partners share a colour: their own, if they name one."""
    keys = dict(enumerate(labels.texts, 1))
    for one, other in labels.pairs[::-1]:
        if labels.number(one) != labels.number(other):
            picture = labels.key(one)[0]
            keys |= {labels.number(one): (picture, 1), labels.number(other): (picture, 2)}
    colours: dict[tuple[str, ...], str] = {}
    for index, picture in enumerate(dict.fromkeys(picture for picture, _ in keys.values())):
        named = [_NAMED_COLOURS[word] for word in picture if word in _NAMED_COLOURS]
        if rim and picture == labels.key(rim)[0]:
            named.append(_NAMED_COLOURS["grey"])
        unused = (colour for colour in named if colour not in colours.values())
        colours[picture] = next(unused, svg.colour(index))
    return {number: (colours[picture], half) for number, (picture, half) in keys.items()}


def _between(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
