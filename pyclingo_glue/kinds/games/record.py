"""A game so far: its positions and moves, with the colours that the search does without."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.games.game import Game, Position
from pyclingo_glue.kinds.games.notation import (
    EMPTY,
    FIRST,
    SECOND,
    coordinates,
    square_name,
    word_of,
)
from pyclingo_glue.kinds.games.search import PASS


@dataclass(frozen=True)
class Record:
    """Sides are 0 (X, black) and 1 (O, white). `positions` has one more item than `moves`."""

    size: int
    positions: tuple[Position, ...]
    moves: tuple[int, ...] = ()
    starter: int = 0

    @classmethod
    def starting(cls, board: str, side: int = 0) -> "Record":
        words = word_of(board, FIRST), word_of(board, SECOND)
        return cls(len(board.split()), (Position(words[side], words[1 - side]),), (), side)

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

    def board(self) -> list[str]:
        first, second = self.pieces
        marks = [
            FIRST if first >> cell & 1 else SECOND if second >> cell & 1 else EMPTY
            for cell in range(self.size**2)
        ]
        return ["".join(marks[row * self.size :][: self.size]) for row in range(self.size)]

    def text(self, marks: Mapping[int, str] = {}) -> str:
        """The board with headings. `marks` replace what some cells show."""
        rows = [list(row.replace(EMPTY, ".")) for row in self.board()]
        for move in filter(None, marks):
            row, column = coordinates(move, self.size)
            rows[row - 1][column - 1] = marks[move]
        lines = [f"{number} {' '.join(row)}" for number, row in enumerate(rows, 1)]
        return "\n".join([f"  {' '.join(ascii_lowercase[: self.size])}", *lines])

    def names(self, moves: Iterable[int]) -> list[str]:
        return [square_name(move, self.size) for move in moves]

    def transcript(self) -> str:
        """Without passes and spaces, as databases have it."""
        return "".join(self.names(move for move in self.moves if move != PASS))

    def before(self, ply: int) -> "Record":
        return Record(self.size, self.positions[: ply + 1], self.moves[:ply], self.starter)

    def then(self, game: Game, *moves: int) -> "Record":
        """The game after more moves. A forced pass may be left out; an illegal move is an error."""
        record = self
        for move in moves:
            legal = game.moves(record.position)
            if legal == [PASS] and move != PASS:
                record = record.then(game, PASS)
                legal = game.moves(record.position)
            if move not in legal:
                number = sum(earlier != PASS for earlier in record.moves) + 1
                why = f"is illegal; the legal moves are {' '.join(self.names(legal))}"
                why = why if legal else "comes after the end of the game"
                raise InputError(f"move {number}, {square_name(move, self.size)}, {why}")
            positions = (*record.positions, game.play(record.position, move))
            record = Record(self.size, positions, (*record.moves, move), self.starter)
        return record
