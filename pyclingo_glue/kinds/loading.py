"""From files to instances."""

import os
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path

from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.files import (
    MAX_INSTANCES,
    MAX_LINES,
    PACKAGE,
    TOO_MANY_INSTANCES,
    Document,
    Source,
    as_key,
)
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.schema import places
from pyclingo_glue.core.strict_yaml import read_documents
from pyclingo_glue.kinds import KINDS, kind_class

INSTANCES = PACKAGE / "instances"
FORMATS = dict.fromkeys(("yaml", "yml", "json"), "") | {
    format: kind for kind, registration in KINDS.items() for format in registration.formats
}

AnyPath = str | os.PathLike[str]
Entry = Puzzle | InputError
Places = Collection[int] | int | str | None


def load(path: AnyPath, format: str | None = None, only: Places = None) -> Puzzle:
    """The one instance in a file. Its extension names the format, unless `format` does."""
    return _the_one(Source.read(path), format, only)


def loads(text: str, format: str = "yaml") -> Puzzle:
    """The one instance in a text."""
    return _the_one(Source("<text>", text.encode(errors="surrogatepass")), format, None)


def load_all(path: AnyPath, format: str | None = None) -> list[Puzzle]:
    """The instances of a collection. A broken one raises `InputError`."""
    return list(_unbroken(entries(Source.read(path), format)))


def load_each(path: AnyPath, format: str | None = None, only: Places = None) -> list[Entry]:
    """The instances of a collection, with its error in the place of each broken one.

    `only` picks places, counted from 1: `3`, `[3, 7]` or `"3,7-9"`.
    """
    try:
        return list(entries(Source.read(path), format, only))
    except InputError as error:
        return [error]


def examples() -> dict[str, Path]:
    """The bundled instance files, by name."""
    paths = sorted(INSTANCES.glob("*/*"))
    return {p.stem: p for p in paths if p.suffix[1:] in FORMATS and "LICENSE" not in p.name}


def example_path(name: str) -> Path:
    paths = examples()
    if name not in paths:
        raise InputError(f"there is no example {name!r}; {suggestion(name, paths)}")
    return paths[name]


def example(name: str, place: int | None = None) -> Puzzle:
    """A bundled instance, or the one at a place (from 1) of a bundled collection."""
    return load(example_path(name), only=None if place is None else [place])


def entries(source: Source, format: str | None, only: Places = None) -> Iterator[Entry]:
    """At least one entry. What concerns the whole file is raised instead."""
    format = (format or Path(source.name).suffix or "yaml").casefold().removeprefix(".")
    if format not in FORMATS:
        cause = f"unknown format {format!r}; give --format as one of {', '.join(FORMATS)}"
        raise InputError(cause, file=source.name)
    only = places(str(only)) if isinstance(only, int | str) else only
    documents = _documents(source, format)
    stem = Path(source.name).stem.strip("<>").encode(errors="replace").decode()
    for place in range(1, len(documents) + 1) if only is None else sorted({*only}) or [0]:
        if not 1 <= place <= len(documents):
            yield InputError(
                f"it has no instance {place}, only 1 to {len(documents)}", file=source.name
            )
            return
        name = f"{stem}#{place}" if len(documents) > 1 else stem
        yield _validate(documents[place - 1], FORMATS[format], name)


def _documents(source: Source, format: str) -> list[Document | InputError]:
    if max(map(source.data.count, b"\n\r")) > MAX_LINES:
        raise source.error(f"more than {MAX_LINES:,} lines; split the file", MAX_LINES + 1)
    kind = FORMATS[format]
    documents: list[Document | InputError] = []
    try:
        reader = kind_class(kind).read(source, format) if kind else read_documents(source)
        documents += islice(reader, MAX_INSTANCES + 1)
    except InputError as error:  # those before it are still good
        documents.append(error)
    if len(documents) > MAX_INSTANCES:
        raise InputError(TOO_MANY_INSTANCES, file=source.name)
    if not documents:
        raise source.error("there is no instance in it", 1)
    return documents


def _validate(document: Document | InputError, kind: str, name: str) -> Entry:
    if isinstance(document, InputError):
        return document
    fields = dict(document.fields)
    spellings = {as_key(key): key for key in fields}
    kind = str(fields.pop(spellings.get("kind", "kind"), kind)).strip().casefold()
    if "name" not in spellings:
        fields["name"] = name
    try:
        if not kind:
            from difflib import get_close_matches

            for key in get_close_matches("kind", map(str, spellings), n=1, cutoff=0.7):
                raise InputError(f"unknown key {key!r}; did you mean 'kind'?", key)
            raise InputError(f"the key 'kind' is missing; write one of {', '.join(KINDS)}")
        return kind_class(kind).from_document(Document(fields, document.origin))
    except InputError as error:
        return document.origin.locate(error)


def _unbroken(found: Iterable[Entry]) -> Iterator[Puzzle]:
    for entry in found:
        if isinstance(entry, InputError):
            raise entry
        yield entry


def _the_one(source: Source, format: str | None, only: Places) -> Puzzle:
    first, *others = _unbroken(islice(entries(source, format, only), 2))
    if others:
        cause = "it holds several instances; pick one with --only, or in Python use load_all"
        raise InputError(cause, file=source.name)
    return first
