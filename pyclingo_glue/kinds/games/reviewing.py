"""`explain --review` for board games: where a game was lost."""

from dataclasses import dataclass, replace
from functools import partial

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.results import Explanation, Reason, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.instance import GameInstance

DEPTH = 10
EXACT_EMPTIES = 18
WORST_MOVES = 5


@dataclass(frozen=True, kw_only=True)
class MoveLoss(Reason):
    """One move of a game, beside the best that there was. Scores are for the side that moved."""

    number: int
    side: str
    move: str
    score: float
    best: str
    loss: float
    exact: bool


def review(run: Run, puzzle: GameInstance, limit: int | None) -> Explanation:
    """Each move is offered as it is judged, so that a limit loses none."""
    record = puzzle.record
    plies = [ply for ply, move in enumerate(record.moves) if move != PASS]
    if not plies:
        raise InputError("--review needs a game; give it as `moves:`")
    engine, judged = puzzle.engine(run), []
    with run.clock("solve_seconds"):
        for number, ply in enumerate(plies, 1):
            judged.append(_judge(engine, puzzle, ply, number, limit))
            run.offer(_summary(puzzle, judged, "unknown"))
            if number < len(plies):
                run.check_time()
    return _summary(puzzle, judged, "solved")


def _judge(
    engine: Engine, puzzle: GameInstance, ply: int, number: int, limit: int | None
) -> MoveLoss:
    before, move = puzzle.record.before(ply), puzzle.record.moves[ply]
    empties = engine.empties(before.position)
    depth = min(limit or (empties if empties <= EXACT_EMPTIES else DEPTH), empties)
    engine.forget()  # deeper results from other positions would favour some of the moves
    *_, best = engine.deepen(before.position, depth)
    played = engine.worth(before.position, move, depth)

    loss = max(round(best.score - played.score, 2), 0)
    side, name = puzzle.sides[before.side], before.name(move)
    better = before.name(best.move) if loss and best.move else name
    message = f"{number:>2}. {side} {name} {signed(played.score)}"
    if loss:
        message += f", loses {loss:g} against {better}"
    return MoveLoss(
        "move",
        message,
        [list(before.grid.coordinates(move))],
        number=number,
        side=side,
        move=name,
        score=played.score,
        best=better,
        loss=loss,
        exact=best.exact and played.exact,
    )


def _summary(puzzle: GameInstance, judged: list[MoveLoss], status: Status) -> Explanation:
    record = puzzle.record
    losing = [each for each in judged if each.loss]
    worst = sorted(losing, key=lambda each: -each.loss)[:WORST_MOVES]
    reasons: list[Reason] = [
        replace(each, rule="mistake", message=f"{each.message} ??") if each in worst else each
        for each in judged
    ]
    marked = [record.grid.parse_move(each.move) for each in worst]
    return Explanation(
        status=status,
        reasons=reasons,
        drawing=f"{record.text()}\n?? marks the moves that lost most",
        paint=partial(puzzle.diagram, "review", record.before(0), record.moves, marked),
    )
