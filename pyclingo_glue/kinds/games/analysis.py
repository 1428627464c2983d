"""The engine's work for the verbs `solve`, `count` and `check`."""

from contextlib import suppress

from pyclingo_glue.core.errors import TIME_LIMIT, LimitReached
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.games.answers import GameSolution, signed
from pyclingo_glue.kinds.games.engine import Engine, Finding
from pyclingo_glue.kinds.games.game import Position
from pyclingo_glue.kinds.games.record import Record


def best_move(run: Run, engine: Engine, record: Record, depth: int | None) -> GameSolution:
    """Deepen until the score is exact, the depth is reached or the time is up."""
    solution = None
    with run.clock("solve_seconds"), suppress(LimitReached):
        for finding in engine.deepen(record.position, depth):
            line = record.names(engine.line(record.position, finding))
            solution = GameSolution(
                move=line[0] if line else None,
                score=finding.score,
                exact=finding.exact,
                line=line,
                depth=finding.depth,
            )
            run.stats |= {"nodes": finding.nodes, "all_nodes": engine.nodes}
            run.offer(solution)
    if solution is None:
        raise LimitReached(TIME_LIMIT)
    return solution


def perft(run: Run, engine: Engine, record: Record, depth: int) -> int:
    with run.clock("solve_seconds"):
        try:
            return engine.perft(record.position, depth)
        except LimitReached:
            run.offer(engine.nodes)
            raise


def solved(engine: Engine, position: Position, depth: int | None = None) -> Finding:
    *_, last = engine.deepen(position, depth)
    return last


def refute(engine: Engine, record: Record, line: list[int], score: float | None) -> list[str]:
    """What is untrue in the claim that a legal line is best play, and has an exact score."""
    position, truth = record.position, solved(engine, record.position)
    if score is not None and score != truth.score:
        return [f"the exact score is {signed(truth.score)}, not {signed(score)}"]
    for number, move in enumerate(line, 1):
        position = engine.play(position, move)
        reply = engine.find(position, engine.empties(position), -truth.value)
        if reply.value != -truth.value:
            [name] = record.names([move])
            scores = f"{signed(-reply.score)} where {signed(truth.score)} is possible"
            return [f"move {number}, {name}, is not best: it scores {scores}"]
        truth = reply
    return []
