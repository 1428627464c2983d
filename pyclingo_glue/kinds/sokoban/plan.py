"""A solution of a level."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Annotated, Self

import clorm
from pydantic import AfterValidator

from pyclingo_glue.core.errors import WrongAnswer
from pyclingo_glue.core.findings import faults_of
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Claims, Solution
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.sokoban.level import BoxPush, Level
from pyclingo_glue.kinds.sokoban.notation import count_pushes, read_moves
from pyclingo_glue.kinds.sokoban.predicates import one_a_step
from pyclingo_glue.kinds.sokoban.shortcuts import MOVES, PLANNER, THEORY


def _is_lurd(moves: str) -> str:
    read_moves(moves)
    return moves


class Plan(Solution):
    """`moves` is LURD, with capitals for pushes. `optimal`: no solution has fewer pushes.
    `fewest_moves`: none has fewer moves."""

    moves: Annotated[str, AfterValidator(_is_lurd)]
    pushes: int | None = None
    optimal: bool = False
    fewest_moves: bool = False

    @classmethod
    def walking(cls, level: Level, pushes: Iterable[BoxPush], least: int | None = None) -> Self:
        """These pushes, with the walks between them. No solution has fewer than `least`."""
        moves = level.moves_for(pushes)
        return cls(moves=moves, pushes=count_pushes(moves), optimal=count_pushes(moves) == least)

    def written_for(self, level: Level) -> str:
        """The moves in lines, and their numbers."""
        moves = level.spelt(read_moves(self.moves))
        efforts = (
            (plural(len(moves), "move"), self.fewest_moves),
            (plural(count_pushes(moves), "push", "pushes"), self.optimal),
        )
        words = (f"{effort} (the fewest)" if is_least else effort for effort, is_least in efforts)
        return "\n".join([*textwrap.wrap(moves, 80), ", ".join(words)])

    def costs(self) -> dict[str, int]:
        return {} if self.pushes is None else {"pushes": self.pushes}

    def claims(self) -> Claims:
        return dict(self.costs()) if self.optimal else {}


def illegal_moves(facts: Sequence[clorm.Predicate]) -> list[str]:
    """What no player can do, by our own `check.lp`. Where the boxes end is left aside."""
    faults = faults_of(Program(["sokoban/check.lp"], facts), "problem")
    return [fault.message for fault in faults if fault.what != "off_goal"]


def refuse_illegal_pushes(level: Level, pushes: Sequence[BoxPush], options: Options) -> None:
    """A user's rules may allow what no player can do, and so what LURD cannot write."""
    if options.allows(THEORY):
        return
    for fault in illegal_moves([*level.facts(), *one_a_step(pushes)]):
        edited = " or ".join(options.encodings.edited(PLANNER, MOVES))
        rules = "encoding" if options.encoding else edited
        raise WrongAnswer(f"your {rules} allows a plan that cannot be played: {fault}")
