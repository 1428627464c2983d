"""The built-in pieces of `sets.lp`, by the names that people give them."""

import functools
from collections import defaultdict
from typing import Any, NamedTuple

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.findings import findings_of
from pyclingo_glue.core.program import Program
from pyclingo_glue.kinds.packing import figures


class PieceSet(NamedTuple):
    shape: str
    drawings: dict[str, str]


@functools.cache
def piece_sets(encodings: Encodings) -> dict[str, PieceSet]:
    found = findings_of(Program(["packing/sets.lp"], shown=["set/3", "part/6"], files=encodings))
    cells = defaultdict[str, defaultdict[str, list[figures.Cell]]](lambda: defaultdict(list))
    for set_name, _, name, layer, row, column in found["part"]:
        cells[set_name][name].append((layer, row, column))
    return {
        title: PieceSet(shape, {n: figures.filled(c, shape) for n, c in cells[title].items()})
        for _, title, shape in found["set"]
    }


def with_drawings(pieces: Any, shape: str, encodings: Encodings) -> Any:
    """A set's name, or a list of the names of built-in pieces, as a mapping to their drawings."""
    if not isinstance(pieces, str | list | tuple):
        return pieces
    sets = piece_sets(encodings)
    usable = [each.drawings for each in sets.values() if _suits(each, shape)]
    if isinstance(pieces, str):
        if (chosen := sets.get(pieces.strip().casefold())) is None:
            raise InputError(f"there is no set {pieces[:40]!r}; {suggestion(pieces, sets)}")
        if not _suits(chosen, shape):
            raise InputError(f"these pieces are made of {chosen.shape}s, not of {shape}s")
        return chosen.drawings
    names = [str(name).strip().upper() for name in pieces]
    known: dict[str, str] = {}
    # A letter means the piece of the first set that has all the letters; L4 is the L of four cells.
    for drawings in sorted(usable, key=lambda drawings: not drawings.keys() >= set(names)):
        sized = {f"{name}{len(figures.cells_of(each))}": each for name, each in drawings.items()}
        known = drawings | sized | known
    for place, name in enumerate(names):
        if name not in known:
            raise InputError(f"there is no built-in piece {name[:40]!r} of {shape}s", place)
        if name in names[:place]:
            raise InputError(f"{name} is listed twice; write copies: {{{name}: 2}}", place)
    return {name: known[name] for name in names}


def _suits(pieces: PieceSet, shape: str) -> bool:
    return pieces.shape == shape or (pieces.shape, shape) == ("square", "cube")
