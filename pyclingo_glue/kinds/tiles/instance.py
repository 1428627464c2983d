"""A tile puzzle as it is written, checked and turned into facts."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from clorm import Predicate
from pydantic import BeforeValidator, model_validator

from pyclingo_glue.core.boards import Turn, TurnName, board_text
from pyclingo_glue.core.errors import InputError, Place, suggestion
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.schema import AnyCase
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.tiles import predicates as atoms
from pyclingo_glue.kinds.tiles import schema
from pyclingo_glue.kinds.tiles.board import Geometry, board_facts, geometry
from pyclingo_glue.kinds.tiles.labels import Labels

MAX_TILES = 1000

Faces = list[tuple[str, ...]]
"""The front of a tile and its back, if it has one, each clockwise from the top."""


class TileSet(Puzzle):
    kind: Literal["tiles"] = "tiles"
    shape: schema.ShapeName = "square"
    board: Annotated[str, BeforeValidator(board_text, json_schema_input_type=str | list[str])]
    wrap: bool = False
    match: schema.MatchRule
    meet: Annotated[Literal["edges", "corners"], AnyCase] = "edges"
    turn: TurnName = "rotate"
    direction: Annotated[Literal["clockwise", "anticlockwise"], AnyCase] = "clockwise"
    rim: schema.LabelText | None = None
    mirror: tuple[schema.LabelPair, ...] = ()
    tiles: schema.Cards
    pins: tuple[schema.Pinned, ...] = ()

    @property
    def geometry(self) -> Geometry:
        return geometry(self.board, self.shape, self.wrap)

    @property
    def names(self) -> list[str]:
        """The names of the tiles; none if they are only numbered."""
        return list(self.tiles) if isinstance(self.tiles, dict) else []

    @cached_property
    def faces(self) -> list[Faces]:
        cards = self.tiles.items() if isinstance(self.tiles, dict) else enumerate(self.tiles)
        return [
            [self._clockwise(card.front, (key, "front")), self._clockwise(card.back, (key, "back"))]
            if isinstance(card, schema.TwoFaced)
            else [self._clockwise(card, (key,))]
            for key, card in cards
        ]

    @cached_property
    def labels(self) -> Labels:
        typed = [label for faces in self.faces for face in faces for label in face]
        partners = self.match if self.match != "equal" and self.meet == "edges" else None
        return Labels([*typed, *filter(None, [self.rim])], partners, self.mirror)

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
    def _consistent(self) -> Self:
        try:
            cells = len(self.geometry.centres)
        except InputError as error:
            raise InputError(error.cause, "board", *error.place) from None
        if not cells <= len(self.tiles) <= MAX_TILES:
            tiles = plural(len(self.tiles), "tile")
            cause = f"write one for each of the board's {plural(cells, 'cell')}"
            raise InputError(f"{tiles}; {cause}, and at most {MAX_TILES:,}", "tiles")
        if self.wrap and self.rim:
            raise InputError("a torus has no rim; drop rim or wrap", "rim")
        labels = self.labels  # reads every tile, so that a bad one is refused now
        mirrored = [labels.number(text) for pair in self.mirror for text in set(pair)]
        if len(set(mirrored)) < len(mirrored):
            raise InputError("a label can have only one mirror image", "mirror")
        for cause in self.absent(filter(None, [self.rim])):
            raise InputError(f"rim: {cause}", "rim")
        self._check_pins()
        return self

    def _clockwise(self, face: tuple[str, ...] | schema.Sides, place: Place) -> tuple[str, ...]:
        if isinstance(face, schema.Sides):
            if (self.shape, self.meet) != ("square", "edges"):
                cause = "side names are for the edges of squares; list the labels instead"
                raise InputError(cause, "tiles", *place)
            return face.top, face.right, face.bottom, face.left
        if len(face) != self.geometry.sides:
            name = place[0] + 1 if isinstance(place[0], int) else place[0]
            cause = f"tile {name} has {plural(len(face), 'label')}, but a {self.shape} needs"
            raise InputError(f"{cause} {self.geometry.sides}, parted by commas", "tiles", *place)
        return face if self.direction == "clockwise" else (face[0], *face[:0:-1])

    def _check_pins(self) -> None:
        cells = len(self.geometry.centres)
        turns = 1 if self.turn == "none" else self.geometry.sides
        taken: set[str] = set()
        for index, pin in enumerate(self.pins):
            claims = {f"tile {self.title(self._tile_of(pin, index))}", f"cell {pin.cell}"}
            faults = {
                f"there is no cell {pin.cell}; write 1 to {cells}": not 0 < pin.cell <= cells,
                f"{min(claims & taken, default='')} has two pins": bool(claims & taken),
                f"turn: {self.turn} allows turns from 0 to {turns - 1}": (
                    not 0 <= (pin.turns or 0) < turns
                ),
                "a flipped tile needs turn: flip": pin.flipped and self.turn != "flip",
                "a flipped pin needs its turns too": pin.flipped and pin.turns is None,
            }
            for cause in filter(faults.__getitem__, faults):
                raise InputError(cause, "pins", index)
            taken |= claims

    def _tile_of(self, pin: schema.Pinned, index: int) -> int:
        if pin.tile in self.names:
            return self.names.index(pin.tile) + 1
        if pin.tile.isdecimal() and len(pin.tile) < 7 and 0 < int(pin.tile) <= len(self.tiles):
            return int(pin.tile)
        hint = suggestion(pin.tile, self.names) if self.names else f"write 1 to {len(self.tiles)}"
        raise InputError(f"there is no tile {pin.tile[:40]!r}; {hint}", "pins", index)

    def _facts(self) -> list[Predicate]:
        facts = board_facts(self.board, self.shape, self.wrap)
        facts += [atoms.Meet(self.meet), Turn(self.turn), *self.labels.facts()]
        facts += [atoms.Rim(self.labels.number(self.rim))] if self.rim else []
        for tile, faces in enumerate(self.faces, 1):
            for is_back, face in enumerate(faces):
                atom = atoms.Back if is_back else atoms.Tile
                facts += [atom(tile, *side) for side in enumerate(map(self.labels.number, face), 1)]
        for index, pin in enumerate(self.pins):
            tile = self._tile_of(pin, index)
            if pin.turns is None:
                facts.append(atoms.Pin(tile, pin.cell))
            else:
                facts.append(atoms.FixedPin(tile, pin.cell, pin.turns, int(pin.flipped)))
        return facts
