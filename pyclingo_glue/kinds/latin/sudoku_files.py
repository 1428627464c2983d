"""The files in which sudokus are exchanged: a line for each, a table, or grids of nine lines."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import HOLE

SIDE = 9
LONGEST_BLOCK = 1000 * SIDE
FEWEST_CLUES = 17  # no sudoku with fewer has one solution
ORDERS = {order * order: order for order in (4, 6, 8, 9)}
"""By the length of a line."""
LAYOUTS = "a sudoku stands on one line, or on nine; write other grids in YAML"

_HOLES = "0.*xX?_·-"
_AS_DOTS = str.maketrans(dict.fromkeys(_HOLES, HOLE))
_CELL = f"[1-9{re.escape(_HOLES)}]"
_CELLS = re.compile(f"{_CELL}+")
_SEPARATORS = re.compile(r"""[\s,;:|!"'\[\]│┃║]+""")
_RULING = re.compile(r"(?=.*(?:--|==|\+|[─━═]))[-+=*|!:.,;'\"\s─-╿]*")
_COMMENT = re.compile(r"\s*\"?(?:#(?!\d+[,;:\t])|//|%)")
_SECTION = re.compile(r"\[(Puzzle|State|Solution|PencilMarks|Colou?rs)\]", re.IGNORECASE)
_LONG_RUN = re.compile(r"(?=[^\s,;]*[1-9])[\d.*xX_·-]{20}")
_ROUNDED = re.compile(r"\d[.,]\d+E\+[678]\d", re.IGNORECASE)
_HEADER = re.compile(r"[;\t]|,\S|, *solution|^(?:puzzle|quiz|sudoku)(?:z?e?s)?$|^\[", re.IGNORECASE)
_SOKOBAN_ROW = re.compile(r"(?=.*#.*[@+$pPbB].*#)[#@+$*.pPbB\d|()\s_-]+")


class Written(NamedTuple):
    """The cells row by row, with a dot for each hole."""

    line: int
    cells: str
    solution: str = ""
    title: str = ""


class _Row(NamedTuple):
    line: int
    cells: str
    hole: str
    """A dash or a comma, if its holes are dashes or left blank. Such marks also make rulings."""
    fault: InputError | None = None

    @property
    def may_be_spacer(self) -> bool:
        return self.cells in (HOLE * SIDE, "123456789", f"{HOLE}12345678")


def is_sudoku(text: str) -> bool:
    """Whether the start of a text has a sudoku, even a broken one, and no Sokoban level."""
    lines = text.splitlines()
    if any(_SOKOBAN_ROW.fullmatch(line) for line in lines):
        return False
    has_cells = any(_LONG_RUN.search(x) or _is_row(x) or _has_blank_holes(x) for x in lines)
    return has_cells or any(isinstance(each, Written) for each in read(lines, ""))


def read(lines: Iterable[str], file: str) -> Iterator[Written | InputError]:
    """It keeps at most a thousand grids in memory."""
    block, is_skipping = _Block(file), False
    for number, line in enumerate(lines, 1):
        line = line.strip("\N{BYTE ORDER MARK} \r\n").replace("\N{HORIZONTAL ELLIPSIS}", "...")
        if section := _SECTION.fullmatch(line):
            is_skipping = section[1].casefold() != "puzzle"
        found: Written | InputError | None
        if is_skipping:
            continue
        if len(line) == SIDE * SIDE and _CELLS.fullmatch(line) and line.strip("-*_"):
            found = Written(number, line.translate(_AS_DOTS))  # by far the commonest
        elif _COMMENT.match(line) or line.startswith("```"):
            continue
        elif row := _row(line, number):
            yield from block.add(row)
            continue
        elif not line.strip():
            yield from block.pause()
            continue
        elif _RULING.fullmatch(line):
            continue
        else:
            found = _one_line(line, number, file)
            if isinstance(found, InputError) and _is_broken_row(line):
                yield from block.add(_Row(number, "", "", found))
                continue
        yield from block.end()
        title, block.title = block.title, _title(line) if found is None else ""
        if found:
            yield found._replace(title=title) if title and isinstance(found, Written) else found
    yield from block.end()


