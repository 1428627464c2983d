"""Grids as people type them, and as we print them."""

import math
import re
from collections import Counter
from collections.abc import Container, Sequence
from typing import Any

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.schema import whole_text
from pyclingo_glue.core.text import plural

HOLE = "."
HOLE_MARKS = "._·… "
MAX_ORDER = 256

Grid = tuple[tuple[str, ...], ...]
Rows = dict[int, list[str]]
"""Each row's cells, by the row's place in what was typed, which is where an error points."""

_RULE = re.compile(r"[-+=|\s─-╿]*|(?=.*--)[-+=|\s.:'*]*")
_CELL = re.compile(r"[^\s,;|─-╿]+")


def read_rows(typed: Any, order: int = 0) -> Rows:
    """A square from text or from a list of rows: spaced, packed, ruled, or all on one line.

    An `order` tells headings from clues, where both fit.
    """
    lines = _lines(typed) if isinstance(typed, str) else typed
    if not isinstance(lines, list | tuple):
        raise InputError("a grid is a block of text after `|`, or a list of rows")
    kept = {
        place: line
        for place, line in enumerate(lines)
        if not (isinstance(line, str) and _RULE.fullmatch(line))
    }
    if not kept:
        raise InputError("the grid has no rows; a puzzle without clues needs only `order: 5`")
    if len(kept) > MAX_ORDER + 1:  # one may be a heading
        raise InputError(f"the grid has {len(kept):,} rows; the largest order is {MAX_ORDER}")
    if len(kept) == 1 and isinstance(line := next(iter(kept.values())), str):
        return _folded(line)
    kept = _without_headings(kept, order)
    rows = {place: _cells(line, len(kept), place) for place, line in kept.items()}
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    width = len(rows) if any(len(cells) == len(rows) for cells in rows.values()) else width
    for number, (place, cells) in enumerate(rows.items(), 1):
        if len(cells) != width:
            cause = f"row {number} has {plural(len(cells), 'cell')}, not {width}"
            raise InputError(f"{cause}; write {HOLE} for a hole", place)
    if width != len(rows):
        size = f"{plural(len(rows), 'row')} of {plural(width, 'cell')}"
        raise InputError(f"the grid is not square: {size}; an empty row needs its {HOLE} too")
    return rows


def _lines(text: str) -> list[str]:
    """Among as many tabbed cells as there are lines, a blank line is a spreadsheet's empty row."""
    lines = whole_text(text).removesuffix("\n").split("\n")
    if 1 < len(lines) == 1 + max(line.count("\t") for line in lines) <= MAX_ORDER:
        return [line if line.strip() else HOLE * len(lines) for line in lines]
    return lines


def _without_headings(lines: dict[int, Any], order: int) -> dict[int, Any]:
    """Less a first line and a first column that count up, in numbers or in letters."""
    size = len(lines) - 1
    if size < 3 or not all(isinstance(line, str) for line in lines.values()):
        return lines
    (first, top), *rows = ((place, _CELL.findall(line)) for place, line in lines.items())
    across, down = top[-size:], [cells[0] for _, cells in rows if cells]
    counts = [[str(start + i) for i in range(size)] for start in (0, 1)]
    counts += [[chr(ord(start) + i) for i in range(size)] for start in "aA"]
    corner = "".join(top[:-size])
    if across not in counts or down not in counts or corner.isalnum() or order > size:
        return lines
    if across == down and corner and not order:
        choice = f"add `order: {size}` if they are headings, or `order: {size + 1}` if clues"
        raise InputError(f"the first row and column count up; {choice}", first)
    return {place: re.sub(r"^\W*\w+[,;\t]?", "", lines[place]) for place, _ in rows}


def _cells(line: Any, order: int, place: int) -> list[str]:
    if isinstance(line, str):
        return [_cell(text) for text in _split(whole_text(line), order)]
    if isinstance(line, list | tuple) and not any(isinstance(c, list | tuple | dict) for c in line):
        return [_cell("" if cell is None else whole_text(str(cell))) for cell in line]
    raise InputError(f"a row is text or a list of symbols; write {HOLE} for a hole", place)


def _split(line: str, order: int) -> list[str]:
    line = re.sub(r'(?<![^\s,;])"([^\s,;"]*)"(?![^\s,;])', r"\1", line)
    groups = _CELL.findall(line)
    if len(groups) == order:
        return groups
    # Spreadsheets and tables leave holes blank, and a row may end in its separator.
    fields, barred = re.split("[,;\t]", line), re.split("[|│]", line)[1:-1]
    if len(fields) == order or (len(fields) == order + 1 and not fields[-1].strip()):
        return fields[:order]
    if len(barred) == order and [*filter(None, map(str.strip, barred))] == groups:
        return barred
    # `53. .7. ...` is packed, but `9 10 . .` is a short row and must not become `9 1 0 . .`.
    is_packed = len(set(map(len, groups))) == 1 and len("".join(groups)) == order
    return list("".join(groups)) if is_packed or len(groups) == 1 else groups


def _cell(text: str) -> str:
    symbol = " ".join(text.split())
    return symbol if symbol.strip(HOLE_MARKS) else HOLE


def _folded(line: str) -> Rows:
    """A whole square on one line, as sudokus are exchanged."""
    if re.search("^ *[,;]|[,;] *[,;]", line):  # some holes are left blank
        line = " ".join(field.strip() or HOLE for field in re.split("[,;]", line))
    groups = _CELL.findall(whole_text(line))
    cells = [_cell(text) for text in "".join(groups)]
    order = math.isqrt(len(cells))
    if order * order != len(cells) or not 0 < order <= 36 or len(set(map(len, groups))) > 1:
        cause = f"one line of {plural(len(cells), 'character')} is not a square"
        raise InputError(f"{cause}; write 81 for order 9, or a row on each line after `grid: |`")
    # Places below 0 name no line, so errors point at the key, which is where the line stands.
    return {row - order: cells[row * order : (row + 1) * order] for row in range(order)}


def write_rows(
    grid: Sequence[Sequence[str]],
    boxes: tuple[int, int] | None = None,
    marked: Container[tuple[int, int]] = (),
) -> str:
    """Aligned text that `read_rows` reads back. Marked cells, counted from 1, get brackets."""
    height, width = boxes or (len(grid), len(grid))
    room = max(len(cell) for row in grid for cell in row)
    lines = []
    for r, row in enumerate(grid, 1):
        cells = [cell.rjust(room) for cell in row]
        if marked:
            cells = [f"[{x}]" if (r, c) in marked else f" {x} " for c, x in enumerate(cells, 1)]
        groups = [" ".join(cells[start : start + width]) for start in range(0, len(row), width)]
        lines.append(" | ".join(groups).rstrip())
        if r % height == 0 and r < len(grid):
            lines.append("-+-".join("-" * len(group) for group in groups))
    return "\n".join(lines)


def as_yaml(grid: Grid) -> str | list[list[str]]:
    """A block of text, unless a symbol would not survive it."""
    if len(grid) > 1 and all(cell.isalnum() or cell == HOLE for row in grid for cell in row):
        return write_rows(grid) + "\n"
    return [list(row) for row in grid]
