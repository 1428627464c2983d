"""The atoms that pass between Python and `encodings/tiles/`, beside those of the board."""

from importlib import import_module
from typing import Any

from clorm import ConstantStr, Predicate


class Shape(Predicate):
    name: ConstantStr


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


class Place(Predicate):
    cell: int
    tile: int
    turns: int
    flipped: int


class Shows(Predicate):
    cell: int
    side: int
    label: int


def __getattr__(name: str) -> Any:
    """Defining a predicate takes 0.7 ms, so the rare ones wait until they are used."""
    if name.startswith("_"):
        raise AttributeError(name)
    return getattr(import_module(f"{__package__}.rare_predicates"), name)
