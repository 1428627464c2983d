"""Which symbols a grid is about: the `symbols` key, and what is meant without it."""

import re
import string
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import HOLE, HOLE_MARKS, Rows
from pyclingo_glue.core.schema import whole_text
from pyclingo_glue.kinds.latin.notation import Grid

Pool = tuple[str, ...]

MAX_POOL = 1000
_RANGE_MARK = re.compile(r"(?<=\w) ?(?:-|–|\.\.) ?(?=\w)|(?<=\b\w) to (?=\w\b|\d+\b)")
_CURLY_QUOTES = "\u201c\u201d\u2018\u2019"
_LOOK_LIKE_HOLES = ("?", "-", "–", "—", "*", "-1")


def read_pool(typed: Any) -> Pool:
    """From a list, or from text such as `a-z`, `1-16`, `0-9A-F`, `abcd` or `red green blue`."""
    if isinstance(typed, str | int):
        text = whole_text(str(typed)).strip(_CURLY_QUOTES)
        words = re.findall(r"[^\s,;]+", _RANGE_MARK.sub("-", text))
        pool = [symbol for word in words for symbol in _expanded(word, len(words) == 1)]
    elif isinstance(typed, list | tuple) and all(isinstance(item, str | int) for item in typed):
        words = [" ".join(whole_text(str(item)).split()) for item in typed]
        pool = [symbol for word in words for symbol in _expanded(word, False)]
    else:
        raise InputError("symbols are a list, or text such as a-z")
    if len(pool) > MAX_POOL:
        raise InputError(f"there may be at most {MAX_POOL:,} symbols")
    for symbol, times in Counter(pool).items():
        if times > 1:
            raise InputError(f"the symbol {symbol!r} is listed twice")
        if not symbol.strip().strip(HOLE_MARKS):
            raise InputError(f"{symbol!r} marks a hole, so it cannot be a symbol")
    return tuple(pool)


def _expanded(word: str, is_packed: bool) -> list[str]:
    if found := re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", word):
        return [str(number) for number in range(int(found[1]), int(found[2]) + 1)]
    if not is_packed and not re.fullmatch(r"\w-\w", word):
        return [word]
    ranges = re.findall(r"(.)(?:-(.))?", word[: 3 * MAX_POOL])
    codes = (range(ord(first), ord(last or first) + 1) for first, last in ranges)
    return [whole_text(chr(code)) for span in codes for code in span[: MAX_POOL + 1]]


def shown_in(rows: Iterable[Sequence[str]]) -> Counter[str]:
    return Counter(cell for row in rows for cell in row if cell != HOLE)


def implied_pool(shown: Collection[str], order: int) -> Pool:
    """The symbols of a grid that lists none. Empty if what it shows suggests none."""
    numbers = [str(number) for number in range(order + 1)]
    usual: list[Sequence[str]] = [numbers[1:], numbers[:-1]]
    if len(shown) == order:
        usual.append(sorted(shown, key=_numbers_last))
    if order <= len(string.ascii_lowercase):
        usual += [list(string.ascii_lowercase), list(string.ascii_uppercase)]
    return next((tuple(pool) for pool in usual if set(shown) <= set(pool)), ())


def _numbers_last(symbol: str) -> tuple[int, str]:
    """Words by the alphabet, and then numbers by size."""
    return len(symbol) if symbol.isdecimal() else 0, symbol


def settled(rows: Rows, pool: Pool | None) -> Grid:
    """The grid with every cell a hole or spelled as in the pool, which `None` leaves to it."""
    if pool is None:
        if not _zero_is_symbol(list(rows.values())):
            rows = without_zeros(rows)
        pool = _pool_of(rows)
    spelling = {"0": HOLE, HOLE: HOLE} | spellings(pool)
    shown = Counter(spelling.get(cell, cell) for cell in shown_in(rows.values()).elements())
    del shown[HOLE]
    for symbol in shown:
        if symbol not in pool:
            raise _fault(rows, symbol, f"is not among the symbols; write {HOLE} for a hole")
    if len(shown) > len(rows):
        raise _one_too_many(rows, shown)
    return tuple(tuple(spelling[cell] for cell in row) for row in rows.values())


def without_zeros(rows: Rows) -> Rows:
    return {place: [HOLE if cell == "0" else cell for cell in row] for place, row in rows.items()}


def spellings(pool: Pool) -> dict[str, str]:
    """Each way to write a symbol: in any case, unless the pool tells cases apart."""
    cased = {case(symbol): symbol for symbol in pool for case in (str.lower, str.upper, str.title)}
    return cased | {symbol: symbol for symbol in pool}


def _zero_is_symbol(rows: list[list[str]]) -> bool:
    shown, zeros = shown_in(rows), [row.count("0") for row in rows]
    could_be = len(shown) == len(rows) and max(zeros) == 1
    if any(HOLE in row for row in rows):
        return could_be or str(len(rows)) not in shown
    return could_be and min(zeros) == 1 and str(len(rows)) not in shown


def _pool_of(rows: Rows) -> Pool:
    shown = shown_in(rows.values())
    rarest_first = sorted(shown, key=shown.__getitem__)
    cases = Counter(symbol.casefold() for symbol in shown)
    for symbol in rarest_first:
        if _may_be_hole(symbol, shown, len(rows)):
            raise _fault(rows, symbol, f"is no hole; write {HOLE}, or list it in `symbols`")
        if cases[symbol.casefold()] > 1:
            raise _fault(rows, symbol, "also occurs in another case; use one, or list `symbols`")
    if pool := implied_pool(shown, len(rows)):
        return pool
    strangers = [symbol for symbol in rarest_first if not implied_pool([symbol], len(rows))]
    if len(shown) > len(rows) and not strangers:
        raise _one_too_many(rows, shown)
    cause = f"leaves open which {len(rows)} symbols are meant; correct it, or list `symbols`"
    raise _fault(rows, (strangers or rarest_first)[0], cause)


def _may_be_hole(symbol: str, shown: Counter[str], order: int) -> bool:
    """A usual mark for one, more frequent than a symbol can be, or the odd one among numbers."""
    if symbol in map(str, range(order + 1)):
        return False
    is_odd = not re.fullmatch(r"0*[1-9]\d*|[A-Za-z]", symbol) and len(shown) > 1
    is_odd = is_odd and all(other.isdecimal() for other in shown if other != symbol)
    return symbol in _LOOK_LIKE_HOLES or shown[symbol] > order or is_odd


def _one_too_many(rows: Rows, shown: Counter[str]) -> InputError:
    cause = f"is the rarest of {len(shown)} symbols, and order {len(rows)} has only {len(rows)}"
    return _fault(rows, shown.most_common()[-1][0], cause)


def _fault(rows: Rows, symbol: str, cause: str) -> InputError:
    for number, (place, row) in enumerate(rows.items(), 1):
        if symbol in row:
            where = f"row {number}, column {row.index(symbol) + 1}"
            return InputError(f"{symbol[:40]!r} in {where} {cause}", place)
    return InputError(f"{symbol[:40]!r} {cause}")
