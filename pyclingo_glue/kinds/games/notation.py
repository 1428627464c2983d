"""Squares, transcripts and boards, as people write them."""

import re
from collections.abc import Iterator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.games.search import PASS

FIRST, SECOND, EMPTY = "X", "O", "-"
_CELLS = dict.fromkeys("xX*●", FIRST) | dict.fromkeys("oO○", SECOND) | dict.fromkeys("-._·", EMPTY)
# A square's row is one digit, so that the number of the next move may follow it directly.
_TOKEN = re.compile(
    r"(?P<move>pass|pa|ps|--|[a-z]\d(?!\d(?!\d*[.)])))"
    r"|\d+(?:[.):]+|(?=\s*(?:[a-z]|--)))|[\s,;.\-]+|(?P<stray>\S{1,12})",
    re.IGNORECASE,
)


def square_name(move: int, size: int) -> str:
    row, column = coordinates(move, size)
    return "pass" if move == PASS else f"{chr(ord('a') + column - 1)}{row}"


def coordinates(move: int, size: int) -> tuple[int, int]:
    """Row and column, from 1."""
    row, column = divmod(move.bit_length() - 1, size)
    return row + 1, column + 1


def square(row: int, column: int, size: int) -> int:
    return 1 << (row - 1) * size + column - 1


def parse_move(word: str, size: int) -> int:
    word = word.strip().casefold()
    if word in ("pass", "pa", "ps", "--"):
        return PASS
    if re.fullmatch("[a-z][1-9]", word):
        row, column = int(word[1]), ord(word[0]) - ord("a") + 1
        if row <= size and column <= size:
            return square(row, column, size)
    last = square_name(square(size, size, size), size)
    raise InputError(f"{word[:12]!r} is not a square; write a1 to {last}, or pass")


def parse_transcript(text: str, size: int) -> Iterator[tuple[int, int]]:
    """Each move with its line, from 0. Case, spaces and move numbers make no difference."""
    for line, row in enumerate(text.splitlines()):
        for token in _TOKEN.finditer(row):
            try:
                if word := token["move"] or token["stray"]:
                    yield parse_move(word, size), line
            except InputError as error:
                raise InputError(error.cause, line) from None


def parse_board(written: object) -> str:
    """Rows of X, O and -, from rows or one long line, with or without spaces and headings."""
    lines = written.splitlines() if isinstance(written, str) else written
    if not isinstance(lines, list | tuple):
        raise InputError("write the board as rows of X, O and -")
    rows: dict[int, str] = {}
    for line, items in enumerate(lines):
        text = "".join(map(str, items)) if isinstance(items, list | tuple) else str(items)
        text = re.sub(r"[\s,|]", "", text)
        if re.fullmatch(r"(abc[d-h]*|-*\+[-+]*)?", text, re.IGNORECASE):  # headings and rulings
            continue
        heading = str(len(rows) + 1)
        text = text.removeprefix(heading).removesuffix(heading)
        if stray := next((mark for mark in text if mark not in _CELLS), None):
            raise InputError(f"{stray!r} is not a piece; write X, O, or - for an empty cell", line)
        rows[line] = "".join(_CELLS[mark] for mark in text)
    cells = "".join(rows.values())
    size = round(len(cells) ** 0.5) if len(rows) == 1 else len(rows)
    for line, row in rows.items():
        if len(rows) > 1 and len(row) != size:
            raise InputError(f"this row has {len(row)} cells, but there are {size} rows", line)
    if not cells or len(cells) != size * size:
        raise InputError(f"{len(cells)} cells do not make a square board")
    return "\n".join(cells[start : start + size] for start in range(0, len(cells), size))


def word_of(board: str, mark: str) -> int:
    return sum(1 << place for place, cell in enumerate("".join(board.split())) if cell == mark)
