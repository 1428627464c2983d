"""An instance of a game on a square board: its keys, its facts, and how it shows itself."""

import functools
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

import clorm
from pydantic import BeforeValidator, Field, model_validator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.schema import list_as_text
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.answers import GameSolution, Pass, Play, signed
from pyclingo_glue.kinds.games.notation import (
    coordinates,
    parse_board,
    parse_move,
    square,
    transcript_words,
)
from pyclingo_glue.kinds.games.record import Record

MAX_DEPTH = 128  # no game on 64 cells is longer, passes included

Board = Annotated[str, BeforeValidator(parse_board, json_schema_input_type=str | list[str])]


class GameInstance(Puzzle):
    board: Board | None = None
    to_move: str | None = None
    moves: Annotated[str, list_as_text("\n")] = ""
    depth: int | None = Field(None, ge=0, le=MAX_DEPTH)

    sides: ClassVar[tuple[str, str]]
    has_discs: ClassVar[bool] = False
    solution_type = GameSolution
    shown = (Play, Pass)

    def _start(self) -> Record:
        """The position before `moves`."""
        raise NotImplementedError

    @functools.cached_property
    def record(self) -> Record:
        record = self._start()
        for word, line in transcript_words(self.moves):
            try:
                record = record.then(parse_move(word, record.size))
            except InputError as error:
                raise InputError(error.cause, "moves", line) from None
        return record

    @model_validator(mode="after")
    def _replay(self) -> Self:
        _ = self.record
        return self

    @property
    def mover(self) -> str:
        return self.sides[self.record.side]

    @property
    def has_goal(self) -> bool:
        return False

    def line_of(self, solution: GameSolution) -> list[int]:
        names = solution.line or filter(None, [solution.move])
        return [parse_move(name, self.record.size) for name in names]

    def text(self, solution: Any = None) -> str:
        record = self.record
        if solution is None:
            return f"{record.text()}\n{self.mover} to move"
        moves = self.line_of(solution)
        line = f"line: {' '.join(solution.line)}" if moves else "no move is needed"
        if solution.score is None:
            return f"{record.then(*moves).text()}\n{line}"
        score = signed(solution.score)
        if not moves:
            return f"{record.text()}\nthe game is over: {score} for {self.mover}"
        how = "exact" if solution.exact else f"not exact: an estimate at depth {solution.depth}"
        board = record.text({moves[0]: "!"})
        return f"{board}\n{self.mover} plays {solution.move}, score {score} ({how})\n{line}"

    def picture(self, solution: Any = None) -> str:
        from pyclingo_glue.kinds.games.drawing import game_picture

        line = self.line_of(solution) if solution else []
        record, start = self.record.then(*line), len(self.record.moves)
        return game_picture(record, start, self.name or self.kind, self.has_discs, line[:1])

    def _facts(self) -> Sequence[clorm.Predicate]:
        from pyclingo_glue.kinds.games.facts import Piece, Size, ToMove, placed

        pieces = placed(Piece, self.record.board(), self.sides)
        return [Size(self.record.size), ToMove(self.mover), *pieces]

    def _decode(self, atoms: list[Any]) -> GameSolution:
        record = self.record
        moves = {
            atom.time: square(atom.row, atom.column, record.size) if type(atom) is Play else PASS
            for atom in atoms
        }
        return GameSolution.model_construct(
            line=record.names(map(moves.__getitem__, sorted(moves)))
        )

    def _encode(self, solution: GameSolution) -> Sequence[clorm.Predicate]:
        return [
            Play(*coordinates(move, self.record.size), time) if move else Pass(time)
            for time, move in enumerate(self.line_of(solution)[: MAX_DEPTH + 1], 1)
        ]
