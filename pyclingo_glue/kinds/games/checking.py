"""`check` for board games: the search judges what an answer claims beyond its legal moves."""

from collections.abc import Sequence

import clingo

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.engines.games.engine import Engine, Finding
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.answers import GameSolution, signed
from pyclingo_glue.kinds.games.record import Record


def parse_line(start: Record, text: str) -> GameSolution:
    """A transcript, with the passes that it leaves out put in, as far as its moves are legal."""
    record, rest = start, list[int]()
    for word, line in start.grid.words(text):
        try:
            move = record.parse_move(word)
        except InputError as error:
            raise InputError(error.cause, line=line + 1) from None
        if rest or not _can_follow(record, move):
            rest.append(move)
        else:
            record = record.then(move)
    return GameSolution(line=start.names([*record.moves[len(start.moves) :], *rest]))


def _can_follow(record: Record, move: int) -> bool:
    return move in record.legal or (record.legal == [PASS] and move in record.then(PASS).legal)


def legal_move(record: Record, term: clingo.Symbol) -> int | None:
    """The legal move that `(Row,Col)` or `pass` stands for."""
    for move in record.legal:
        spelling = "pass" if move == PASS else "({},{})".format(*record.grid.coordinates(move))
        if str(term) == spelling:
            return move
    return None


def false_claims(
    engine: Engine, record: Record, scores: Sequence[float], lines: Sequence[Sequence[int]]
) -> list[str]:
    """What is untrue, if each of `scores` is said to be exact, and each legal line to be best."""
    *_, truth = engine.deepen(record.position)
    wrong = [score for score in scores if score != truth.score]
    if wrong:
        return [f"the exact score is {signed(truth.score)}, not {signed(each)}" for each in wrong]
    lapses = (_first_lapse(engine, record, record.position, truth, line) for line in lines)
    return [lapse for lapse in lapses if lapse]


def _first_lapse(
    engine: Engine, record: Record, position: Position, truth: Finding, line: Sequence[int]
) -> str | None:
    for number, move in enumerate(line, 1):
        position = engine.play(position, move)
        reply = engine.solve(position, -truth.value)
        if reply.value != -truth.value:
            scores = f"{signed(-reply.score)} where {signed(truth.score)} is possible"
            return f"move {number}, {record.name(move)}, is not best: it scores {scores}"
        truth = reply
    return None
