"""`explain` for board games: what each move is worth."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from pyclingo_glue.core.errors import LimitReached
from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.engine import Engine, Finding
from pyclingo_glue.engines.games.features import features_of
from pyclingo_glue.engines.games.loading import THINKING_SECONDS, engine_for
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.drawing import board_picture
from pyclingo_glue.kinds.games.instance import GameInstance
from pyclingo_glue.kinds.games.notation import coordinates
from pyclingo_glue.kinds.games.record import Record

FEATURES_NAMED = 5


@dataclass(frozen=True, kw_only=True)
class MoveWorth(Reason):
    """`features` add up to an inexact score. `measures` describe the move itself."""

    move: str
    score: float
    exact: bool
    line: list[str]
    features: dict[str, float]
    measures: dict[str, int]


def every_move(run: Run, puzzle: GameInstance, limit: int | None) -> Explanation:
    record, position = puzzle.record, puzzle.record.position
    engine = engine_for(run, record.kind, record.size, record.position, THINKING_SECONDS)
    values = dict.fromkeys(engine.moves(position), 0)
    if not values:
        over = Reason(
            "over", f"the game is over: {signed(engine.score(position))} for {puzzle.mover}"
        )
        return Explanation(
            status="solved", reasons=[over], drawing=record.text(), paint=puzzle.picture
        )
    with run.clock("solve_seconds"), suppress(LimitReached):  # never the first, quick depth
        for depth in engine.depths(position, limit):
            found = {move: engine.worth(position, move, depth, values[move]) for move in values}
            values = {move: finding.value for move, finding in found.items()}
            ranked = sorted(found.values(), key=lambda finding: -finding.value)
            reasons: list[Reason] = [_worth(engine, record, finding) for finding in ranked]
            if depth > 1 and time.monotonic() > engine.deadline:  # lines may be cut short
                break
            best = [move for move in values if values[move] == ranked[0].value]
            board = record.text({move: "!" if move in best else "+" for move in values})
            labels = {move: f"{round(finding.score, 1):+}" for move, finding in found.items()}
            how = "exact" if all(finding.exact for finding in ranked) else f"at depth {depth}"
            title = f"scores for {puzzle.mover}, {how}"
            paint = partial(board_picture, record.board(), title, puzzle.has_discs, labels, best)
            explanation = Explanation(
                status="solved", reasons=reasons, drawing=f"{board}\n{title}", paint=paint
            )
            run.offer(explanation)
    return explanation


def _worth(engine: Engine, record: Record, finding: Finding) -> MoveWorth:
    line, features = engine.line(record.position, finding), features_of(record.kind, record.size)
    ahead = [*accumulate(line, engine.play, initial=record.position)]
    move, *rest = names = record.names(line)
    message, parts = f"{move} {signed(finding.score)}", {"result": finding.score}
    if not finding.exact and engine.moves(ahead[-1]):
        parts = features.split(ahead[-1], -1 if len(line) % 2 else 1)
        named = [f"{name} {part:+.2f}" for name, part in parts.items()][:FEATURES_NAMED]
        if others := [*parts.values()][FEATURES_NAMED:]:
            named.append(f"the rest {sum(others):+.2f}")
        message += f" = {', '.join(named)}" if named else ""
    measures = features.measures(ahead, line)
    message += "".join(f"; {name} {size}" for name, size in measures.items()).replace("_", " ")
    return MoveWorth(
        "move",
        message + (f"; then {' '.join(rest)}" if rest else ""),
        [list(coordinates(line[0], record.size))] if line[0] else None,
        move=move,
        score=finding.score,
        exact=finding.exact,
        line=names,
        features=parts,
        measures=measures,
    )
