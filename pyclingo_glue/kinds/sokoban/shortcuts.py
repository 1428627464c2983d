"""What our solvers take for granted, and what becomes of it under a user's rules."""

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.shortcuts import Shortcut

PLANNER, MOVES = "sokoban/sokoban.lp", "sokoban/moves.lp"
SPELT_OUT = ("sokoban/played.lp", "sokoban/board.lp", "sokoban/walks.lp")
"""The walks between pushes are written as LURD without asking these, so an edit would be lost."""


def _deadlocks(*names: str) -> tuple[str, ...]:
    return tuple(f"sokoban/deadlocks/{name}.lp" for name in names)


_FOR_ALL = _deadlocks(
    "dead_squares", "blocks", "frozen", "walled_off", "closed_rooms", "pairs", "forced"
)
FOR_EXPLAIN_ALONE = _deadlocks("matching", "patterns", "orientations", "pattern_database")
"""These count boxes, which neither the kernel nor the planner's grounding can afford."""
_DEADLOCK_RULES = (*_deadlocks("own"), *_FOR_ALL)

SEARCH = Shortcut("the search", assumes=(PLANNER,))
THEORY = Shortcut(
    "the deadlock theory",
    assumes=(PLANNER, MOVES),
    files=(*_FOR_ALL, *FOR_EXPLAIN_ALONE, "sokoban/speed/tables.lp"),
    keeps_every_solution=True,
)
PRUNING = Shortcut(
    "the pruning of useless squares and pushes",
    assumes=(PLANNER, MOVES),
    files=("sokoban/pruning/useless.lp", "sokoban/pruning/better.lp"),
)
PATHS = Shortcut(
    "the planner's several pushes in a step",
    assumes=(PLANNER, MOVES, *_DEADLOCK_RULES),
    files=("sokoban/speed/paths.lp",),
)


def own_deadlocks(encodings: Encodings) -> list[str]:
    """The files in which the user may have added a deadlock rule, which every solver then reads."""
    edited = encodings.edited(*_DEADLOCK_RULES)
    needed = _deadlocks("frozen") if encodings.edited(*_deadlocks("walled_off")) else ()
    return [*edited, *needed]


def refuse_other_walks(encodings: Encodings) -> None:
    for name in encodings.edited(*SPELT_OUT):
        raise InputError(
            f"your {name} cannot be followed: solutions are written as LURD, with the usual walks;"
            f" edit {MOVES}, or run plain clingo"
        )
