"""Squares, transcripts and boards, as people write them."""

import functools
import re
from collections.abc import Iterator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.games.search import PASS

FIRST, SECOND, EMPTY = "X", "O", "-"
COLUMNS = "abcdefgh"
_CELLS = dict.fromkeys("xX*●", FIRST) | dict.fromkeys("oO○", SECOND) | dict.fromkeys("-._·", EMPTY)
_PASSES = ("pass", "pa", "ps", "--")
# A square's row is one digit, so that the number of the next move may follow it directly.
_TOKEN = re.compile(
    rf"(?P<move>{'|'.join(_PASSES)}|[a-z]\d(?!\d(?!\d{{0,3}}[.)])))"
    r"|\d{1,3}(?:[.):]+|(?=\s*(?:[a-z]|--)))|[\s,;.\-]+|(?P<stray>\S{1,12})",
    re.IGNORECASE,
)
_HEADING_OR_RULING = re.compile(r"\|*a\|?b\|?c[d-h|]*|[-=]*\+[-=+]*|\|?--+(\|--+)+\|?|", re.I)


@functools.cache
def squares(size: int) -> dict[int, str]:
    """The name of every move. A cell is one bit, in reading order."""
    names = (f"{column}{row}" for row in range(1, size + 1) for column in COLUMNS[:size])
    return {PASS: "pass"} | {1 << cell: name for cell, name in enumerate(names)}


def coordinates(move: int, size: int) -> tuple[int, int]:
    """Row and column, from 1."""
    row, column = divmod(move.bit_length() - 1, size)
    return row + 1, column + 1


def square(row: int, column: int, size: int) -> int:
    return 1 << (row - 1) * size + column - 1


def word_of(board: str, mark: str) -> int:
    return sum(1 << place for place, cell in enumerate("".join(board.split())) if cell == mark)


def parse_move(word: str, size: int) -> int:
    word = word.strip().casefold()
    if word in _PASSES:
        return PASS
    if word in squares(size).values():
        return square(int(word[1]), COLUMNS.index(word[0]) + 1, size)
    last = f"{COLUMNS[size - 1]}{size}"
    raise InputError(f"{word[:12]!r} is not a square; write a1 to {last}, or pass")


def transcript_words(text: str) -> Iterator[tuple[str, int]]:
    """What should be moves, each with its line from 0. Spaces and move numbers are passed over."""
    if re.search(r"\d", text) and not re.search("[a-z]|--", text, re.IGNORECASE):
        yield text.split()[0], 0  # these numbers can only be meant as moves
    for line, row in enumerate(text.splitlines()):
        for token in _TOKEN.finditer(row):
            if word := token["move"] or token["stray"]:
                yield word, line


def parse_board(written: object) -> str:
    """Rows of X, O and -, from rows or one long line, with or without headings and rulings."""
    rows = _drawn_rows(written.splitlines() if isinstance(written, str) else written)
    cells = ""
    for number, (line, drawn) in enumerate(rows.items(), 1):
        parts = drawn.removeprefix(str(number)).removesuffix(str(number)).split("|")
        if len(parts) == len(rows) + 2 and parts[0] == parts[-1] == "":  # a frame
            parts = parts[1:-1]
        if len(parts) == len(rows) > 1 and all(len(part.strip("_")) < 2 for part in parts):
            parts = [part.strip("_") or EMPTY for part in parts]  # between bars, a blank is a cell
        row = "".join(parts)
        if stray := next((mark for mark in row if mark not in _CELLS), None):
            raise InputError(f"{stray!r} is not a piece; write X, O, or - for an empty cell", line)
        if len(rows) not in (1, len(row)):
            cause = f"this row has {plural(len(row), 'cell')}, but there are {len(rows)} rows"
            raise InputError(cause, line)
        cells += "".join(_CELLS[mark] for mark in row)
    size = round(len(cells) ** 0.5)
    if not cells or len(cells) != size * size:
        raise InputError(f"a board with {plural(len(cells), 'cell')} is not square")
    return "\n".join(cells[start : start + size] for start in range(0, len(cells), size))


def _item(cell: object) -> str:
    return ("" if cell is None else str(cell).strip()) or EMPTY


def _drawn_rows(lines: object) -> dict[int, str]:
    """By line: the rows that hold cells, without spaces."""
    if not isinstance(lines, list | tuple):
        raise InputError("write the board as rows of X, O and -")
    rows = {}
    for line, items in enumerate(lines):
        if not isinstance(items, list | tuple):
            fields = re.split("[,\t]", str(items))
            items = fields if len(fields) == len(lines) > 1 else [items]
        text = "".join(_item(item) if len(items) > 1 else str(item) for item in items)
        text = re.sub("[┌-╋]", "+", text).replace("│", "|").replace("─", "-")
        lone = re.fullmatch(r"[\s\d]*\|( *)[^\s|]( *)\|[\s\d]*", text)
        if lone and abs(len(lone[1]) - len(lone[2])) > 1:  # these bars are a frame
            raise InputError("write - for an empty cell, or a bar between any two cells", line)
        text = re.sub(r"[\s,/]", "", text)
        if not _HEADING_OR_RULING.fullmatch(text):
            rows[line] = text
    if any("|" in row for row in rows.values()):  # then dashes without a bar are a ruling too
        return {line: row for line, row in rows.items() if row.strip("-=_")}
    return rows
