"""The files in which quasigroup completion problems are exchanged."""

import re
from itertools import pairwise

from pyclingo_glue.core.errors import Place
from pyclingo_glue.core.files import Document, Origin, Source, line_at
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.kinds.latin.notation import MAX_ORDER

_DZN_COMMENT = re.compile(r"%.*|/\*[\s\S]*?(?:\*/|\Z)")
_DZN_ORDER = re.compile(r"\b(?:n|order|size)\s*=\s*([0-9]{1,9})\b", re.IGNORECASE)
_DZN_INDEX = re.compile(r"\b([0-9]{1,9})[ \t]*:")
_PLS_ORDER = re.compile(r"\s*order\s+([0-9]{1,9})\b", re.IGNORECASE)
_ENTRY = re.compile(r"\||[^\s,;|]+")


def read_dzn(source: Source) -> Document:
    """MiniZinc data: `N = 3; start = [| 1,0,0 | … |];`, with symbols from 1 and 0 for a hole."""
    text = _DZN_COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), source.text())
    order, start = _DZN_ORDER.search(text), text.find("[")
    if not order or start < 0:
        raise source.error("expected `N = 3;` and an array such as `start = [| 1,0,0 | … |];`", 1)
    if (end := text.find("]", start)) < 0:
        raise source.error(
            "the array is not closed; the file may be cut short", line_at(text, start)
        )
    if (second := text.find("[", end)) >= 0:
        raise source.error("expected one array, and this is a second", line_at(text, second))
    array = _without_indices(source, text[:end], start + 1)
    return _document(source, array, order, start + 1, lowest=1)


def _without_indices(source: Source, text: str, start: int) -> str:
    """MiniZinc may head the columns and the rows: `[| 1: 2: | 1: 1,0 | 2: 0,0 |]`."""
    indices = list(_DZN_INDEX.finditer(text, start))
    for before, index in pairwise(indices):
        if int(index[1]) not in (int(before[1]) + 1, int(indices[0][1])):
            raise source.error("the indices must count up", line_at(text, index.start()))
    return text[:start] + _DZN_INDEX.sub(" ", text[start:])


def read_pls(source: Source) -> Document:
    """The format of lsencode: `order 3`, then the rows, with symbols from 0 and -1 for a hole."""
    text = source.text()
    if not (order := _PLS_ORDER.match(text)):
        raise source.error("expected a first line such as `order 30`", 1)
    return _document(source, text, order, order.end(), lowest=0)


def _document(
    source: Source, text: str, header: re.Match[str], start: int, lowest: int
) -> Document:
    """The grid that the entries from `start` on fill, row by row."""
    order, lines = int(header[1]), dict[Place, int]({(): line_at(text, header.start(1))})
    if not 1 <= order <= MAX_ORDER:
        raise source.error(f"the order must be from 1 to {MAX_ORDER}", lines[()])
    symbols = [str(number) for number in range(lowest, lowest + order)]
    meaning = {str(lowest - 1): HOLE, "_": HOLE, "<>": HOLE} | {text: text for text in symbols}
    cells: list[str] = []
    uneven = None  # the first line on which a row ends out of step
    for line, written in enumerate(text[start:].split("\n"), line_at(text, start)):
        for entry in _ENTRY.finditer(written):
            if entry[0] == "|":
                if len(cells) % order:
                    raise source.error(f"order {order} has rows of {order} entries", line)
            elif entry[0] not in meaning:
                allowed = f"{symbols[0]} to {symbols[-1]}, or {lowest - 1} for a hole"
                raise source.error(f"{entry[0][:40]!r} is no entry; write {allowed}", line)
            elif len(cells) == order * order:
                cause = f"order {order} has {order * order} entries, and here are more"
                raise source.error(cause, uneven or line)
            else:
                lines.setdefault(("grid", len(cells) // order), line)
                cells.append(meaning[entry[0]])
        uneven = uneven or (line if len(cells) % order else None)
    if len(cells) < order * order:
        cause = f"order {order} has {order * order} entries, not {len(cells)}"
        raise source.error(cause, uneven or max(lines.values()))
    grid = [cells[row : row + order] for row in range(0, len(cells), order)]
    return Document({"order": order, "symbols": symbols, "grid": grid}, Origin(source.name, lines))


READERS = {"dzn": read_dzn, "pls": read_pls}
