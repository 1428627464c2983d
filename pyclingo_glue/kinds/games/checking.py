"""`check` for board games. `check.lp` judges the moves, and the engine what an answer claims."""

from contextlib import suppress

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games.loading import engine_for
from pyclingo_glue.kinds.games.answers import GameSolution, signed
from pyclingo_glue.kinds.games.instance import GameInstance
from pyclingo_glue.kinds.games.notation import parse_move, transcript_words
from pyclingo_glue.kinds.games.record import Record

PROBLEMS = {
    "out_of_order": "move {0} follows no move",
    "two_moves": "there are two moves at step {0}",
    "after_end": "move {0} comes after the end of the game",
    "illegal": "move {0}, at row {1}, column {2}, is illegal",
    "needless_pass": "move {0} is a pass, but there is a legal move",
    "goal_missed": "the line does not end at the goal ({0})",
}


def parse_line(start: Record, text: str) -> GameSolution:
    """A transcript, with the passes that it leaves out put in, as far as its moves are legal."""
    moves = []
    for word, line in transcript_words(text):
        try:
            moves.append(parse_move(word, start.size))
        except InputError as error:
            raise InputError(error.cause, line=line + 1) from None
    record, played = start, 0
    with suppress(InputError):
        for move in moves:
            record, played = record.then(move), played + 1
    return GameSolution(line=start.names([*record.moves[len(start.moves) :], *moves[played:]]))


def false_claims(run: Run, puzzle: GameInstance, solution: GameSolution) -> list[str]:
    """What is untrue in an answer whose line is legal."""
    record, line = puzzle.record, puzzle.line_of(solution)
    if solution.move and parse_move(solution.move, record.size) != line[0]:
        return [f"the line does not begin with the move {solution.move}"]
    if not line and not puzzle.has_goal and record.legal:
        return ["no move is given, but the game is not over"]
    if not solution.exact:
        return []
    engine, position = engine_for(run, record.kind, record.size, record.position), record.position
    *_, truth = engine.deepen(position)
    if solution.score is not None and solution.score != truth.score:
        return [f"the exact score is {signed(truth.score)}, not {signed(solution.score)}"]
    for number, move in enumerate(line, 1):
        position = engine.play(position, move)
        reply = engine.find(position, engine.empties(position), -truth.value)
        if reply.value != -truth.value:
            scores = f"{signed(-reply.score)} where {signed(truth.score)} is possible"
            return [f"move {number}, {record.name(move)}, is not best: it scores {scores}"]
        truth = reply
    return []
