"""What `check.lp` finds, in words, and the claims of a solution that a replay cannot settle."""

from pyclingo_glue.core.errors import InputError, LimitReached, Undecided
from pyclingo_glue.core.findings import faults
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.notation import count_pushes, read_moves
from pyclingo_glue.kinds.sokoban.plan import Plan
from pyclingo_glue.kinds.sokoban.predicates import Move, numbered

CHECK_TURNS = 1_000_000
"""Without a time limit, how many positions are searched for a solution that beats an optimum."""
MAX_REPLAY = 500_000
"""Moves already played times boxes: they are replayed on loading, where no limit holds."""

PROBLEMS = {
    "wall": "move {0} walks into the wall at row {1}, column {2}",
    "blocked": "move {0} pushes the box at row {1}, column {2} into a wall or a box",
    "no_room": "step {0} pushes the box at row {1}, column {2} into a wall or a box",
    "no_box": "step {0} pushes from row {1}, column {2}, where no box can go that way",
    "no_way": "in step {0} the player cannot get behind the box at row {1}, column {2}",
    "fork": "step {0} pushes the box at row {1}, column {2} in two directions",
    "off_goal": "the box at row {0}, column {1} ends off goal",
}


def refuse_illegal(level: Level, moves: str) -> None:
    """Moves already played have to be legal, but need not solve the level."""
    if len(moves) * max(len(level.boxes), 10) > MAX_REPLAY:
        raise InputError("too many moves to replay; draw the position instead", "moves")
    for name, details in faults("sokoban", [*level.facts(), *numbered(Move, moves)]):
        if name != "off_goal":
            raise InputError(PROBLEMS[name].format(*details), "moves")


def solves(level: Level, moves: str) -> bool:
    return not faults("sokoban", [*level.facts(), *numbered(Move, moves)])


def false_claims(level: Level, plan: Plan, run: Run) -> list[str]:
    """For a plan that solves the level. An optimum that stays unproved raises `Undecided`."""
    pushes = count_pushes(level.spelt(read_moves(plan.moves)))
    if plan.pushes not in (None, pushes):
        return [f"it has {plural(pushes, 'push', 'pushes')}, not {plan.pushes}"]
    if not plan.optimal:
        return []
    from pyclingo_glue.kinds.sokoban.search import fewest_pushes

    try:
        shorter = fewest_pushes(level, run, pushes, None if run.options.time_limit else CHECK_TURNS)
    except LimitReached:
        raise
    except Undecided:
        unproved = "the moves solve it, but are not proved optimal; a time limit searches longer"
        raise Undecided(unproved) from None
    return [f"it is not optimal: the fewest is {shorter.pushes}"] if shorter else []
