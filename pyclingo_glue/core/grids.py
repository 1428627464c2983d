"""Reads grids as people type them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.schema import whole_text
from pyclingo_glue.core.text import plural

HOLE = "."
HOLE_MARKS = "._·… "
LONGEST_FOLDED = 36  # one character tells no more symbols apart than the digits and letters
LARGEST_SPREADSHEET = 1000

Rows = dict[int, list[str]]
"""Each row's cells, by the row's place in what was typed, which is where an error points."""

Lines = dict[int, str | list[str]]
"""Likewise each line, as text or as the list that it was typed as."""

Row = TypeVar("Row")

_SEPARATOR = re.compile("[,;\t]")
_BAR = re.compile("[|│]")
_WORD = re.compile(r"[^\s,;|─-╿]+")
_QUOTED = re.compile(r'(?<![^\s,;])"([^\s,;"]*)"(?![^\s,;])')
_RULING = re.compile(r"[-+=|\s─-╿]*|(?=.*--)[-+=|\s.:'*]*")
# Among marks a row of dashes is a row of holes, so a ruling has crossings.
_RULING_AMONG_MARKS = re.compile(r"[-=]*\+[-=+]*|\|?--+(\|--+)+\|?|")
_HEADING_OF_MARKS = re.compile(r"\|*a\|?b\|?c[d-z|]*|\|*[01]\|?[12]\|?[23][\d|]*", re.IGNORECASE)


def read_grid(typed: object, *, square: bool = False, width: int = 0, marks: bool = False) -> Rows:
    """A rectangle from text or from a list of rows: spaced, packed, ruled, or all on one line.

    A known `width` folds one line into rows, and tells headings from cells where both fit.
    With `marks`, as on a game's board, a cell is one character but no digit, and `-` is a hole.
    """
    lines = _lines(typed, marks)
    if marks:
        lines = _rows_of_marks(lines, len(lines) if square else width)
    else:
        lines = _without_rulings(lines)
    if not lines:
        raise InputError("the grid has no rows")
    first = next(iter(lines.values()))
    if len(lines) == 1 and (square or width) and isinstance(first, str):
        return _folded(_cells_of_one_line(first, marks), 0 if square else width)
    if not marks:
        lines = _without_headings(lines, width, square)
    width = len(lines) if square else width or _likely_width(lines, marks)
    rows = {place: _cells(line, width, marks) for place, line in lines.items()}
    _check_shape(rows, width, square)
    return rows


def read_drawing(text: str) -> Rows:
    """A shape whose cells are one character each and stand where they are drawn.

    Rows may be ragged, and a blank may be a cell. The rows are numbered as in the shape.
    """
    if _BAR.search(text) or re.search(r"\n\s*1\D", text):  # a table, or numbered rows
        return dict(enumerate(read_grid(text, marks=True).values()))
    rows = [_QUOTED.sub(r"\1", row) for row in re.split("[\n/]", text)]
    drawn = [place for place, row in enumerate(rows) if row.strip()]
    for above, below in pairwise(drawn):
        if below > above + 1:
            raise InputError("delete this blank line, or write . for a row of gaps", above + 1)
    if _SEPARATOR.search(text):
        fields = [[cell.strip() or HOLE for cell in _SEPARATOR.split(row.rstrip())] for row in rows]
        if all(len(cell) == 1 for row in fields for cell in row):
            return dict(enumerate(fields))
    if any(" " in row.strip() for row in rows) and not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]  # a blank between each two cells
    return {place: list(row.rstrip()) for place, row in enumerate(rows)}


def _lines(typed: object, marks: bool) -> Lines:
    if isinstance(typed, list | tuple):
        return {place: _line(row, place) for place, row in enumerate(typed)}
    if not isinstance(typed, str):
        raise InputError("a grid is a block of text after `|`, or a list of rows")
    lines = re.split("\r\n?|\n", whole_text(typed).removesuffix("\n"))
    parts = typed.strip().split("/")
    if "\n" not in typed.strip() and len(parts) > 1 and _are_alike(parts):
        return {**_on_one_line(parts)}
    columns = 1 + max(line.count("\t") for line in lines)
    if not marks and 1 < len(lines) == columns <= LARGEST_SPREADSHEET:
        # Among as many tabbed cells as there are lines, a blank line is a spreadsheet's empty row.
        empty_row = "\t".join(HOLE * len(lines))
        lines = [line if line.strip() else empty_row for line in lines]
    return dict(enumerate(lines))


def _are_alike(parts: list[str]) -> bool:
    """Whether the slashes between these parts end rows, and do not belong to cells."""
    sizes = {len(_WORD.findall(part)) for part in parts}
    return len({len(part.strip()) for part in parts}) == 1 if sizes == {1} else len(sizes) == 1


def _on_one_line(rows: Sequence[Row]) -> dict[int, Row]:
    """Places below 0 name no line, so errors point at the key, which is where the line stands."""
    return dict(enumerate(rows, -len(rows)))


def _line(row: object, place: int) -> str | list[str]:
    if isinstance(row, str):
        return whole_text(row)
    if isinstance(row, list | tuple) and not any(isinstance(c, list | tuple | dict) for c in row):
        return ["" if cell is None else whole_text(str(cell)) for cell in row]
    raise InputError(f"a row is text or a list of symbols; write {HOLE} for a hole", place)


def _without_rulings(lines: Lines) -> Lines:
    return {
        place: line
        for place, line in lines.items()
        if not (isinstance(line, str) and _RULING.fullmatch(line))
    }


def _without_headings(lines: Lines, width: int, square: bool) -> Lines:
    """Less a first line and a first column that count up, in numbers or in letters."""
    texts = {place: line for place, line in lines.items() if isinstance(line, str)}
    if len(lines) < 4 or len(texts) < len(lines):
        return lines
    (first, top), *rows = ((place, _WORD.findall(line)) for place, line in texts.items())
    size = len(rows) if square else max(len(cells) for _, cells in rows) - 1
    across, down = top[-size:], [cells[0] for _, cells in rows if cells]
    corner = "".join(top[:-size])
    if not (_counts_up(across, size) and _counts_up(down, len(rows))):
        return lines
    if corner.isalnum() or width > size or (corner and not square and not width):
        return lines
    if across == down and corner and not width:
        choice = f"add `order: {size}` if they are headings, or `order: {size + 1}` if clues"
        raise InputError(f"the first row and column count up; {choice}", first)
    return {place: re.sub(r"^\W*\w+[,;\t]?", "", texts[place]) for place, _ in rows}


def _counts_up(words: list[str], length: int) -> bool:
    numbers = [[str(start + step) for step in range(length)] for start in (0, 1)]
    letters = [[chr(ord(start) + step) for step in range(length)] for start in "aA"]
    return length > 0 and words in numbers + letters


def _rows_of_marks(lines: Lines, width: int) -> Lines:
    """The lines that hold cells, without blanks, headings and row numbers."""
    rows = {}
    for place, line in lines.items():
        text = _packed_marks(line, width, place)
        if not (_RULING_AMONG_MARKS.fullmatch(text) or _HEADING_OF_MARKS.fullmatch(text)):
            rows[place] = text
    if any("|" in row for row in rows.values()):  # then dashes without a bar are a ruling too
        rows = {place: row for place, row in rows.items() if row.strip("-=_")}
    return {
        place: row.removeprefix(str(number)).removesuffix(str(number))
        for number, (place, row) in enumerate(rows.items(), 1)
    }


def _packed_marks(line: str | list[str], width: int, place: int) -> str:
    if isinstance(line, str):
        line = _QUOTED.sub(r"\1", line)
        fields = _SEPARATOR.split(line)
        is_heading = _HEADING_OF_MARKS.fullmatch(re.sub(r"[\s,;]", "", line))
        blanks_are_cells = len(fields) == width or not width
        line = fields if blanks_are_cells and not is_heading else [" ".join(fields)]
    text = "".join(field.strip() or HOLE for field in line) if len(line) > 1 else "".join(line)
    text = re.sub("[┌-╋]", "+", text).replace("│", "|").replace("─", "-")
    lone = re.fullmatch(r"[\s\d]*\|( *)[^\s|]( *)\|[\s\d]*", text)
    if lone and abs(len(lone[1]) - len(lone[2])) > 1:  # these bars are a frame
        raise InputError("write - for an empty cell, or a bar between any two cells", place)
    return re.sub(r"[\s,/]", "", text)


def _likely_width(lines: Lines, marks: bool) -> int:
    """The most common number of cells in a line."""
    texts = [line for line in lines.values() if isinstance(line, str)]
    words = [_WORD.findall(line) for line in texts]
    has_a_packed_hole = any(re.search(r"\d[._]$|^[._]+\d|\w\.\.", w) for row in words for w in row)
    is_packed = marks or has_a_packed_hole or all(len(row) < 2 for row in words)
    widths = Counter(_width(line, is_packed) for line in lines.values())
    return widths.most_common(1)[0][0]


def _width(line: str | list[str], is_packed: bool) -> int:
    if isinstance(line, list):
        return len(line)
    line = _QUOTED.sub(r"\1", line)
    words = _WORD.findall(line)
    for fields in (_SEPARATOR.split(line), _BAR.split(line)[1:-1]):
        is_a_table = len(fields) > 1 and [*filter(None, map(str.strip, fields))] == words
        if is_a_table and (not is_packed or all(len(word.strip("_")) < 2 for word in words)):
            return len(fields)
    return len("".join(words)) if is_packed else len(words)


def _cells(line: str | list[str], width: int, marks: bool) -> list[str]:
    if isinstance(line, list):
        return [_cell(text) for text in line]
    if marks:
        return [_cell(mark.replace("-", HOLE)) for mark in _split_marks(line, width)]
    return [_cell(text) for text in _split_words(line, width)]


def _split_marks(line: str, width: int) -> list[str]:
    parts = line.split("|")
    if len(parts) == width + 2 and parts[0] == parts[-1] == "":  # a frame
        parts = parts[1:-1]
    if len(parts) == width > 1 and all(len(part.strip("_")) < 2 for part in parts):
        return [part.strip("_") for part in parts]  # between bars, a blank is a cell
    return list("".join(parts))


def _split_words(line: str, width: int) -> list[str]:
    line = _QUOTED.sub(r"\1", line)
    words = _WORD.findall(line)
    if len(words) == width:
        return words
    # Spreadsheets and tables leave holes blank, and a row may end in its separator.
    fields, barred = _SEPARATOR.split(line), _BAR.split(line)[1:-1]
    if len(fields) == width or (len(fields) == width + 1 and not fields[-1].strip()):
        return fields[:width]
    if len(barred) == width and [*filter(None, map(str.strip, barred))] == words:
        return barred
    # `53. .7. ...` is packed, but `9 10 . .` is a short row and must not become `9 1 0 . .`.
    is_packed = len(set(map(len, words))) == 1 and len("".join(words)) == width
    return list("".join(words)) if is_packed or len(words) == 1 else words


def _cell(text: str) -> str:
    symbol = " ".join(text.split())
    return symbol if symbol.strip(HOLE_MARKS) else HOLE


def _cells_of_one_line(line: str, marks: bool) -> list[str]:
    """A whole grid on one line has a character for each cell, as sudokus are exchanged."""
    if marks:
        return _cells(line, 0, marks)
    if re.search("^ *[,;]|[,;] *[,;]", line):  # some holes are left blank
        line = " ".join(field.strip() or HOLE for field in re.split("[,;]", line))
    words = _WORD.findall(line)
    if len(set(map(len, words))) > 1:
        raise _not_a_square(len("".join(words)))
    return [_cell(character) for character in "".join(words)]


def _folded(cells: list[str], width: int) -> Rows:
    """Rows of that width, or else a square."""
    if not width:
        width = math.isqrt(len(cells))
        if width * width != len(cells) or not 0 < width <= LONGEST_FOLDED:
            raise _not_a_square(len(cells))
    elif len(cells) % width:
        raise InputError(f"one line of {plural(len(cells), 'cell')} makes no rows of {width}")
    return _on_one_line([cells[start : start + width] for start in range(0, len(cells), width)])


def _not_a_square(length: int) -> InputError:
    cause = f"one line of {plural(length, 'character')} is not a square"
    return InputError(f"{cause}; write 81 for order 9, or a row on each line after `|`")


def _check_shape(rows: Rows, width: int, square: bool) -> None:
    widths = Counter(map(len, rows.values()))
    if square and width not in widths:
        width = widths.most_common(1)[0][0]
    for number, (place, cells) in enumerate(rows.items(), 1):
        if len(cells) != width:
            cause = f"row {number} has {plural(len(cells), 'cell')}, not {width}"
            raise InputError(f"{cause}; write {HOLE} for a hole", place)
    if square and width != len(rows):
        size = f"{plural(len(rows), 'row')} of {plural(width, 'cell')}"
        raise InputError(f"the grid is not square: {size}; an empty row needs its {HOLE} too")
