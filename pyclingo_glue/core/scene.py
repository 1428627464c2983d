"""The renderer of grids: from the atoms that a `view.lp` shows to SVG and to text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from statistics import fmean
from typing import Any, Self

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.svg import ALERT, FAINT, INK, PAPER, Drawing, colour

Cell = tuple[int, int]
Point = tuple[float, float]
Term = int | str

MAX_SIDE = 2000
NAMED_COLOURS = {
    "white": PAPER,
    "black": INK,
    "grey": "#d9dee4",
    "gray": "#d9dee4",
    "red": "#f0605a",
    "orange": "#ff9f43",
    "yellow": "#ffe14d",
    "green": "#4cc26a",
    "blue": "#5b9cf5",
    "purple": "#b48be8",
    "brown": "#b98a5a",
}
_VALUED_LAYERS = ("fill", "label", "glyph", "corner", "region", "cage")
_SIDES = {(-1, 0): (0, 0, 1, 0), (1, 0): (0, 1, 1, 1), (0, -1): (0, 0, 0, 1), (0, 1): (1, 0, 1, 1)}
"""Towards each neighbour, the two ends of the side, across and down from the top left corner."""
_LESS_SIGNS = {(0, 1): "<", (0, -1): ">", (1, 0): "^", (-1, 0): "v"}
_CAGE_INSET = 0.08
_USUAL_PIECE_PERCENT = 82
_TEXT_IN_A_TRIANGLE = 0.6


class Scene:
    """Layers over cells. A colour is a name, `"#rrggbb"`, or any term for one of a palette.

    fill(R,C,Colour)   label(R,C,Text)     bold(R,C)      mark(R,C): a red frame
    disc(R,C,Colour)   block(R,C,Colour)   both with an optional size in percent
    region(R,C,Id): a heavy border between regions       cage(R,C,Id): a dashed one, inside
    corner(R,C,Text): small, at the top left             glyph(R,C,Text): the cell in a terminal
    corner(R,C,Text,More): both, as in 12+
    less(R,C,S,D): a sign between neighbours             link(R,C,S,D): a line between centres
    vertex(R,C,I,X,Y): corner I of a cell that is no square, in hundredths of the cell size
    """

    def __init__(self, cell_size: float = 40) -> None:
        self.cell_size = cell_size
        self.layers: dict[str, dict[Cell, Term]] = defaultdict(dict)
        self.pieces: list[tuple[str, Cell, Term, int]] = []
        self.pairs: list[tuple[str, Cell, Cell]] = []
        self.polygons: dict[Cell, dict[int, Point]] = defaultdict(dict)
        self._palette: dict[str, int] = {}

    @classmethod
    def of(cls, atoms: Mapping[str, Sequence[Any]]) -> Self:
        """From the arguments of atoms, by their names. Those that it does not know are ignored."""
        scene = cls()
        for name, rows in atoms.items():
            for arguments in rows:
                scene.add(name, *arguments)
        return scene

    def add(self, name: str, *arguments: Term) -> None:
        match name, arguments:
            case "cell_size", [int(pixels)] if pixels > 0:
                self.cell_size = pixels
            case _, [int(r), int(c), value] if name in _VALUED_LAYERS:
                self.layers[name][r, c] = value
            case "bold" | "mark", [int(r), int(c)]:
                self.layers[name][r, c] = ""
            case "corner", [int(r), int(c), text, more]:
                self.layers[name][r, c] = f"{text}{more}"
            case "disc" | "block", [int(r), int(c), paint]:
                self.pieces.append((name, (r, c), paint, _USUAL_PIECE_PERCENT))
            case "disc" | "block", [int(r), int(c), paint, int(percent)]:
                self.pieces.append((name, (r, c), paint, percent))
            case "less" | "link", [int(r), int(c), int(s), int(d)]:
                self.pairs.append((name, (r, c), (s, d)))
            case "vertex", [int(r), int(c), int(number), int(x), int(y)]:
                self.polygons[r, c][number] = x / 100, y / 100

    def cells(self) -> set[Cell]:
        found = {cell for layer in self.layers.values() for cell in layer}
        found |= {cell for _, *ends in self.pairs for cell in ends}
        return found | {cell for _, cell, _, _ in self.pieces}

    def extent(self) -> tuple[range, range]:
        """The rows and the columns. They start at 1, or before it for headings."""
        rows, columns = zip((1, 1), *self.cells(), strict=True)
        spans = range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
        if max(map(len, spans)) > MAX_SIDE:
            raise InputError(f"a picture may have at most {MAX_SIDE:,} rows and columns")
        return spans

    def text(self) -> str:
        rows, columns = self.extent()
        words = dict.fromkeys(self._fills(), ".") | {cell: "o" for _, cell, _, _ in self.pieces}
        words |= {cell: str(w) for n in ("label", "glyph") for cell, w in self.layers[n].items()}
        room = max(map(len, words.values()), default=1)
        signs = {
            (min(one, other), max(one, other)): sign
            for name, one, other in self.pairs
            if name == "less" and (sign := _LESS_SIGNS.get((other[0] - one[0], other[1] - one[1])))
        }

        def shown(word: str, is_marked: bool = False) -> str:
            if is_marked:
                return f"[{word.rjust(room)}]"
            return f" {word.rjust(room)} " if self.layers["mark"] else word.rjust(room)

        gap, lines = " " if signs else "", []
        for r in rows:
            line = below = ""
            for c in columns:
                line += shown(words.get((r, c), ""), (r, c) in self.layers["mark"])
                line += gap + signs.get(((r, c), (r, c + 1)), " ") + gap
                below += shown(signs.get(((r, c), (r + 1, c)), "")) + gap + " " + gap
            lines += [line, below] if signs else [line]
        return "\n".join(line.rstrip() for line in lines).rstrip("\n")

    def svg(self, title: str) -> str:
        return str(self.drawing(title))

    def drawing(self, title: str, footer: float = 0) -> Drawing:
        """The picture, to add to at `point(cell)`, with room for a footer."""
        side = self.cell_size
        self._origin, (width, height) = self._frame()
        drawing = Drawing(side * width, side * height + footer, title)
        grounds = {cell: self._paint(paint) for cell, paint in self._fills().items()}
        for cell, paint in grounds.items():
            self._draw_cell(drawing, cell, 0, fill=paint, stroke=FAINT, stroke_width=0.5)
        for ends in self._outlines() if self.polygons else self._borders("region", inset=0):
            drawing.line(*ends, stroke_width=2.2, stroke_linecap="round")
        for ends in self._borders("cage", _CAGE_INSET):
            drawing.line(*ends, stroke_width=0.8, stroke_dasharray="3 2")
        for name, one, other in self.pairs:
            self._draw_pair(drawing, name, one, other)
        for shape, cell, term, percent in sorted(self.pieces, key=lambda piece: -piece[3]):
            grounds[cell] = self._paint(term)
            (x, y), size = self.point(cell), side * percent / 100
            style = {"fill": grounds[cell], "stroke": INK}
            if shape == "disc":
                drawing.circle(x, y, size / 2, **style)
            else:
                drawing.rect(x - size / 2, y - size / 2, size, size, rx=3, **style)
        self._draw_words(drawing, grounds)
        for cell in self.layers["mark"]:
            self._draw_cell(drawing, cell, 0.07, fill="none", stroke=ALERT, stroke_width=3)
        return drawing

    def point(self, cell: Cell, across: float = 0.5, down: float = 0.5) -> tuple[float, float]:
        """Where a cell's centre, or another point of it, lies in the `drawing`."""
        if cell not in self.polygons:
            return self._in_pixels((cell[1] + across, cell[0] + down))
        x, y = map(fmean, zip(*self.polygons[cell].values(), strict=True))
        return self._in_pixels((x + across - 0.5, y + down - 0.5))

    def _in_pixels(self, point: Point) -> Point:
        left, top = self._origin
        return self.cell_size * (point[0] - left), self.cell_size * (point[1] - top)

    def _frame(self) -> tuple[Point, Point]:
        """The top left corner and the size of the picture, in cells."""
        rows, columns = self.extent()
        if not self.polygons:
            return (columns.start, rows.start), (len(columns), len(rows))
        xs, ys = zip(*(xy for each in self.polygons.values() for xy in each.values()), strict=True)
        return (min(xs), min(ys)), (max(xs) - min(xs), max(ys) - min(ys))

    def _corners(self, cell: Cell) -> list[Point]:
        return [self._in_pixels(point) for _, point in sorted(self.polygons[cell].items())]

    def _draw_cell(self, drawing: Drawing, cell: Cell, inset: float, **style: Any) -> None:
        if cell in self.polygons:
            drawing.polygon(self._corners(cell), stroke_linejoin="round", **style)
        else:
            size = (1 - 2 * inset) * self.cell_size
            drawing.rect(*self.point(cell, inset, inset), size, size, **style)

    def _outlines(self) -> Iterator[tuple[float, ...]]:
        """The sides of polygons that no other cell of the same region has."""
        sides: Counter[tuple[Term, Point, Point]] = Counter()
        for cell, region in self.layers["region"].items():
            corners = self._corners(cell) if cell in self.polygons else []
            for ends in pairwise(corners + corners[:1]):
                sides[region, min(ends), max(ends)] += 1
        return ((*start, *end) for (_, start, end), cells in sides.items() if cells == 1)

    def _fills(self) -> dict[Cell, Term]:
        """A view that fills no cell gets a white board."""
        rows, columns = self.extent()
        board = product(range(1, rows.stop), range(1, columns.stop))
        return self.layers["fill"] or dict.fromkeys(board, "white")

    def _paint(self, term: Term) -> str:
        if isinstance(term, int):
            return colour(term)
        if re.fullmatch(r"#[0-9a-fA-F]{6}", term):
            return term
        if term in NAMED_COLOURS:
            return NAMED_COLOURS[term]
        return colour(self._palette.setdefault(term, len(self._palette)))

    def _borders(self, layer: str, inset: float) -> Iterator[tuple[float, ...]]:
        """The sides of cells whose neighbour lies in another part, drawn `inset` within."""
        parts, drawn = self.layers[layer], set()
        for (r, c), part in parts.items():
            for (down, right), (x1, y1, x2, y2) in _SIDES.items():
                if parts.get((r + down, c + right)) == part:
                    continue
                ends: tuple[float, ...] = ()
                for x, y, way in (x1, y1, -1), (x2, y2, 1):
                    along = way * abs(right), way * abs(down)
                    beside = r + along[0], c + along[1]
                    reach = -inset  # the border turns round this cell's corner
                    if parts.get(beside) == part:  # it goes on, straight or round an inner corner
                        is_inner = parts.get((beside[0] + down, beside[1] + right)) == part
                        reach = inset if is_inner else 0
                    across = x - right * inset + along[1] * reach
                    ends += self.point((r, c), across, y - down * inset + along[0] * reach)
                if ends not in drawn:
                    drawn.add(ends)
                    yield ends

    def _draw_pair(self, drawing: Drawing, name: str, one: Cell, other: Cell) -> None:
        """Points are complex numbers, so a factor turns a step into an arm of the sign."""
        start, end = complex(*self.point(one)), complex(*self.point(other))
        if name == "link":
            ends = *self.point(one), *self.point(other)
            drawing.line(*ends, stroke_width=self.cell_size / 10, stroke_linecap="round")
        elif start != end:
            middle, step = (start + end) / 2, (end - start) / abs(end - start) * self.cell_size / 14
            drawing.circle(middle.real, middle.imag, self.cell_size / 5.5, fill=PAPER)
            chevron = (middle + step * (1 + 1.4j), middle - step, middle + step * (1 - 1.4j))
            points = " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in chevron)
            drawing.add("polyline", points=points, fill="none", stroke=INK, stroke_width=2)

    def _draw_words(self, drawing: Drawing, grounds: Mapping[Cell, str]) -> None:
        side = self.cell_size
        for cell, term in self.layers["label"].items():
            style: dict[str, Any] = {"fill": _ink_on(grounds.get(cell, PAPER))}
            if cell in self.layers["bold"]:
                style["font_weight"] = "bold"
            elif self.layers["bold"] and cell in grounds:
                style["fill_opacity"] = "0.7"
            size = side * min(0.52, 1.4 / max(len(str(term)), 1))
            if len(self.polygons.get(cell, ())) == 3:
                size *= _TEXT_IN_A_TRIANGLE
            middle = self.point(cell, 0.5, 0.58 if self.layers["corner"] else 0.5)
            drawing.label(*middle, str(term), size, **style)
        for cell, term in self.layers["corner"].items():
            ink = _ink_on(grounds.get(cell, PAPER))
            start = self.point(cell, 0.12, 0.22)
            drawing.label(*start, str(term), side * 0.22, text_anchor="start", fill=ink)


def _ink_on(ground: str) -> str:
    red, green, blue = bytes.fromhex(ground[1:])
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue  # luma, by ITU-R BT.601
    return INK if brightness > 128 else PAPER
