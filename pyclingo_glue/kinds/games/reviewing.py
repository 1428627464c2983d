"""`explain --review` for board games: where a game was lost."""

from dataclasses import dataclass
from functools import partial

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.engine import Engine, Finding
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.loading import engine_for
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.drawing import game_picture
from pyclingo_glue.kinds.games.instance import GameInstance
from pyclingo_glue.kinds.games.notation import coordinates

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
    record = puzzle.record
    if not record.moves:
        raise InputError("--review needs a game; give it as `moves:`")
    engine, plies = (
        engine_for(run, record.kind, record.size, record.position),
        {m: ply for ply, m in enumerate(record.moves) if m},
    )
    with run.clock("solve_seconds"):
        judged = {m: _judge(engine, record.positions[ply], m, limit) for m, ply in plies.items()}
    losses = {move: round(best.score - played.score, 2) for move, (best, played) in judged.items()}
    worst = sorted((m for m in losses if losses[m] > 0), key=lambda m: -losses[m])[:WORST_MOVES]

    reasons: list[Reason] = []
    for number, (move, (best, played)) in enumerate(judged.items(), 1):
        side, loss = puzzle.sides[record.before(plies[move]).side], max(losses[move], 0)
        name, better = record.names([move, best.move if loss and best.move else move])
        message = f"{number:>2}. {side} {name} {signed(played.score)}"
        message += f", loses {loss:g} against {better}" * (loss > 0) + " ??" * (move in worst)
        reasons.append(
            MoveLoss(
                "mistake" if move in worst else "move",
                message,
                [list(coordinates(move, record.size))],
                number=number,
                side=side,
                move=name,
                score=played.score,
                best=better,
                loss=loss,
                exact=best.exact,
            )
        )
    return Explanation(
        status="solved",
        reasons=reasons,
        drawing=f"{record.text()}\n?? marks the moves that lost most",
        paint=partial(game_picture, record, 0, "review", puzzle.has_discs, worst),
    )


def _judge(
    engine: Engine, position: Position, move: int, limit: int | None
) -> tuple[Finding, Finding]:
    """The best move, and the one that was played."""
    empties = engine.empties(position)
    engine.forget()  # deeper results from other positions would favour some of the moves
    *_, best = engine.deepen(position, limit or (empties if empties <= EXACT_EMPTIES else DEPTH))
    return best, engine.worth(position, move, best.depth)
