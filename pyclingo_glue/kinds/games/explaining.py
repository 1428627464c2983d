"""`explain` for board games: what each move is worth."""

import textwrap
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from pyclingo_glue.core.errors import LimitReached
from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.engine import Engine, Finding
from pyclingo_glue.engines.games.features import Features, features_of
from pyclingo_glue.engines.games.loading import THINKING_SECONDS
from pyclingo_glue.kinds.games.answers import signed
from pyclingo_glue.kinds.games.instance import GameInstance
from pyclingo_glue.kinds.games.record import Record

FEATURES_NAMED = 5
TERMINAL_WIDTH = 80


@dataclass(frozen=True, kw_only=True)
class MoveWorth(Reason):
    """`features` add up to an inexact score. `measures` describe the move itself."""

    move: str
    score: float
    exact: bool
    line: list[str]
    features: dict[str, float]
    measures: dict[str, int]


class Ranking(Explanation):
    def __str__(self) -> str:
        lines = super().__str__().splitlines()
        fill = textwrap.TextWrapper(TERMINAL_WIDTH, subsequent_indent=" " * 5).fill
        return "\n".join(fill(line) if line.startswith("- ") else line for line in lines)


def every_move(run: Run, puzzle: GameInstance, limit: int | None) -> Explanation:
    record, position = puzzle.record, puzzle.record.position
    if not record.legal:
        result = f"the game is over: {signed(record.score(record.side))} for {puzzle.mover}"
        reasons = [Reason("over", result)]
        return Explanation(
            status="solved", reasons=reasons, drawing=record.text(), paint=puzzle.picture
        )
    features = features_of(puzzle.search_program(run.options), puzzle.pattern_tables())
    engine = puzzle.engine(run, THINKING_SECONDS)
    findings = {move: Finding(move, 0, 0, exact=False) for move in record.legal}
    worths: dict[int, MoveWorth] = {}
    with run.clock("solve_seconds"), suppress(LimitReached):  # never the first, quick depth
        for depth in engine.depths(position, limit):
            unproved = [move for move, finding in findings.items() if not finding.exact]
            if not unproved:
                break
            for move in unproved:
                findings[move] = engine.worth(position, move, depth, findings[move].value)
            worths |= {move: _worth(engine, features, record, findings[move]) for move in unproved}
            if depth > 1 and engine.seconds_left() <= 0:  # the lines may be cut short
                break
            explanation = _ranking(puzzle, worths, depth)
            run.offer(explanation)
    return explanation


def _ranking(puzzle: GameInstance, worths: dict[int, MoveWorth], depth: int) -> Explanation:
    ranked = sorted(worths.values(), key=lambda worth: -worth.score)
    best = [move for move, worth in worths.items() if worth.score == ranked[0].score]
    how = "exact" if all(worth.exact for worth in ranked) else f"at depth {depth}"
    title = f"scores for {puzzle.mover}, {how}"
    board = puzzle.record.text({move: "!" if move in best else "+" for move in worths})
    digits = 2 if puzzle.record.game.top_score < 1000 else 1  # a cell has room for five characters
    notes = {move: f"{round(worth.score, digits):+}" for move, worth in worths.items()}
    return Ranking(
        status="solved",
        reasons=[*ranked],
        drawing=f"{board}\n{title}",
        paint=partial(_picture, puzzle, title, best, notes),
    )


def _picture(puzzle: GameInstance, title: str, best: list[int], notes: dict[int, str]) -> str:
    return puzzle.diagram(puzzle.record, best=best, notes=notes).svg(title)


def _worth(engine: Engine, features: Features, record: Record, finding: Finding) -> MoveWorth:
    line = engine.line(record.position, finding)
    ahead = list(accumulate(line, engine.play, initial=record.position))
    move, *rest = names = record.names(line)
    message, parts = f"{move} {signed(finding.score)}", {"result": finding.score}
    if not finding.exact and engine.moves(ahead[-1]):
        parts = features.split(ahead[-1], -1 if len(line) % 2 else 1)
        if parts:
            message += f" = {_named(parts)}"
    measures = features.measures(ahead, line)
    for name, size in measures.items():
        message += f"; {name} {size}"
    if rest:
        message += f"; then {' '.join(rest)}"
    return MoveWorth(
        "move",
        message.replace("_", " "),
        [list(record.grid.coordinates(line[0]))] if line[0] else None,
        move=move,
        score=finding.score,
        exact=finding.exact,
        line=names,
        features=parts,
        measures=measures,
    )


def _named(parts: dict[str, float]) -> str:
    named = [f"{name} {part:+.2f}" for name, part in parts.items()][:FEATURES_NAMED]
    if others := list(parts.values())[FEATURES_NAMED:]:
        named.append(f"the rest {sum(others):+.2f}")
    return ", ".join(named)
