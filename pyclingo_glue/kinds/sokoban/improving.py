"""`improve`: from the solutions that a user gives to a `solve` that starts with them."""

from typing import Any

from pyclingo_glue.core.checking import read_answers
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.puzzle import GivenSolution, Puzzle, as_source
from pyclingo_glue.core.results import Result
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.notation import read_moves
from pyclingo_glue.kinds.sokoban.plan import Plan

DEFAULT_SECONDS = 10
CHECK_KEYWORDS = ("encodings", "memory_limit")


def improve(
    puzzle: Puzzle[Plan],
    level: Level,
    given: GivenSolution | None,
    keywords: dict[str, Any],
) -> Result[Plan]:
    """The claims of the given solutions are dropped, and a wrong one is refused."""
    starts = []
    for part in puzzle._own_parts(as_source(given)) if given is not None else ():
        for answer in read_answers(puzzle, puzzle.name, part):
            plan: Any = puzzle._decode(answer) if isinstance(answer, list) else answer
            moves = read_moves(plan.moves)
            limits = {key: keywords[key] for key in CHECK_KEYWORDS if key in keywords}
            if not (verdict := puzzle.check({"moves": moves}, **limits)).valid:
                cause = verdict.problems[0] if verdict.problems else verdict.stopped
                raise InputError(f"this is no solution to improve: {cause}", file=part.name)
            starts.append(level.spelt(moves))
    own: dict[str, Any] = {
        "improve": starts,
        "time_limit": keywords.get("time_limit") or DEFAULT_SECONDS,
    }
    return puzzle.solve(**keywords | own)
