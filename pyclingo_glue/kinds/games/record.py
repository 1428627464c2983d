"""A game so far: its positions and moves, with the colours that the search does without."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.core.text import write_grid
from pyclingo_glue.engines.games.game import Game, Position, rules_of
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.notation import COLUMNS, EMPTY, FIRST, SECOND, Grid


class Record(NamedTuple):
    """Sides are 0 (X, black) and 1 (O, white). `positions` has one more item than `moves`."""

    rules: str
    """The program that the kernel lifts."""
    grid: Grid
    starter: int
    positions: tuple[Position, ...]
    moves: tuple[int, ...] = ()

    @property
    def game(self) -> Game:
        return rules_of(self.rules)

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
    def piece_counts(self) -> list[int]:
        return [pieces.bit_count() for pieces in self.pieces]

    @property
    def move_number(self) -> int:
        """That of the next move, from 1. A pass has none."""
        return 1 + sum(move != PASS for move in self.moves)

    @property
    def legal(self) -> list[int]:
        return self.game.moves(self.position)

    def score(self, side: int) -> int:
        """The result of the finished game, for one side."""
        score = self.game.score(self.position)
        return score if side == self.side else -score

    def before(self, ply: int) -> "Record":
        return self._replace(positions=self.positions[: ply + 1], moves=self.moves[:ply])

    def then(self, *moves: int) -> "Record":
        """The game after more moves. A forced pass may be left out; an illegal move is an error."""
        record = self
        for move in moves:
            if move != PASS and record.legal == [PASS]:
                record = record.then(PASS)
            if move not in record.legal:
                raise record._refusal(move)
            positions = (*record.positions, self.game.play(record.position, move))
            record = record._replace(positions=positions, moves=(*record.moves, move))
        return record

    def _refusal(self, move: int) -> InputError:
        legal = " ".join(self.names(self.legal))
        if not legal:
            why = f"{self.name(move)}, comes after the end of the game"
        elif move == PASS:
            why = f"a pass or a turn left out, is illegal; the legal moves are {legal}"
        else:
            why = f"{self.name(move)}, is illegal; the legal moves are {legal}"
        return InputError(f"move {self.move_number}, {why}")

    def parse_move(self, word: str) -> int:
        """What a word means here. A column that has no legal move stands for its top cell."""
        grid = self.grid
        if not (grid.moves_by_column and word in map(str, range(1, grid.columns + 1))):
            return grid.parse_move(word)
        legal = self.then(PASS).legal if self.legal == [PASS] else self.legal
        cells = [grid.square(row, int(word)) for row in range(1, grid.rows + 1)]
        moves = [cell for cell in cells if cell in legal]
        if len(moves) > 1:
            raise InputError(f"column {word} could be {' or '.join(self.names(moves))}")
        return (moves or cells)[0]

    def name(self, move: int) -> str:
        return "pass" if move == PASS else self.grid.names[move]

    def names(self, moves: Iterable[int]) -> list[str]:
        return [self.name(move) for move in moves]

    def transcript(self) -> str:
        """Without passes and spaces, as databases have it."""
        return "".join(self.name(move) for move in self.moves if move != PASS)

    def board(self, marks: Mapping[int, str] = {}, empty: str = EMPTY) -> list[str]:
        """The rows. `marks` replace what some cells show."""
        first, second = self.pieces
        cells = "".join(
            marks.get(cell, FIRST if cell & first else SECOND if cell & second else empty)
            for cell in self.grid.names
        )
        width = self.grid.columns
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    def text(self, marks: Mapping[int, str] = {}) -> str:
        """The board with headings."""
        rows = ([str(number), *row] for number, row in enumerate(self.board(marks, HOLE), 1))
        return write_grid([["", *COLUMNS[: self.grid.columns]], *rows])
