"""The keys of `kind: packing`."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from pyclingo_glue.core import boards
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.files import as_key
from pyclingo_glue.core.grids import HOLE, read_grid
from pyclingo_glue.core.results import Solution
from pyclingo_glue.core.schema import AnyCase, OneOrMore, Text
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.exact_cover.covered import Covered
from pyclingo_glue.kinds.packing import figures, sets
from pyclingo_glue.kinds.packing.figures import Cell, cells_of
from pyclingo_glue.kinds.packing.from_facts import keys_from_facts

TURNS = {"none": "as drawn", "rotate": "turned but not flipped", "flip": "turned or flipped"}
GOALS = {
    None: "to cover exactly",
    "pieces": "of which some cover exactly",
    "cells": "to fit into",
    "both": "of which some cover as much as they can of",
}

Row = int | tuple[int, int]
ShapeName = Literal["square", "triangle", "hexagon", "cube"]
SpareName = Literal["pieces", "cells", "both"]


def _figure(written: Any, info: ValidationInfo) -> str:
    return figures.read_figure(written, info.data.get("shape", ""), PackingKeys.current_encodings())


def _pieces(written: Any, info: ValidationInfo) -> Any:
    return sets.with_drawings(written, info.data.get("shape", ""), PackingKeys.current_encodings())


def _labels(written: Any, info: ValidationInfo) -> list[list[str]]:
    rows = info.data.get("board", "").split()
    width = len(rows[0]) if len(rows) > 1 else 0  # given a width, one line would be folded
    return [*read_grid(written, width=width).values()] if written else []


Stock = Annotated[int, Field(ge=0, le=figures.MAX_CELLS)]
Figure = Annotated[str, BeforeValidator(_figure, json_schema_input_type=str | list[str])]
Pieces = Annotated[
    dict[Text, Figure],
    Field(min_length=1, max_length=200),
    BeforeValidator(_pieces, json_schema_input_type=str | list[str] | dict[str, str | list[str]]),
]
Labels = Annotated[
    list[list[Text]], BeforeValidator(_labels, json_schema_input_type=str | list[str | list[str]])
]


class Packed(Solution):
    """The piece on each cell, as `I` or, for one of several copies, `I#2`; None on all others.

    The rows of a solid run through its layers, one after the other.
    """

    grid: list[list[Text | None]]


class PackingKeys(Covered[Packed]):
    kind: Literal["packing"] = "packing"
    shape: Annotated[ShapeName, AnyCase] = "square"
    board: Figure
    pieces: Pieces
    copies: Stock | dict[Text, Stock] = 1
    turn: boards.TurnName = "flip"
    spare: Annotated[SpareName, AnyCase] | None = None
    labels: Labels = Field(default_factory=list)
    leave: Annotated[list[Text | list[Text]], OneOrMore] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _implied_keys(cls, written: Any) -> Any:
        """A box or a built-in set implies the shape, and solid pieces are not mirrored."""
        keys, implied = {as_key(key): value for key, value in written.items()}, {}
        if figures.is_box(keys.get("board")):
            implied["shape"] = "cube"
        elif isinstance(name := keys.get("pieces"), str):
            named = sets.piece_sets(cls.current_encodings()).get(name.strip().casefold())
            implied["shape"] = named.shape if named else "square"
        if str((implied | keys).get("shape")).strip().casefold() == "cube":
            implied["turn"] = "rotate"
        return {key: value for key, value in implied.items() if key not in keys} | written

    @model_validator(mode="after")
    def _known_names(self) -> Self:
        for name in self.pieces:
            if name.strip() in ("", ".") or "#" in name:
                cause = f"{name[:40]!r} cannot name a piece: . is a gap, and # numbers the copies"
                raise InputError(cause, "pieces", name)
        for name in self.copies if isinstance(self.copies, dict) else ():
            if name not in self.pieces:
                raise InputError(f"there is no piece {name[:40]!r}", "copies", name)
        if [] in self.leave:
            raise InputError("this list names no cell", "leave", self.leave.index([]))
        return self

    @cached_property
    def size(self) -> Cell:
        return figures.extent(cells_of(self.board))

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | ({"turn": self.turn} if self.shape == "cube" else {})

    def describe(self) -> str:
        sides = self.size if self.shape == "cube" else self.size[1:]
        board = f"{'x'.join(map(str, sides))} board"
        if "." in self.board or self.shape in ("triangle", "hexagon"):
            cell = "cell" if self.shape == "square" else self.shape
            board += f" of {plural(len(cells_of(self.board)), cell)}"
        if self.leave:
            left = (each if isinstance(each, str) else f"one of {len(each)}" for each in self.leave)
            board += f" but for {' and '.join(left)}"
        pieces = plural(sum(map(self._copies, self.pieces)), "piece")
        return f"{pieces} {GOALS[self.spare]} the {board}, {TURNS[self.turn]}"

    def _copies(self, name: str) -> int:
        return self.copies.get(name, 1) if isinstance(self.copies, dict) else self.copies

    def _spots(self, drawing: str) -> list[tuple[Row, int]]:
        """The cells of a drawing, as the facts name them."""
        is_solid = self.shape == "cube"
        return [((z, y) if is_solid else y, x) for z, y, x in cells_of(drawing)]

    def _grid_spots(self, grid: Sequence[Sequence[str | None]]) -> dict[tuple[Row, int], str]:
        """What stands in a grid, by the same names."""
        spots: dict[tuple[Row, int], str] = {}
        for place, words in enumerate(grid):
            layer, row = divmod(place, self.size[1])
            name = (layer + 1, row + 1) if self.shape == "cube" else place + 1
            spots |= {(name, x): word for x, word in enumerate(words, 1) if word and word != HOLE}
        return spots

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        return keys_from_facts(facts)
