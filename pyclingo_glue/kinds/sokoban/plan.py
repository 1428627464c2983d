"""A solution of a level."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import AfterValidator

from pyclingo_glue.core.results import Claims, Solution
from pyclingo_glue.kinds.sokoban.level import BoxPush, Level
from pyclingo_glue.kinds.sokoban.notation import count_pushes, read_moves


def _is_lurd(moves: str) -> str:
    read_moves(moves)
    return moves


class Plan(Solution):
    """`moves` is LURD, with capitals for pushes. `optimal`: no solution has fewer pushes."""

    moves: Annotated[str, AfterValidator(_is_lurd)]
    pushes: int | None = None
    optimal: bool = False

    @classmethod
    def walking(cls, level: Level, pushes: Iterable[BoxPush], least: int | None = None) -> Self:
        """These pushes, with the walks between them. No solution has fewer than `least`."""
        moves = level.moves_for(pushes)
        return cls(moves=moves, pushes=count_pushes(moves), optimal=count_pushes(moves) == least)

    def costs(self) -> dict[str, int]:
        return {} if self.pushes is None else {"pushes": self.pushes}

    def claims(self) -> Claims:
        return dict(self.costs()) if self.optimal else {}