class _Block:
    """Rows that follow one another. Only its end shows where its grids begin."""

    def __init__(self, file: str) -> None:
        self.title, self._file = "", file
        self._seen: list[_Row] = []

    def add(self, row: _Row) -> Iterator[Written | InputError]:
        self._seen.append(row)
        # Here a grid ends, whether or not each has a spacer.
        if len(self._seen) >= LONGEST_BLOCK and len(self._rows()) % (SIDE * (SIDE + 1)) == 0:
            yield from self.end()

    def pause(self) -> Iterator[Written | InputError]:
        """A blank line may part the bands of a grid, or all of its rows, but no others."""
        rows = self._rows()
        if len(rows) < 2 or rows[-1].line > rows[-2].line + 1:
            is_over = not rows or (len(rows) % SIDE == 0 and not rows[0].may_be_spacer)
        else:
            is_over = len(rows) % SIDE not in (3, 6)
        if is_over:
            yield from self.end()

    def end(self) -> Iterator[Written | InputError]:
        if not self._seen:
            return
        rows, self._seen = _without_spacers(self._rows()), []
        if len(rows) < SIDE and all(row.may_be_spacer for row in rows):
            return
        title, self.title = self.title, ""
        if len(rows) % SIDE:
            cause = f"this grid has only {len(rows)} of its {SIDE} rows"
            if len(rows) > SIDE:
                cause = f"these {len(rows)} rows make no grids of {SIDE}; part them by blank lines"
            faults = (row.fault for row in rows if row.fault)
            yield next(faults, InputError(cause, file=self._file, line=rows[0].line))
            return
        for grid in (rows[start : start + SIDE] for start in range(0, len(rows), SIDE)):
            written = Written(grid[0].line, "".join(row.cells for row in grid), "", title)
            yield next((row.fault for row in grid if row.fault), written)
            title = ""

    def _rows(self) -> list[_Row]:
        """Only dashes, or only commas, are a row where other rows have such holes."""
        holes = {"", *(row.hole for row in self._seen if row.cells.strip(HOLE))}
        return [row for row in self._seen if row.hole in holes]


def _without_spacers(rows: list[_Row]) -> list[_Row]:
    """Less a heading or an empty row before each grid, or after each, if just one reading fits."""
    readings = []
    for first in 0, SIDE:
        spacers = rows[first :: SIDE + 1]
        others = [row for place, row in enumerate(rows) if place % (SIDE + 1) != first]
        # Above a whole grid, what looked like a broken row is a title, such as `No. 12345`.
        are_spacers = all(row.may_be_spacer or (row.fault and not first) for row in spacers)
        if spacers and are_spacers and len(others) % SIDE == 0:
            readings.append(others)
    return readings[0] if len(readings) == 1 else rows


def _row(line: str, number: int) -> _Row | None:
    fields = [field.strip(' "') for field in re.split("[,;\t]", line)]
    barred = [field.strip() for field in re.split("[|│┃║]", line)[1:-1]]
    for cells in fields, barred:
        if len(cells) == SIDE and "" in cells and all(len(cell) < 2 for cell in cells):
            packed, hole = "".join(cell or HOLE for cell in cells), ","
            break
    else:
        packed = _SEPARATORS.sub("", line)
        hole = "-" if "-" in packed else ""
    if len(packed) == SIDE and _CELLS.fullmatch(packed):
        return _Row(number, packed.translate(_AS_DOTS), hole)
    return None


def _is_row(line: str) -> bool:
    return (row := _row(line, 0)) is not None and bool(row.cells.strip(HOLE))


