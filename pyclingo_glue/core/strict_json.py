"""JSON in any layout: one value, a value on each line, or several one after the other."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pyclingo_glue.core.errors import InputError, Place
from pyclingo_glue.core.files import Document, Origin, Source, as_key

_NEXT_VALUE = re.compile(r"\S")
_NEXT_LINE_OF_JSON = re.compile(r"^\{", re.MULTILINE)
_KEY = re.compile(r'"((?:[^"\\]|\\.)*)"(\s*:)?')
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


class Value(NamedTuple):
    content: Any
    line: int
    text: str


def values(text: str, numbers_as_text: bool = False) -> Iterator[Value | InputError]:
    """The values, a list giving its items. A broken one spoils no later line."""
    number = str if numbers_as_text else None
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=number, parse_float=number)
    position, line, counted = 0, 1, 0
    while found := _NEXT_VALUE.search(text, position):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        try:
            content, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", getattr(error, "cause", "it is too large"))
            yield InputError(f"not valid JSON: {cause}", line=getattr(error, "lineno", line))
            following = _NEXT_LINE_OF_JSON.search(text, start + 1)
            position = following.start() if following else len(text)
            continue
        if isinstance(content, list):
            yield from _items(decoder, text[start:position], line)
        else:
            yield Value(content, line, text[start:position])


def is_json(text: str) -> bool:
    starts_so = text.lstrip().startswith(("{", "["))
    return starts_so and all(isinstance(value, Value) for value in values(text))


def read_documents(source: Source) -> Iterator[Document | InputError]:
    """Instances, with every number as text, as in YAML. A key whose value is null is left out."""
    for value in values(source.text(), numbers_as_text=True):
        if isinstance(value, InputError):
            yield source.error(value.cause, value.line or 1)
        elif not isinstance(value.content, dict):
            yield source.error('expected an object such as {"kind": …}', value.line)
        else:
            fields = {key: item for key, item in value.content.items() if item is not None}
            yield Document(fields, Origin(source.name, _lines(value)))


def _items(decoder: json.JSONDecoder, text: str, line: int) -> Iterator[Value]:
    position, counted = 1, 0
    while (gap := _BETWEEN_ITEMS.match(text, position)) and gap.end() < len(text) - 1:
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        content, position = decoder.raw_decode(text, gap.end())
        yield Value(content, line, text[gap.end() : position])


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"{key[:40]!r} is given twice")
    return fields


def _lines(value: Value) -> dict[Place, int]:
    """The `json` module keeps no positions, so each key gets the line where it first stands."""
    lines: dict[Place, int] = {(): value.line}
    for line, row in enumerate(value.text.split("\n"), value.line):
        for key, colon in _KEY.findall(row):
            if colon:
                lines.setdefault((as_key(key),), line)
    return lines
