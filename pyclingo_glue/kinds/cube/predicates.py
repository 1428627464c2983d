"""The atoms that pass between Python and `encodings/cube/`, and the words for their findings."""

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


IMPOSSIBLE = {
    "count": "colour {0} is seen {1} times, not 4",
    "twice": "the {0}-{1}-{2} corner shows one colour twice",
    "opposite": "no single colour lies opposite {0}; two stickers are probably swapped",
    "mirrored": "two stickers of the {0}-{1}-{2} corner are swapped",
    "copy": "the {0}-{1}-{2} corner has the same colours as another",
    "twisted": "a corner is twisted in place, which no turns undo",
}
PROBLEMS = {
    "no_turn": "turn {0} is no face turn",
    "two_turns": "there are two turns at step {0}",
    "gap": "turn {0} follows no other",
    "mixed": "face {0} ends with more than one colour",
}
