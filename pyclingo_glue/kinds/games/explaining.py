"""`explain` for board games: what each move is worth, and where a game was lost."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pyclingo_glue.core.errors import TIME_LIMIT, LimitReached
from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.games import drawing
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.engine import Engine, Finding
from pyclingo_glue.kinds.games.features import Features
from pyclingo_glue.kinds.games.game import Position
from pyclingo_glue.kinds.games.notation import coordinates
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.search import PASS

if TYPE_CHECKING:
    from pyclingo_glue.kinds.games.board_game import BoardGame

REVIEW_DEPTH = 10
REVIEW_EXACT_EMPTIES = 18
WORST_MOVES = 5
FEATURES_NAMED = 5


@dataclass(frozen=True, kw_only=True)
class MoveWorth(Reason):
    """`features` add up to an inexact score. `measures` describe the move itself."""

    move: str
    score: float
    exact: bool
    line: list[str]
    features: dict[str, float] = field(default_factory=dict)
    measures: dict[str, int] = field(default_factory=dict)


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


def worth(engine: Engine, position: Position, move: int, depth: int, guess: int = 0) -> Finding:
    """The finding that a search of this depth would have, were this the only move."""
    reply = engine.find(engine.play(position, move), depth - (move != PASS), -guess)
    return Finding(move, -reply.value, depth, reply.exact)


def every_move(run: Run, engine: Engine, puzzle: "BoardGame", limit: int | None) -> Explanation:
    record, features = puzzle.record, Features.of(puzzle.kind, puzzle.record.size)
    position, explanation = record.position, None
    guesses = dict.fromkeys(engine.moves(position), 0)
    if not guesses:
        verdict = f"{signed(engine.score(position))} for {puzzle.sides[record.side]}"
        reason = Reason("over", f"the game is over: {verdict}")
        return Explanation(status="solved", reasons=[reason], drawing=record.text())
    with run.clock("solve_seconds"), suppress(LimitReached):
        for depth in engine.depths(position, limit):
            findings = {m: worth(engine, position, m, depth, guess) for m, guess in guesses.items()}
            guesses = {move: finding.value for move, finding in findings.items()}
            ranked = sorted(guesses, key=lambda move: -guesses[move])
            reasons: list[Reason] = [
                _worth_of(engine, record, findings[m], features) for m in ranked
            ]
            if explanation and time.monotonic() > engine.deadline:  # lines may be cut short
                break
            best = frozenset(move for move in ranked if guesses[move] == guesses[ranked[0]])
            labels = {move: f"{round(found.score, 1):+}" for move, found in findings.items()}
            board = record.text({m: "!" if m in best else "+" for m in ranked})
            how = "exact" if all(f.exact for f in findings.values()) else f"at depth {depth}"
            explanation = Explanation(
                status="solved",
                reasons=reasons,
                drawing=f"{board}\nscores for {puzzle.sides[record.side]}, {how}",
                picture=drawing.board_picture(record, how, puzzle.has_discs, labels, best),
            )
            run.offer(explanation)
    if explanation is None:
        raise LimitReached(TIME_LIMIT)
    return explanation


def _worth_of(engine: Engine, record: Record, finding: Finding, features: Features) -> MoveWorth:
    line = engine.line(record.position, finding)
    played = record.then(engine, *line)
    ahead = played.positions[len(record.moves) :]
    if engine.moves(ahead[-1]) and not finding.exact:
        parts = features.split(ahead[-1], -1 if len(line) % 2 else 1)
    else:
        parts = {"result": finding.score}
    names, measures = record.names(line), features.measures(ahead, line)
    message = f"{names[0]} {signed(finding.score)}"
    if parts and "result" not in parts:
        named = list(parts.items())[:FEATURES_NAMED]
        named += [("the rest", sum(list(parts.values())[FEATURES_NAMED:]))]
        message += f" = {', '.join(f'{name} {signed(float(part))}' for name, part in named)}"
    message += "".join(f"; {name} {size}" for name, size in measures.items()).replace("_", " ")
    return MoveWorth(
        "move",
        message + (f"; then {' '.join(names[1:])}" if names[1:] else ""),
        [list(coordinates(line[0], record.size))] if line[0] else None,
        move=names[0],
        score=finding.score,
        exact=finding.exact,
        line=names,
        features=parts,
        measures=measures,
    )


def review(run: Run, engine: Engine, puzzle: "BoardGame", limit: int | None) -> Explanation:
    """Every move beside the best one. Going backwards, each search helps the next."""
    record = puzzle.record
    engine.deadline = time.monotonic() + run.remaining()
    plies = [ply for ply, move in enumerate(record.moves) if move != PASS]
    judged = []
    with run.clock("solve_seconds"):
        for ply in reversed(plies):
            position = record.positions[ply]
            empties = engine.empties(position)
            depth = limit or (empties if empties <= REVIEW_EXACT_EMPTIES else REVIEW_DEPTH)
            engine.forget()  # deeper results of later moves would favour the move that was played
            *_, best = engine.deepen(position, depth)
            judged.append((ply, best, worth(engine, position, record.moves[ply], best.depth)))
    losses = {ply: best.value - played.value for ply, best, played in judged}
    worst = [
        ply for ply in sorted(plies, key=lambda p: -losses[p])[:WORST_MOVES] if losses[ply] > 0
    ]

    reasons: list[Reason] = []
    for number, (ply, best, played) in enumerate(reversed(judged), 1):
        side = puzzle.sides[record.before(ply).side]
        move = record.moves[ply]
        name, better = record.names([move, best.move if losses[ply] > 0 and best.move else move])
        loss = max(round(best.score - played.score, 2), 0)
        message = f"{number:>2}. {side} {name} {signed(played.score)}"
        message += f", loses {loss:g} against {better}" * (loss > 0) + " ??" * (ply in worst)
        reasons.append(
            MoveLoss(
                "mistake" if ply in worst else "move",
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
    diagram, labels = drawing.numbered(record)
    ringed = frozenset(record.moves[ply] for ply in worst)
    return Explanation(
        status="solved",
        reasons=reasons,
        drawing=f"{record.text()}\n?? marks the moves that lost most",
        picture=drawing.board_picture(diagram, "review", puzzle.has_discs, labels, ringed),
    )
