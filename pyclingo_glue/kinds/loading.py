"""From files to instances."""

import os
from collections.abc import Container
from pathlib import Path

from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.files import PACKAGE, Document, Source, as_key
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.strict_yaml import read_documents
from pyclingo_glue.kinds import KINDS, kind_class

INSTANCES = PACKAGE / "instances"
FORMATS = dict.fromkeys(("yaml", "yml"), "") | {
    format: kind for kind, registration in KINDS.items() for format in registration.formats
}

AnyPath = str | os.PathLike[str]


def load(path: AnyPath, format: str | None = None) -> Puzzle:
    """The one instance in a file. Its extension names the format, unless `format` does."""
    return _only(load_all(path, format), os.fspath(path))


def load_all(path: AnyPath, format: str | None = None) -> list[Puzzle]:
    """The instances of a collection. A broken one raises `InputError`."""
    return _all_good(load_each(path, format))


def load_each(
    path: AnyPath, format: str | None = None, only: Container[int] | None = None
) -> list[Puzzle | InputError]:
    """The instances of a collection, with its error in the place of each broken one.

    `only` picks places, counted from 1.
    """
    try:
        source = Source.read(path)
    except InputError as error:
        return [error]
    return _read(source, format or Path(path).suffix or "yaml", only)


def loads(text: str, format: str = "yaml") -> Puzzle:
    """The one instance in a text."""
    source = Source("<text>", text.encode(errors="surrogatepass"))
    return _only(_all_good(_read(source, format, None)), source.name)


def examples() -> dict[str, Path]:
    """The bundled instance files, by name."""
    paths = sorted(INSTANCES.glob("*/*"))
    is_instance = (p for p in paths if p.suffix[1:] in FORMATS and "LICENSE" not in p.name)
    return {path.stem: path for path in is_instance}


def example_path(name: str) -> Path:
    paths = examples()
    if name not in paths:
        raise InputError(f"there is no example {name!r}; {suggestion(name, paths)}")
    return paths[name]


def example(name: str, place: int | None = None) -> Puzzle:
    """A bundled instance, or the one at a place (from 1) of a bundled collection."""
    only = None if place is None else [place]
    return _only(_all_good(load_each(example_path(name), only=only)), name)


def _read(source: Source, format: str, only: Container[int] | None) -> list[Puzzle | InputError]:
    format = format.casefold().removeprefix(".")
    if format not in FORMATS:
        cause = f"unknown format {format!r}; give --format as one of {', '.join(FORMATS)}"
        return [InputError(cause, file=source.name)]
    kind = FORMATS[format]
    documents: list[Document | InputError] = []
    try:
        documents += kind_class(kind).read(source, format) if kind else read_documents(source)
    except InputError as error:
        documents.append(error)
    stem = Path(source.name).stem.strip("<>").encode(errors="replace").decode()
    entries = [
        _validate(document, kind, f"{stem}#{place}" if len(documents) > 1 else stem)
        for place, document in enumerate(documents, 1)
        if only is None or place in only
    ]
    nothing = f"it holds {len(documents)} instances, none at that place" if documents else None
    return entries or [source.error(nothing or "there is no instance in it", 1)]


def _validate(document: Document | InputError, kind: str, name: str) -> Puzzle | InputError:
    if isinstance(document, InputError):
        return document
    fields = dict(document.fields)
    spellings = {as_key(key): key for key in fields}
    kind = str(fields.pop(spellings.get("kind", "kind"), kind)).strip().casefold()
    if "name" not in spellings:
        fields["name"] = name
    try:
        if not kind:
            raise InputError(f"the key 'kind' is missing; write one of {', '.join(KINDS)}")
        return kind_class(kind).from_document(Document(fields, document.origin))
    except InputError as error:
        return document.origin.locate(error)


def _all_good(entries: list[Puzzle | InputError]) -> list[Puzzle]:
    for entry in entries:
        if isinstance(entry, InputError):
            raise entry
    return [entry for entry in entries if isinstance(entry, Puzzle)]


def _only(puzzles: list[Puzzle], file: str) -> Puzzle:
    if len(puzzles) > 1:
        raise InputError(f"it holds {len(puzzles)} instances; use load_all", file=file)
    return puzzles[0]
