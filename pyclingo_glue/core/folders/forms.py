"""The form of a key in `kind.yaml`, such as `list of placed(number, number)`."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

import clorm

from pyclingo_glue.core.errors import InputError, Place, suggestion, within
from pyclingo_glue.core.fact_files import Facts, grid_of
from pyclingo_glue.core.folders.rows import in_order
from pyclingo_glue.core.grids import HOLE, read_grid
from pyclingo_glue.core.schema import whole_text
from pyclingo_glue.core.text import plural, write_grid

NAME = r"_*[a-z][A-Za-z0-9_]*"
FIELDS: dict[str, Any] = {
    "number": clorm.IntegerField,
    "text": clorm.StringField,
    "name": clorm.ConstantField,
    "term": clorm.combine_fields([clorm.IntegerField, clorm.StringField, clorm.RawField]),
}
_TYPES = ("number", "text", "name")
_FORM = re.compile(r"(optional\s+)?(?:(list|grid|rows)\s+of\s+)?(.+)", re.DOTALL)
_PATTERN = re.compile(rf"({NAME})\s*(?:\((.*)\))?", re.DOTALL)
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_PLACES = {"grid": 2, "rows": 2}
"""How many numbers stand in a fact before the value."""

Values = tuple[int | str, ...]


@functools.cache
def predicate(name: str, types: tuple[str, ...]) -> Any:
    """A clorm class whose fields are `arg1`, `arg2` and so on."""
    fields = {f"arg{place}": FIELDS[type_] for place, type_ in enumerate(types, 1)}
    methods = {"__reduce__": lambda atom: (_atom, (name, types, tuple(atom)))}
    title = name.title().replace("_", "")
    metaclass: Any = type(clorm.Predicate)
    return metaclass(title, (clorm.Predicate,), fields | methods, name=name)


def _atom(name: str, types: tuple[str, ...], values: tuple[Any, ...]) -> Any:
    return predicate(name, types)(*values)


@dataclass(frozen=True)
class Pattern:
    """`placed(number, number)`."""

    name: str
    types: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := _PATTERN.fullmatch(text.strip())) or found[1] == "not":
            raise InputError(f"{text[:40]!r} is no form; write one such as placed(number, number)")
        types = tuple(each.strip() for each in found[2].split(",")) if found[2] else ()
        for type_ in types:
            if type_ not in _TYPES:
                raise InputError(f"{type_[:40]!r} is no type; {suggestion(type_, _TYPES)}")
        return cls(found[1], types)

    def read(self, typed: Any) -> Values:
        """From a list, from one value, or from text in which the values follow one another."""
        parts = _as_list(typed)
        if len(parts) < len(self.types):
            parts = [word for part in parts for word in re.findall(r"[^\s,;]+", str(part))]
        if len(parts) < len(self.types):  # as in `12+` or `3x4`
            parts = [piece for part in parts for piece in _split_at_number(part, self.types)]
        if len(parts) != len(self.types):
            wanted = f"{plural(len(self.types), 'value')} ({', '.join(self.types)})"
            raise InputError(f"expected {wanted}, not {len(parts)}")
        return tuple(map(_value, self.types, parts))

    def fits(self, values: Values) -> bool:
        return len(values) == len(self.types) and all(map(_is_of, self.types, values))


@dataclass(frozen=True)
class Form:
    """Where several patterns are joined by `or`, a value takes the first that fits."""

    key: str
    layout: str
    """`one`, `list`, `grid` or `rows`."""
    patterns: tuple[Pattern, ...]
    is_optional: bool

    @classmethod
    def parse(cls, key: str, text: str) -> Self:
        found = _FORM.fullmatch(text.strip())
        optional, layout, rest = found.groups() if found else (None, None, text)
        patterns = tuple(map(Pattern.parse, re.split(r"\s+or\s+", rest)))
        if layout in _PLACES and any(len(pattern.types) != 1 for pattern in patterns):
            example = f"{layout} of {patterns[0].name}(number)"
            raise InputError(f"a cell holds one value; write {example}")
        is_optional = bool(optional) or layout == "list" or not patterns[0].types
        return cls(key, layout or "one", patterns, is_optional)

    def __str__(self) -> str:
        patterns = " or ".join(f"{each.name}({', '.join(each.types)})" for each in self.patterns)
        return patterns if self.layout == "one" else f"{self.layout} of {patterns}"

    def value_signatures(self) -> list[str]:
        """The signatures of the facts that hold its values."""
        places = _PLACES.get(self.layout, 0)
        return [f"{pattern.name}/{places + len(pattern.types)}" for pattern in self.patterns]

    def signatures(self) -> list[str]:
        """With those of the facts that give its size."""
        sizes = {"grid": [f"{self.key}/2"], "rows": [f"{self.key}/1", f"{self.key}/2"]}
        return self.value_signatures() + sizes.get(self.layout, [])

    def read(self, typed: Any) -> Any:
        """What was typed, as numbers and text in tuples. A lone value stands without one."""
        match self.layout:
            case "one" if not self.patterns[0].types:
                if (switch := _SWITCH.get(str(typed).casefold())) is None:
                    raise InputError(f"write true or false, not {str(typed)[:40]!r}")
                return switch
            case "one":
                return self._item(typed)
            case "list":
                return tuple(self._item(item, at) for at, item in _items(typed, self.patterns))
            case "grid":
                rows = read_grid(typed).items()
                if isinstance(typed, str) and any("text" in each.types for each in self.patterns):
                    _refuse_lost_signs(typed, [row for _, row in rows])
                return tuple(tuple(self._cell(cell, at) for cell in row) for at, row in rows)
        if isinstance(typed, str) and (gap := re.search(r"\n\s*\n", typed.strip())):
            place = typed.strip().count("\n", 0, gap.start()) + 1
            raise InputError(f"delete this blank line, or write {HOLE} for an empty row", place)
        lines = _items(typed, ())
        return tuple(tuple(self._item(cell, at) for cell in _words(row)) for at, row in lines)

    def places(self, typed: Any) -> list[str | int]:
        """Where each row or item that `read` gives was typed."""
        if self.layout == "one" or typed is None:
            return []
        if self.layout == "grid":
            return list(read_grid(typed))
        return [place for place, _ in _items(typed, self.patterns if self.layout == "list" else ())]

    def write(self, value: Any) -> Any:
        """For YAML and JSON: a grid as a block of text, unless a cell would not survive that."""
        if self.layout != "grid" or value is None:
            return value
        rows = [[HOLE if cell is None else str(cell) for cell in row] for row in value]
        is_plain = all(cell.isalnum() or cell == HOLE for row in rows for cell in row)
        text = write_grid(rows) + "\n"
        return text if is_plain and list(read_grid(text).values()) == rows else rows

    def facts(self, value: Any) -> Iterator[tuple[Place, clorm.Predicate]]:
        """Each with its place within the key."""
        if value is None or value is False:
            return
        if self.layout == "one":
            yield (), self._fact(() if value is True else value)
        elif self.layout == "list":
            yield from (((place,), self._fact(item)) for place, item in enumerate(value))
        else:
            sizes = [len(value), len(value[0])] if self.layout == "grid" else [len(value)]
            yield (), predicate(self.key, ("number",) * len(sizes))(*sizes)
            for r, row in enumerate(value, 1):
                if self.layout == "rows":
                    yield (r - 1,), predicate(self.key, ("number", "number"))(r, len(row))
                for c, cell in enumerate(row, 1):
                    if cell is not None:
                        yield (r - 1,), self._fact(cell, r, c)

    def adding(self, value: Any, facts: Sequence[Values]) -> Any:
        """A value that also gives facts with these arguments."""
        if self.layout == "one":
            return (facts[0] or True) if facts else value
        if self.layout == "list":
            return [*value, *sorted(facts, key=in_order)]
        rows: dict[Any, dict[Any, Any]] = defaultdict(dict)
        for r, row in enumerate(value or (), 1):
            rows[r] = {c: HOLE if cell is None else cell for c, cell in enumerate(row, 1)}
        for row, column, cell in facts:
            rows[row][column] = cell
        if not rows:
            return value
        lines = [rows[row] for row in range(1, max(rows) + 1)]
        if self.layout == "rows":
            return [[line[place] for place in sorted(line)] for line in lines]
        columns = range(1, max(max(line, default=1) for line in lines) + 1)
        return [[line.get(column, HOLE) for column in columns] for line in lines]

    def from_facts(self, facts: Facts) -> Any:
        """The value that gives the facts of this key in a file."""
        place = [int] * _PLACES.get(self.layout, 0)
        found = [
            row
            for pattern in self.patterns
            for row in facts.rows(pattern.name, *place, *[object] * len(pattern.types))
        ]
        if self.layout == "one":
            return self.adding(None, found)
        if self.layout == "list":
            return self.adding((), found)
        cells = {(row, column): value for row, column, value in found}
        if self.layout == "grid":
            size = facts.one(self.key, int, int)
            return grid_of(cells, HOLE, size) if cells or size else None
        last = facts.one(self.key, int) or max((row for row, _ in cells), default=0)
        lines = grid_of(cells, HOLE, (last, max((column for _, column in cells), default=0)))
        return [[value for value in line if value != HOLE] for line in lines] or None

    def _item(self, typed: Any, *place: int) -> Any:
        errors = []
        for pattern in self.patterns:
            try:
                with within(*place):
                    values = pattern.read(typed)
                return values[0] if len(values) == 1 else values
            except InputError as error:
                errors.append(error)
        raise errors[0]

    def _cell(self, cell: str, place: int) -> Any:
        return None if cell == HOLE else self._item(cell, place)

    def _fact(self, item: Any, *position: int) -> Any:
        values = item if isinstance(item, tuple) else (item,)
        pattern = next(pattern for pattern in self.patterns if pattern.fits(values))
        types = ("number",) * len(position) + pattern.types
        return predicate(pattern.name, types)(*position, *values)


def _refuse_lost_signs(typed: str, rows: list[list[str]]) -> None:
    """Among cells of any text, `-`, `|` and a blank may be cells as well as a table's rulings."""
    lines = [line.strip() for line in typed.split("\n") if line.strip()]
    has_words = any(re.search(r"\w", cell) for row in rows for cell in row)
    is_ragged = len({line.count("|") for line in lines if re.search(r"[^-+=|\s]", line)}) > 1
    spaced_signs = [line for line in lines if re.fullmatch(r"[-+=|](?: +[-+=|])+", line)]
    has_gaps = any(" " in cell for row in rows for cell in row)
    if is_ragged or spaced_signs or (not has_words and (has_gaps or "|" in typed)):
        raise InputError('some signs here may be rulings; write each row as a list: ["-", "|"]')


