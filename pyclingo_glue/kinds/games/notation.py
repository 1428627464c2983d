"""Squares, transcripts and boards, as people write them."""

import functools
import re
from collections.abc import Iterator, Mapping
from string import ascii_lowercase
from typing import NamedTuple

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import HOLE, read_grid
from pyclingo_glue.engines.games.search import PASS

FIRST, SECOND, EMPTY = "X", "O", "-"
MARKS = dict.fromkeys("xX*●", FIRST) | dict.fromkeys("oO○", SECOND) | {HOLE: EMPTY}
COLUMNS = [first + last for first in ("", "a", "b") for last in ascii_lowercase]
_PASSES = ("pass", "pa", "ps", "--")
_MOVE_NUMBER = r"\d{1,3}(?:[.):]+|(?=\s*(?:[a-z]|--)))"
_GAP = r"[\s,;.\-]+"


class Grid(NamedTuple):
    """A board's shape. A cell is one bit, in reading order; rows and columns count from 1."""

    rows: int
    columns: int
    moves_by_column: bool = False
    """Whether a column's number stands for the legal move in it."""

    @property
    def names(self) -> Mapping[int, str]:
        """The name of every cell."""
        return _cell_names(self.rows, self.columns)

    def square(self, row: int, column: int) -> int:
        return 1 << (row - 1) * self.columns + column - 1

    def coordinates(self, move: int) -> tuple[int, int]:
        row, column = divmod(move.bit_length() - 1, self.columns)
        return row + 1, column + 1

    def parse_move(self, word: str) -> int:
        word = word.strip().casefold()
        if word in _PASSES:
            return PASS
        for cell, name in self.names.items():
            if name == word:
                return cell
        last = self.names[self.square(self.rows, self.columns)]
        other = f"a column from 1 to {self.columns}" if self.moves_by_column else "pass"
        raise InputError(f"{word[:12]!r} is not a square; write a1 to {last}, or {other}")

    def words(self, transcript: str) -> Iterator[tuple[str, int]]:
        """What should be moves, each with its line from 0, without spaces and move numbers."""
        has_squares = re.search("[a-z]|--", transcript, re.IGNORECASE)
        if has_squares:
            tokens = f"(?P<move>{'|'.join(_PASSES)}|{self._square_pattern()})|{_MOVE_NUMBER}"
        elif self.moves_by_column:
            column = r"\d" if self.columns < 10 else r"\d+"
            tokens = rf"\b\d{{1,2}}[.):](?=\s)|(?P<move>{column})"
        else:  # these numbers can only be meant as moves, and will be refused
            tokens = r"(?P<move>\d+)"
        for line, row in enumerate(transcript.splitlines()):
            for token in re.finditer(rf"{tokens}|{_GAP}|(?P<stray>\S{{1,12}})", row, re.IGNORECASE):
                if word := token["move"] or token["stray"]:
                    yield word, line

    def _square_pattern(self) -> str:
        column = "[a-z]" if self.columns <= len(ascii_lowercase) else "[a-z]{1,2}"
        if self.rows >= 10:
            return rf"{column}\d+"
        # The row is one digit, so the number of the next move may follow it directly.
        return rf"{column}\d(?!\d(?!\d{{0,3}}[.)]))"


@functools.cache
def _cell_names(rows: int, columns: int) -> dict[int, str]:
    names = (f"{column}{row}" for row in range(1, rows + 1) for column in COLUMNS[:columns])
    return {1 << cell: name for cell, name in enumerate(names)}


def parse_board(written: object, marks: Mapping[str, str] = MARKS, width: int | None = None) -> str:
    """Rows of X, O and -. The board is square, or else `width` cells wide; 0 for any width."""
    rows = read_grid(written, square=width is None, width=width or 0, marks=True)
    for place, cells in rows.items():
        for cell in cells:
            if cell not in marks:
                cause = f"{cell!r} is not a piece; write X, O, or - for an empty cell"
                raise InputError(cause, place)
    return "\n".join("".join(marks[cell] for cell in cells) for cells in rows.values())