def _is_broken_row(line: str) -> bool:
    """About as long as a row, and nearly all cells."""
    packed = _SEPARATORS.sub("", line)
    strangers = len(_CELLS.sub("", packed))
    is_number = len(packed) < SIDE - 2 or re.fullmatch(r"\d{4}-\d\d-\d\d", packed)
    return not is_number and len(packed) <= SIDE + 3 and strangers <= 2


def _one_line(line: str, number: int, file: str) -> Written | InputError | None:
    """A puzzle, perhaps with its solution and other columns. None for a title or a header."""
    if _LONG_RUN.search(before_comment := line.partition("#")[0]):
        line = before_comment
    fields, packed = _SEPARATORS.split(line), _SEPARATORS.sub("", line)
    grids = [field for field in fields if len(field) in ORDERS and _CELLS.fullmatch(field)]
    has_blank_holes = not grids and _has_blank_holes(line)
    if not grids and len(packed) in ORDERS and _CELLS.fullmatch(packed):
        grids, fields = [packed], []
    longest = max(map(len, grids), default=0)
    grids = [grid.translate(_AS_DOTS) for grid in grids if len(grid) == longest]
    strays = [f for f in fields if _LONG_RUN.search(f) and f.translate(_AS_DOTS) not in grids]
    if _ROUNDED.search(line):
        cause = "a spreadsheet has rounded this sudoku to a number; import the column as text"
    elif has_blank_holes:
        cause = f"blanks are no cells; write {HOLE} or 0 for each hole"
    elif strays:
        cause = _fault_of(strays[0], SIDE * SIDE)
    elif len(grids) > 2 or (len(grids) == 2 and all(HOLE in grid for grid in grids)):
        cause = "expected one sudoku on a line, and perhaps its solution, which has no holes"
    elif grids and _digits(packed) - _digits("".join(grids)) >= SIDE * SIDE // 2:
        cause = "beside the sudoku stands a long number that is no solution of plain digits"
    elif grids:
        puzzle, *solution = sorted(grids, key=lambda grid: HOLE not in grid)
        return Written(number, puzzle, "".join(solution))
    elif _is_broken_row(line):
        cause = _fault_of(packed, SIDE)
    elif _is_broken_line(line, packed):
        cause = _fault_of(packed, SIDE * SIDE)
    else:
        return None
    return InputError(cause, file=file, line=number)


def _has_blank_holes(line: str) -> bool:
    """Only the clues of a sudoku of order 9, and blanks that do not merely part equal groups."""
    words = line.split()
    if not re.fullmatch("[1-9 ]+", line) or not {"8", "9"} & set(line):
        return False
    is_uneven = len(set(map(len, words))) > 1 or "  " in line
    return is_uneven and FEWEST_CLUES <= len("".join(words)) < SIDE * SIDE


def _is_broken_line(line: str, packed: str) -> bool:
    """One word with as many digits as a sudoku has clues, or many cells and little else."""
    if any(_digits(word) >= FEWEST_CLUES for word in _SEPARATORS.split(line)):
        return True
    return len(packed) > SIDE + 3 and len(_CELLS.sub("", packed)) <= len(packed) // 8


def _digits(text: str) -> int:
    return sum(character.isdigit() and character != "0" for character in text)


def _fault_of(text: str, length: int) -> str:
    if strangers := _CELLS.sub("", text):
        return f"{strangers[0]!r} is no cell of a sudoku; write 1 to 9, or {HOLE} for a hole"
    whole = "row" if length == SIDE else "sudoku"
    cause = f"here are {len(text)} cells, and a {whole} has {length}"
    if text.isdecimal() and "0" in text and text[0] != "0" and len(text) < length:
        return f"{cause}; a spreadsheet may have dropped the zeros in front"
    return cause


def _title(line: str) -> str:
    """The header of a table, and the name of a section, are none."""
    title = line.strip(' \t,;"')
    return "" if _HEADER.search(title) else title
