"""The signs that are drawn between the cells of a grid, as in a futoshiki."""

import re
from bisect import bisect_right

from pyclingo_glue.core.errors import InputError

Sign = tuple[int, int, str, int, int]
"""A row and a column, `<` or `>`, and the row and the column of the next cell."""

_SIGNS = "<>^vV∧\N{LOGICAL OR}"
_SIGN = re.compile(f"[{_SIGNS}]")
_FIRST_IS_LESS = "<^∧"
_CELL_AMONG_SIGNS = re.compile(rf"\d+|[^\s,;|+=\-─-╿{_SIGNS}]")


def take_signs(typed: object) -> tuple[object, list[Sign]]:
    """A grid without the `<`, `>`, `^` and `v` that are drawn between its cells, and those signs.

    Each points at the smaller cell, and one between two rows belongs to the nearest column.
    """
    written = typed if isinstance(typed, list | tuple) else str(typed or "").split("\n")
    lines = [line.expandtabs() for line in written if isinstance(line, str)]
    if len(lines) < len(written) or not any(_SIGN.search(line) for line in lines):
        return typed, []
    cells = {place: [*_CELL_AMONG_SIGNS.finditer(line)] for place, line in enumerate(lines)}
    rows = [place for place in cells if cells[place]]
    signs: list[Sign] = []
    for place, line in enumerate(lines):
        row = bisect_right(rows, place)  # this one, or the one above
        for sign in _SIGN.finditer(line):
            relation = "<" if sign[0] in _FIRST_IS_LESS else ">"
            if cells[place] and sign[0] in "<>":
                column = sum(cell.start() < sign.start() for cell in cells[place])
                if 0 < column < len(cells[place]):
                    signs.append((row, column, relation, row, column + 1))
                    continue
            elif not cells[place] and sign[0] not in "<>" and 0 < row < len(rows):
                above, below = (_column_at(sign, cells[at]) for at in rows[row - 1 : row + 1])
                if above and above == below:
                    signs.append((row, above, relation, row + 1, above))
                    continue
            hint = "put < or > between two cells of a row, and ^ or v right between two of a column"
            raise InputError(f"this {sign[0]} stands between no two cells; {hint}", place)
    return "\n".join(" ".join(cell[0] for cell in row) for row in cells.values()), signs


def _column_at(sign: re.Match[str], cells: list[re.Match[str]]) -> int | None:
    """The one cell that is nearest, and at most a character off; from 1."""
    at = sign.start()
    distances = [max(cell.start() - at, at - cell.end() + 1, 0) for cell in cells]
    nearest = min(distances)
    return distances.index(nearest) + 1 if nearest < 2 and distances.count(nearest) == 1 else None
