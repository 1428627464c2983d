"""A game so far: its positions and moves, with the colours that the search does without."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.engines.games.game import Game, Position, rules_of
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.notation import COLUMNS, EMPTY, FIRST, SECOND, squares, word_of


class Record(NamedTuple):
    """Sides are 0 (X, black) and 1 (O, white). `positions` has one more item than `moves`."""

    kind: str
    size: int
    starter: int
    positions: tuple[Position, ...]
    moves: tuple[int, ...] = ()

    @classmethod
    def starting(cls, kind: str, board: str, side: int = 0) -> "Record":
        words = word_of(board, FIRST), word_of(board, SECOND)
        return cls(kind, len(board.split()), side, (Position(words[side], words[1 - side]),))

    @property
    def game(self) -> Game:
        return rules_of(self.kind, self.size)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def side(self) -> int:
        """Who is to move."""
        return (self.starter + len(self.moves)) % 2

    @property
    def pieces(self) -> tuple[int, int]:
        """By side."""
        return self.position[self.side], self.position[1 - self.side]

    @property
    def legal(self) -> list[int]:
        return self.game.moves(self.position)

    def score(self, side: int) -> int:
        """The result of the finished game, for one side."""
        return self.game.score(self.position) * (1 if side == self.side else -1)

    def before(self, ply: int) -> "Record":
        return self._replace(positions=self.positions[: ply + 1], moves=self.moves[:ply])

    def then(self, *moves: int) -> "Record":
        """The game after more moves. A forced pass may be left out; an illegal move is an error."""
        record = self
        for move in moves:
            if move != PASS and record.legal == [PASS]:
                record = record.then(PASS)
            if move not in (legal := record.legal):
                number = sum(earlier != PASS for earlier in record.moves) + 1
                why = f"is illegal; the legal moves are {' '.join(self.names(legal))}"
                why = why if legal else "comes after the end of the game"
                raise InputError(f"move {number}, {self.name(move)}, {why}")
            positions = (*record.positions, self.game.play(record.position, move))
            record = record._replace(positions=positions, moves=(*record.moves, move))
        return record

    def name(self, move: int) -> str:
        return squares(self.size)[move]

    def names(self, moves: Iterable[int]) -> list[str]:
        return [*map(self.name, moves)]

    def transcript(self) -> str:
        """Without passes and spaces, as databases have it."""
        return "".join(self.name(move) for move in self.moves if move != PASS)

    def board(self, marks: Mapping[int, str] = {}, empty: str = EMPTY) -> list[str]:
        """The rows. `marks` replace what some cells show."""
        first, second = self.pieces
        cells = "".join(
            marks.get(cell, FIRST if cell & first else SECOND if cell & second else empty)
            for cell in squares(self.size)
            if cell != PASS
        )
        return [cells[start : start + self.size] for start in range(0, len(cells), self.size)]

    def text(self, marks: Mapping[int, str] = {}) -> str:
        """The board with headings."""
        rows = (f"{number}{row}" for number, row in enumerate(self.board(marks, "."), 1))
        return "\n".join(map(" ".join, [f" {COLUMNS[: self.size]}", *rows]))
