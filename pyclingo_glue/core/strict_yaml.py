"""YAML in which every scalar is text, every value has a line, and nothing is silently lost."""

import io
import re
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from pyclingo_glue.core.errors import InputError, Place
from pyclingo_glue.core.files import (
    MAX_INSTANCES,
    TOO_MANY_INSTANCES,
    Document,
    Origin,
    Source,
    as_key,
)

MAX_DEPTH, MAX_VALUES, MAX_CHARACTERS = 50, 250_000, 2_000_000

_LIKELY_MISSING = "a |, a comma or the blank after a colon is missing"
_DOCUMENT_START = re.compile(r'^(?=---(?:\s|$)|\{"kind": )', re.MULTILINE)
_DIRECTIVE = re.compile(r"^%(?:YAML|TAG) .*", re.MULTILINE)
_AFTER_INDENT = re.compile(r"\S.*|^[ \t]+$", re.MULTILINE)
_HAS_CONTENT = re.compile(r"^(?!(?:---|\.\.\.) *(?:#|$)|%)[ \t]*[^#\s]", re.MULTILINE)
# What follows a `#` is taken for part of a drawing, not for a comment, when it holds no word.
_WORDLESS_COMMENT = re.compile(r" *#(?![^\n]*[^\W\d_]{2})")


def read_documents(source: Source) -> Iterator[Document | InputError]:
    """The documents of a file. Each is parsed alone, so that a broken one spoils no other."""
    first_line, texts = 1, _DOCUMENT_START.split(_DIRECTIVE.sub("", source.text()))
    if len(texts) > MAX_INSTANCES + 1:  # parsing that many, only to refuse them, would be slow
        raise InputError(TOO_MANY_INSTANCES, file=source.name)
    for text in texts:
        if len(text) > MAX_CHARACTERS or sum(map(text.count, ",[{\n")) > MAX_VALUES:
            limits = f"{MAX_CHARACTERS:,} characters and {MAX_VALUES:,} values or rows"
            yield source.error(f"an instance may have at most {limits}", first_line)
        elif _HAS_CONTENT.search(text):
            try:
                yield _Reader(text, source, first_line).document()
            except InputError as error:
                yield error
        first_line += text.count("\n")


def read_one_document(source: Source, otherwise: str) -> Document:
    """Of a file that must hold just one. `otherwise` is the error if it does not."""
    documents = list(read_documents(source))
    if len(documents) != 1:
        raise source.error(otherwise, 1)
    if isinstance(documents[0], InputError):
        raise documents[0]
    return documents[0]


def write_document(fields: dict[str, Any]) -> str:
    """YAML with drawings as blocks and short lists on one line."""
    writer = _Writer(io.StringIO(), default_flow_style=None, sort_keys=False)
    node: Any = writer.represent_data(fields)
    node.flow_style = False
    text = str(yaml.serialize(node, allow_unicode=True, width=10_000))
    return text.replace("\N{NO-BREAK SPACE}", r"\_")  # in quotes; unescaped, it reads as a blank