def _items(typed: Any, patterns: Sequence[Pattern]) -> Iterable[tuple[Any, Any]]:
    """With their places: of a list, of `first: rest` pairs, or of lines of text."""
    if isinstance(typed, dict):
        return [(key, [key, *_as_list(rest)]) for key, rest in typed.items()]
    if isinstance(typed, list | tuple):
        return enumerate(typed)
    if patterns and len(patterns[0].types) == 1 and "\n" not in str(typed).strip():
        return enumerate(_words(typed))
    return [(place, line) for place, line in enumerate(str(typed).split("\n")) if line.strip()]


def _as_list(typed: Any) -> Sequence[Any]:
    return typed if isinstance(typed, list | tuple) else [typed]


def _words(row: Any) -> Sequence[Any]:
    if isinstance(row, list | tuple):
        return row
    return [word for word in re.findall(r"[^\s,;]+", str(row)) if word not in (HOLE, "-")]


def _split_at_number(word: str, types: Sequence[str]) -> list[str]:
    if size := re.fullmatch(r"(\d+)[xX×](\d+)", word) if set(types) == {"number"} else None:
        return list(size.groups())
    parts = re.fullmatch(r"(\d+)(\D+)", word)
    return list(parts.groups()) if parts else [word]


def _value(type_: str, typed: Any) -> int | str:
    if typed is None or isinstance(typed, list | tuple | dict):
        raise InputError(f"expected a {type_}, not {'nothing' if typed is None else 'a list'}")
    text = whole_text(str(typed))
    if type_ == "text":
        return text
    text = text.strip().replace("−", "-")
    if type_ == "number":
        if not re.fullmatch(r"[-+]?[0-9]+", text := text.removesuffix(".0")):
            raise InputError(f"{text[:40]!r} is not a whole number")
        if len(text) > 20 or not -(2**31) <= int(text) < 2**31:
            raise InputError(f"{text[:40]} is beyond clingo's 32 bits")
        return int(text)
    if not _is_of("name", text.lower()):
        raise InputError(f"{text[:40]!r} is not a name; write a letter, then letters, digits or _")
    return text if _is_of("name", text) else text.lower()


def _is_of(type_: str, value: int | str) -> bool:
    if type_ == "name":
        return isinstance(value, str) and bool(re.fullmatch(NAME, value)) and value != "not"
    return isinstance(value, int if type_ == "number" else str)
