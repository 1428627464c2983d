"""Tic-tac-toe. The rules are in `encodings/tictactoe/`."""

from typing import Annotated, Literal

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.schema import AnyCase
from pyclingo_glue.kinds.games.board_game import BoardGame
from pyclingo_glue.kinds.games.facts import Piece, ToMove, placed
from pyclingo_glue.kinds.games.record import Record

FLAWS = {
    "out_of_turn": "X moves first, so these marks are out of turn; give `to_move`",
    "two_winners": "both sides have three in a row",
}


class TicTacToe(BoardGame):
    """Three in a row on a1 to c3. X moves first."""

    kind: Literal["tictactoe"] = "tictactoe"
    to_move: Annotated[Literal["x", "o"], AnyCase] | None = None

    sides = ("x", "o")

    def describe(self) -> str:
        return f"tic-tac-toe, {self.mover} to move; a win scores 1"

    def _start(self) -> Record:
        board = self.board or "---\n---\n---"
        if len(board.split()) != 3:
            raise InputError("a tic-tac-toe board has 3 rows of 3 cells", "board")
        turn = [ToMove(self.to_move)] if self.to_move else []
        found = findings("tictactoe/setup.lp", [*placed(Piece, board.split(), self.sides), *turn])
        for [flaw] in found["flaw"]:
            raise InputError(FLAWS[flaw], "board")
        [[side]] = found["turn"]
        return Record.starting(self.kind, board, self.sides.index(side))

    def _sequence_depth(self, options: Options) -> int:
        """Without a depth, whole games."""
        return 9 if self._depth(options) is None else super()._sequence_depth(options)
