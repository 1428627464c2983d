"""`explain --review` for board games: where a game was lost."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pyclingo_glue.core.errors import InputError, LimitReached
from pyclingo_glue.core.results import Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.engine import USUAL_SELECTIVITY, Engine, Finding
from pyclingo_glue.engines.games.loading import THINKING_SECONDS
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.instance import GameInstance
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reviews import MoveLoss, Review, picture_of

DEPTH = 10
WORST_MOVES = 5
GROWTH = 2  # one more empty cell takes at least about so many times as long to solve
SHALLOW_EMPTIES = 18  # the estimates need no larger table than such an ending


def review(run: Run, puzzle: GameInstance, limit: int | None) -> Review:
    """First every move by estimates, then exactly, from the end of the game backwards.

    Each move is offered as it is judged, so that a limit loses none.
    """
    record, exact_from = puzzle.record, run.options.exact_from
    plies = [ply for ply, move in enumerate(record.moves) if move != PASS]
    if not plies:
        raise InputError("--review needs a game; give it as `moves:`")
    engine, judged = puzzle.engine(run, empties=SHALLOW_EMPTIES), {}
    with run.clock("solve_seconds"):
        for ply in plies:
            judged[ply] = _judge(puzzle, ply, *_estimates(engine, record, ply, limit or DEPTH))
            run.offer(_summary(puzzle, judged, "unknown"))
            if ply != plies[-1]:
                run.check_time()

    def solve_backwards(engine: Engine, status: Status) -> None:
        with run.clock("solve_seconds"):
            for ply, best, played in _solutions(run, engine, record, exact_from):
                judged[ply] = _judge(puzzle, ply, best, played)
                run.offer(_summary(puzzle, judged, status))

    most_empties = engine.empties(record.positions[0])
    if exact_from is not None:
        solve_backwards(puzzle.engine(run, empties=min(exact_from, most_empties)), "unknown")
    elif limit is None and not all(move.exact for move in judged.values()):
        run.offer(_summary(puzzle, judged, "solved"))
        with suppress(LimitReached):
            solve_backwards(puzzle.engine(run, THINKING_SECONDS, most_empties), "solved")
    return _summary(puzzle, judged, "solved")


def _estimates(engine: Engine, record: Record, ply: int, depth: int) -> tuple[Finding, Finding]:
    """Of the best move, and of the one that was played."""
    position, move = record.positions[ply], record.moves[ply]
    depth = min(depth, engine.empties(position))
    engine.forget()  # deeper results from other positions would favour some of the moves
    *_, best = engine.deepen(position, depth)
    return best, best if move == best.move else engine.worth(position, move, depth, best.value)


def _solutions(
    run: Run, engine: Engine, record: Record, exact_from: int | None
) -> Iterator[tuple[int, Finding, Finding]]:
    """Plies, last first, with the best and the played move: that is worth what it leads to."""
    after, seconds = None, 0.0
    for ply, position in reversed(list(enumerate(record.positions))):
        if exact_from is None and GROWTH * seconds > engine.seconds_left():
            return
        # The last position is solved only for the sake of the move that led to it.
        empties = engine.empties(position) + (1 if after is None else 0)
        if exact_from is not None and empties > exact_from:
            return
        started = run.now()
        *_, best = engine.deepen(position, selectivity=USUAL_SELECTIVITY)
        if after and record.moves[ply] != PASS:
            yield ply, best, after._replace(move=record.moves[ply], value=-after.value)
        after, seconds = best, run.now() - started


def _judge(puzzle: GameInstance, ply: int, best: Finding, played: Finding) -> MoveLoss:
    before, move = puzzle.record.before(ply), puzzle.record.moves[ply]
    loss = max(round(best.score - played.score, 2), 0)
    lead = played.score if before.side == 0 else 0 - played.score  # no negative zero
    side, name = puzzle.sides[before.side], before.name(move)
    better = before.name(best.move) if loss and best.move else name
    message = f"{before.move_number:>2}. {side} {name} {signed(lead)}"
    if loss:
        message += f", loses {signed(loss).removeprefix('+')} against {better}"
    return MoveLoss(
        "move",
        message,
        [list(before.grid.coordinates(move))],
        number=before.move_number,
        side=side,
        move=name,
        score=played.score,
        lead=lead,
        best=better,
        loss=loss,
        empties=before.game.empties(before.position),
        exact=best.exact and played.exact,
    )


def _summary(puzzle: GameInstance, judged: dict[int, MoveLoss], status: Status) -> Review:
    record, moves = puzzle.record, list(judged.values())
    losing = [each for each in moves if each.loss]
    worst = sorted(losing, key=lambda each: -each.loss)[:WORST_MOVES]
    moves = [
        replace(each, rule="mistake", message=f"{each.message} ??") if each in worst else each
        for each in moves
    ]
    losses = {
        side: round(sum(each.loss for each in moves if each.side == side), 2)
        for side in puzzle.sides
    }
    return Review(
        status=status,
        reasons=[*moves],
        players=puzzle.players(),
        losses=losses,
        pieces=dict(zip(puzzle.sides, record.piece_counts, strict=True)),
        result=None if record.legal else record.score(0),
        drawing=record.text(),
        paint=partial(picture_of, puzzle, moves),
    )
