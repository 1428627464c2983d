"""A game's rules as Python calls, for replaying and refereeing."""

import functools
import inspect
import json
from typing import NamedTuple

from pyclingo_glue.core.kernel import LiftError, bits, lift, source
from pyclingo_glue.core.kernel.cache import stored
from pyclingo_glue.core.kernel.integers import from_source
from pyclingo_glue.engines.compiling import Functions
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.engines.games.signatures import UNIT, rule_signatures

UNSIGNED = (1 << 64) - 1  # compiled functions give signed words


class Position(NamedTuple):
    """The pieces of the side to move, and the other side's."""

    own: int
    foe: int


class Game:
    """A move is one bit, or PASS."""

    def __init__(self, functions: Functions) -> None:
        self.functions = functions
        self.top_score = functions["top_score"](0, 0)  # in hundredths; no game ends beyond it

    def moves(self, position: Position) -> list[int]:
        """The legal moves: only PASS if there is no other, and none if the game is over."""
        if moves := list(bits(self.functions["legal"](*position) & UNSIGNED)):
            return moves
        return [] if self.functions["over"](*position, PASS) else [PASS]

    def play(self, position: Position, move: int) -> Position:
        own, foe = (self.functions[side](*position, move) for side in ("next_own", "next_foe"))
        return Position(own & UNSIGNED, foe & UNSIGNED)

    def empties(self, position: Position) -> int:
        return (self.functions["empty"](*position) & UNSIGNED).bit_count()

    def score(self, position: Position) -> int:
        """The result of a finished game, for the side to move."""
        return self.functions["score"](*position) // UNIT


@functools.cache
def rules_of(program: str) -> Game:
    """A game's rules, with `games/search.lp`, on Python integers: nothing is compiled."""
    texts = stored("rules", program, [inspect.getfile(rule_signatures)], lambda: _texts(program))
    return Game({name: from_source(text) for name, text in json.loads(texts).items()})


def _texts(program: str) -> bytes:
    kernel = lift(program)
    signatures = rule_signatures(kernel).items()
    try:
        return json.dumps({name: source(kernel, each) for name, each in signatures}).encode()
    except LiftError as error:
        if "depend on mover(now," in error.cause:  # see games/search.lp
            cause = "in a game with passes the search cannot tell whose turn it is"
            raise LiftError(f"{cause}, so the rules cannot ask for mover/2") from None
        raise
