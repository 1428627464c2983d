"""A tile puzzle as it is written. `invalid.lp` says whether it makes sense."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from pyclingo_glue.core.boards import TurnName, board_text
from pyclingo_glue.core.errors import InputError, Place, suggestion
from pyclingo_glue.core.schema import AnyCase
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.exact_cover.covered import Covered
from pyclingo_glue.kinds.tiles import schema
from pyclingo_glue.kinds.tiles.board import Geometry, geometry
from pyclingo_glue.kinds.tiles.labels import Labels

MAX_TILES = 1000

Faces = list[tuple[str, ...]]
"""The front of a tile and its back, if it has one, each clockwise from the top."""


class TileSet(Covered[schema.Layout]):
    kind: Literal["tiles"] = "tiles"
    shape: schema.ShapeName = "square"
    board: Annotated[str, BeforeValidator(board_text, json_schema_input_type=str | list[str])]
    wrap: bool = False
    match: schema.MatchRule
    meet: Annotated[Literal["edges", "corners"], AnyCase] = "edges"
    turn: TurnName = "rotate"
    direction: Annotated[Literal["clockwise", "anticlockwise"], AnyCase] = "clockwise"
    sides: schema.LabelList | None = None
    rim: schema.LabelText | None = None
    mirror: tuple[schema.LabelPair, ...] = ()
    numbering: tuple[schema.LabelText, ...] = ()
    tiles: schema.Cards
    pins: tuple[schema.Pinned, ...] = ()

    @property
    def geometry(self) -> Geometry:
        return geometry(self.encodings, self.board, self.shape)

    @property
    def names(self) -> list[str]:
        """The names of the tiles; none if they are only numbered."""
        return list(self.tiles) if isinstance(self.tiles, dict) else []

    @property
    def side_names(self) -> tuple[str, ...]:
        """Clockwise from the first."""
        return schema.SIDE_NAMES[self.shape, self.meet]

    @property
    def side_order(self) -> tuple[str, ...]:
        """The sides in the order in which lists of labels are typed."""
        if self.sides is not None:
            return tuple(name.casefold() for name in self.sides)
        first, *others = self.side_names
        return (first, *others) if self.direction == "clockwise" else (first, *reversed(others))

    @cached_property
    def faces(self) -> list[Faces]:
        return self.faces_read_as(self.side_order)

    def faces_read_as(self, order: Sequence[str]) -> list[Faces]:
        """The tiles, if their lists of labels are typed in this order of the sides."""
        tiles = []
        cards = self.tiles.items() if isinstance(self.tiles, dict) else enumerate(self.tiles)
        for key, card in cards:
            if isinstance(card, schema.TwoFaced):
                front = self._clockwise(card.front, order, (key, "front"))
                tiles.append([front, self._clockwise(card.back, order, (key, "back"))])
            else:
                tiles.append([self._clockwise(card, order, (key,))])
        return tiles

    @cached_property
    def labels(self) -> Labels:
        typed = [label for faces in self.faces for face in faces for label in face]
        partners = self.match if self.match != "equal" and self.meet == "edges" else None
        return Labels([*self.numbering, *typed, *filter(None, [self.rim])], partners, self.mirror)

    def title(self, tile: int) -> str:
        """What the user calls a tile."""
        return self.names[tile - 1] if 0 < tile <= len(self.names) else str(tile)

    def absent(self, named: Iterable[str]) -> Iterator[str]:
        """A complaint about each of these labels that no tile can show, likely a misspelling."""
        typed = {label for faces in self.faces for face in faces for label in face}
        shown = {self.labels.number(label) for label in typed.union(*self.mirror)}
        for label in dict.fromkeys(named):
            if self.labels.number(label) not in shown:
                yield f"no tile has {label!r}; {suggestion(label, sorted(typed))}"

    @model_validator(mode="after")
    def _readable(self) -> Self:
        try:
            geometry(self.encodings, self.board, self.shape)
        except InputError as error:
            if error.file:
                raise
            raise InputError(error.cause, "board", *error.place) from None
        if len(self.tiles) > MAX_TILES:
            raise InputError(f"more than {MAX_TILES:,} tiles", "tiles")
        if self.sides is not None and self.direction != "clockwise":
            raise InputError("give either the sides or their direction", "sides")
        if sorted(self.side_order) != sorted(self.side_names):
            raise InputError(f"list each of {', '.join(self.side_names)} once", "sides")
        if self.rim and not self.wrap:
            for cause in self.absent([self.rim]):
                raise InputError(f"rim: {cause}", "rim")
        self._facts()  # reads every tile and pin, so that a bad one is refused now
        return self

    def _clockwise(
        self, face: tuple[str, ...] | schema.Sides, order: Sequence[str], place: Place
    ) -> tuple[str, ...]:
        if isinstance(face, schema.Sides):
            if (self.shape, self.meet) != ("square", "edges"):
                cause = "side names are for the edges of squares; list the labels instead"
                raise InputError(cause, "tiles", *place)
            return face.top, face.right, face.bottom, face.left
        if len(face) != len(order):
            name = place[0] + 1 if isinstance(place[0], int) else place[0]
            cause = f"tile {name} has {plural(len(face), 'label')}, but a {self.shape} needs"
            raise InputError(f"{cause} {len(order)}, parted by commas", "tiles", *place)
        return tuple(face[order.index(side)] for side in self.side_names)
