"""A tile puzzle as facts."""

from collections.abc import Iterator, Sequence

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.boards import Turn
from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.kinds.tiles.board import board_facts
from pyclingo_glue.kinds.tiles.instance import Faces, TileSet
from pyclingo_glue.kinds.tiles.labels import Labels, Words


class Meet(Predicate):
    what: ConstantStr


class Label(Predicate):
    number: int
    text: str


class Match(Predicate):
    rule: ConstantStr


class Half(Predicate):
    label: int
    picture: int
    half: int


class Tile(Predicate):
    tile: int
    side: int
    label: int


class Wrap(Predicate):
    pass


class Pair(Predicate, name="match"):
    one: int
    other: int


class Mirror(Predicate):
    one: int
    other: int


class Rim(Predicate):
    label: int


class Back(Predicate):
    tile: int
    side: int
    label: int


class Pin(Predicate):
    tile: int
    cell: int


class FixedPin(Predicate, name="pin"):
    tile: int
    cell: int
    turns: int
    flipped: int


class Listed(Predicate):
    """The place of a pin in the instance, so that an error can name its line."""

    number: int
    tile: int
    cell: int


def facts_with(puzzle: TileSet, tiles: Sequence[Faces]) -> list[Predicate]:
    """The facts, if the tiles had these of the instance's labels."""
    facts, labels = board_facts(puzzle.board, puzzle.shape), puzzle.labels
    if puzzle.wrap:
        facts.append(Wrap())
    facts += [Meet(puzzle.meet), Turn(puzzle.turn), *_label_facts(labels)]
    if puzzle.rim:
        facts.append(Rim(labels.number(puzzle.rim)))
    for tile, faces in enumerate(tiles, 1):
        for atom, face in zip((Tile, Back), faces, strict=False):
            facts += [atom(tile, side, labels.number(text)) for side, text in enumerate(face, 1)]
    return [*facts, *_pin_facts(puzzle)]


def _label_facts(labels: Labels) -> Iterator[Predicate]:
    yield from (Label(*label) for label in labels.by_number.items())
    if not labels.halves and not labels.pairs:
        yield Match("equal")
    yield from (Pair(*map(labels.number, pair)) for pair in labels.pairs)
    pictures: dict[Words, int] = {}
    for label, (picture, half) in enumerate(labels.texts, 1):
        if half:
            yield Half(label, pictures.setdefault(picture, len(pictures) + 1), half)
    yield from (Mirror(*map(labels.number, pair)) for pair in labels.mirror)


def _pin_facts(puzzle: TileSet) -> Iterator[Predicate]:
    for index, pin in enumerate(puzzle.pins):
        tile = _number_of(pin.tile, puzzle, index)
        yield Listed(index + 1, tile, pin.cell)
        if pin.turns is not None:
            yield FixedPin(tile, pin.cell, pin.turns, int(pin.flipped))
        elif pin.flipped:
            raise InputError("a flipped pin needs its turns too", "pins", index)
        else:
            yield Pin(tile, pin.cell)


def _number_of(tile: str, puzzle: TileSet, pin: int) -> int:
    if tile in puzzle.names:
        return puzzle.names.index(tile) + 1
    if tile.isdecimal() and len(tile) < 7 and 0 < int(tile) <= len(puzzle.tiles):
        return int(tile)
    hint = suggestion(tile, puzzle.names) if puzzle.names else f"write 1 to {len(puzzle.tiles)}"
    raise InputError(f"there is no tile {tile[:40]!r}; {hint}", "pins", pin)
