"""The atoms that pass between Python and `encodings/cube/`."""

from clorm import ConstantStr, Predicate


class Sticker(Predicate):
    face: ConstantStr
    number: int
    colour: int


class Colour(Predicate):
    number: int
    text: str


class Scramble(Predicate):
    step: int
    face: ConstantStr
    quarters: int


class Turn(Predicate):
    step: int
    face: ConstantStr
    quarters: int


class Turnable(Predicate):
    face: ConstantStr