class _Writer(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if not value.isprintable():
            is_drawing = value.replace("\n", "").isprintable() and value == textwrap.dedent(value)
            style = "|" if is_drawing and value.strip() else '"'
        return super().represent_scalar(tag, value, style)


class _Reader(yaml.BaseLoader):
    """Builds plain values straight from PyYAML's events."""

    def __init__(self, text: str, source: Source, first_line: int) -> None:
        self.source, self.first_line = source, first_line
        self.lines: dict[Place, int] = {}
        # PyYAML takes no tab for a blank. Drawings keep theirs, for the kind to judge.
        super().__init__(_AFTER_INDENT.sub(lambda row: row[0].replace("\t", " "), text))
        self.as_written = text + "\0"

    buffer: str
    get_event: Callable[[], Any]

    def refuse(self, cause: str, row: int) -> InputError:
        return self.source.error(cause, self.first_line + row)

    def check_printable(self, data: str) -> None:
        """Control characters are kept as text, and spelt out wherever they are shown."""

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        # YAML takes the indent from the first row, and a later `#` row for a comment.
        chomping, _ = super().scan_block_scalar_indicators(start_mark)
        return chomping, 1

    def scan_block_scalar(self, style: str) -> Any:
        without_tabs, self.buffer = self.buffer, self.as_written
        token: Any = super().scan_block_scalar(style)
        self.buffer = without_tabs
        touches = token.end_mark.line == self.line or not token.value
        if touches and _WORDLESS_COMMENT.match(self.buffer, self.index):
            raise self.refuse("this row would be a comment; indent it under its key", self.line)
        return token

    def document(self) -> Document:
        try:
            self.get_event()  # the start of the stream
            self.get_event()  # the start of the document
            fields = self.value(())
            self.get_event()  # its end
            if not self.check_event(yaml.StreamEndEvent):
                raise self.refuse("write --- between two instances", self.line)
        except yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from None
        except InputError:
            raise
        except (ValueError, OverflowError):
            raise self.refuse("not valid YAML: this escape is no character", self.line) from None
        if not isinstance(fields, dict):
            raise self.source.error("expected lines of the form `key: value`", self.lines[()])
        return Document(fields, Origin(self.source.name, self.lines))

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        if "'\\t'" in str(error.problem):
            return self.refuse("indent with spaces, not with tabs", self.line)
        cause = f"not valid YAML: {error.problem}"
        if error.context and error.context_mark:
            cause += f" ({error.context} from line {self.first_line + error.context_mark.line})"
        return self.refuse(cause, error.problem_mark.line if error.problem_mark else 0)

    def value(self, place: Place) -> Any:
        event = self.next_value()
        row = event.start_mark.line
        self.lines.setdefault(place, self.first_line + row)
        if len(place) > MAX_DEPTH:
            raise self.refuse(f"nested more than {MAX_DEPTH} deep", row)
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, place)
        if isinstance(event, yaml.SequenceStartEvent):
            return self.sequence(place)
        return self.map(place)

    def next_value(self) -> Any:
        event = self.get_event()
        if event.anchor or getattr(event, "tag", None):
            raise self.refuse("quote text that starts with &, * or !", event.start_mark.line)
        return event

    def sequence(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not self.check_event(yaml.SequenceEndEvent):
            items.append(self.value((*place, len(items))))
        self.get_event()
        return items

    def map(self, place: Place) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not self.check_event(yaml.MappingEndEvent):
            key = self.next_value()
            row = key.start_mark.line
            if not isinstance(key, yaml.ScalarEvent) or not key.value:
                raise self.refuse("a key must be text; quote a lone ? or :", row)
            if key.value in entries:
                raise self.refuse(f"{key.value!r} is given twice; write --- between instances", row)
            inner = (*place, as_key(key.value))
            self.lines[inner] = self.first_line + row
            entries[key.value] = self.value(inner)
        self.get_event()
        return entries

    def scalar(self, event: Any, place: Place) -> str:
        text, row = str(event.value), event.start_mark.line
        if event.style == "|":
            for index in range(text.count("\n") + 1):
                self.lines[*place, index] = self.first_line + row + 1 + index
            # A tab that all rows begin with is a spreadsheet's empty column, not an indent.
            margin = min(map(len, re.findall(r"(?m)^ *(?=[ \t]*\S)", text)), default=0)
            return re.sub(rf"(?m)^[ \t]+$|^ {{{margin}}}", "", text)
        if event.style == ">":
            raise self.refuse("> would join the rows into one; write | instead", row)
        if event.style is None:
            if not text:
                raise self.refuse("no value here; quote text with a #, or write {} for none", row)
            if event.end_mark.line > row:
                raise self.refuse(f"this runs over several lines; {_LIKELY_MISSING}", row)
            is_item = bool(place) and isinstance(place[-1], int)
            comment = _WORDLESS_COMMENT.match(self.buffer, event.end_mark.index)
            if comment and (is_item or self.buffer[comment.end()] not in " \n\0"):
                raise self.refuse("a # starts a comment here; put the text in quotes", row)
        return text
