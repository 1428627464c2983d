"""Tic-tac-toe. The rules are in `encodings/tictactoe/`."""

from typing import Annotated, Literal

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.schema import AnyCase
from pyclingo_glue.kinds.games.board_game import BoardGame
from pyclingo_glue.kinds.games.game import Position, rules_of
from pyclingo_glue.kinds.games.notation import FIRST, SECOND
from pyclingo_glue.kinds.games.record import Record


class TicTacToe(BoardGame):
    """Three in a row on a1 to c3. X moves first."""

    kind: Literal["tictactoe"] = "tictactoe"
    to_move: Annotated[Literal["x", "o"], AnyCase] | None = None

    sides = ("x", "o")

    def describe(self) -> str:
        return f"tic-tac-toe, {self.sides[self.record.side]} to move; a win scores 1"

    def _start(self) -> Record:
        board = self.board or "---\n---\n---"
        if len(board.split()) != 3:
            raise InputError("a tic-tac-toe board has 3 rows of 3 cells", "board")
        lead = board.count(FIRST) - board.count(SECOND)
        if self.to_move is None and lead not in (0, 1):
            raise InputError(
                "X moves first, so these marks are out of turn; give `to_move`", "board"
            )
        record = Record.starting(board, self.sides.index(self.to_move) if self.to_move else lead)
        alone = (Position(marks, 0) for marks in record.position)
        if self.board and all(rules_of(self.kind, 3).score(position) for position in alone):
            raise InputError("both sides have three in a row", "board")
        return record

    def _sequence_depth(self, options: Options) -> int:
        """Without a depth, whole games."""
        return 9 if self._depth(options) is None else super()._sequence_depth(options)
