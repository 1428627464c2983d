"""From files to instances."""

import functools
import io
import os
from collections.abc import Callable, Collection, Iterable, Iterator
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from pyclingo_glue.core import strict_json, strict_yaml
from pyclingo_glue.core.encodings import KIND_FILE, Encodings, Folders
from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.fact_files import FACT_FORMATS, Facts, header_call
from pyclingo_glue.core.files import (
    MAX_INSTANCES,
    MAX_LINES,
    PACKAGE,
    TOO_MANY_INSTANCES,
    AnyPath,
    Document,
    Source,
    as_key,
    name_of,
    opened,
)
from pyclingo_glue.core.kind import LOADING_WITH
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.schema import places, setting
from pyclingo_glue.kinds import registry, streaming
from pyclingo_glue.kinds.games.reversi.records import has_transcripts
from pyclingo_glue.kinds.latin.sudoku_files import LAYOUTS
from pyclingo_glue.kinds.registry import BUILT_IN, KINDS, READERS, is_path, known_kinds
from pyclingo_glue.kinds.streaming import Entry

INSTANCES = PACKAGE / "instances"
FORMATS = dict.fromkeys(("yaml", "yml", "json", *FACT_FORMATS), "") | READERS
FORMATS |= dict.fromkeys(streaming.FORMATS, "sudoku")

Item = TypeVar("Item")
Places = Collection[int] | int | str | None
KindName = AnyPath | None
"""For a file that does not name its kind."""


def load(
    path: AnyPath,
    format: str | None = None,
    only: Places = None,
    *,
    encodings: Folders = None,
    kind: KindName = None,
) -> Puzzle[Any]:
    """The one instance in a file. Its extension names the format, unless `format` does."""
    return _the_one(Source.read(path), format, only, encodings, kind)


def loads(
    text: str, format: str = "yaml", *, encodings: Folders = None, kind: KindName = None
) -> Puzzle[Any]:
    """The one instance in a text."""
    source = Source("<text>", text.encode(errors="surrogatepass"))
    return _the_one(source, format, None, encodings, kind)


def load_all(
    path: AnyPath, format: str | None = None, *, encodings: Folders = None, kind: KindName = None
) -> list[Puzzle[Any]]:
    """The instances of a collection. A broken one raises `InputError`."""
    return list(_unbroken(entries(Source.read(path), format, None, encodings, kind)))


def load_each(
    path: AnyPath,
    format: str | None = None,
    only: Places = None,
    *,
    encodings: Folders = None,
    kind: KindName = None,
) -> list[Entry]:
    """The instances of a collection, with its error in the place of each broken one.

    `only` picks places, counted from 1: `3`, `[3, 7]` or `"3,7-9"`.
    """
    return list(load_lazily(path, format, only, encodings=encodings, kind=kind))


def load_lazily(
    path: AnyPath,
    format: str | None = None,
    only: Places = None,
    *,
    encodings: Folders = None,
    kind: KindName = None,
) -> Iterator[Entry]:
    """As `load_each`, one at a time. A file of sudokus may then have any length."""
    try:
        if streaming.is_streamed(path, _format_of(path, format)):
            with opened(path) as file:
                sudokus = streaming.entries(file, name_of(path), Encodings.of(encodings))
                yield from _picked(sudokus, _places(only), name_of(path))
        else:
            yield from entries(Source.read(path), format, only, encodings, kind)
    except InputError as error:
        yield error


def examples() -> dict[str, Path]:
    """The bundled instance files, by name."""
    paths = sorted(INSTANCES.glob("*/*"))
    formats = FORMATS.keys() - set(FACT_FORMATS)  # these only restate the others
    return {p.stem: p for p in paths if p.suffix[1:] in formats and "LICENSE" not in p.name}


def example_path(name: str) -> Path:
    paths = examples()
    if name not in paths:
        raise InputError(f"there is no example {name!r}; {suggestion(name, paths)}")
    return paths[name]


def example(name: str, place: int | None = None, *, encodings: Folders = None) -> Puzzle[Any]:
    """A bundled instance, or the one at a place (from 1) of a bundled collection."""
    return load(example_path(name), only=None if place is None else [place], encodings=encodings)


def entries(
    source: Source,
    format: str | None,
    only: Places = None,
    encodings: Folders = None,
    kind: KindName = None,
) -> Iterator[Entry]:
    """At least one entry. What concerns the whole file is raised instead."""
    format = _format_of(source.name, format)
    if format not in FORMATS:
        cause = f"unknown format {format!r}; give --format as one of {', '.join(FORMATS)}"
        raise InputError(cause, file=source.name)
    only, files, stem = _places(only), Encodings.of(encodings), streaming.stem_of(source.name)
    if streaming.has_sudokus(format, source.data):
        sudokus = streaming.entries(io.BytesIO(source.data), source.name, files)
        yield from _picked(sudokus, only, source.name)
        return
    if format in FACT_FORMATS:
        if only is not None and set(only) != {1}:
            raise InputError("a file of facts holds one instance", file=source.name)
        yield _from_facts(source, stem, files, kind)
        return
    if format == "txt" and has_transcripts(source):
        format = "transcripts"
    documents = _documents(source, format)
    class_of = functools.cache(functools.partial(registry.kind, encodings=files))
    usual_kind = FORMATS[format] or _as_written(kind)
    for place, document in _picked(enumerate(documents, 1), only, source.name):
        name = f"{stem}#{place}" if len(documents) > 1 else stem
        with setting(LOADING_WITH, files):
            entry = _validate(document, usual_kind, name, class_of)
        yield entry


def _picked(items: Iterable[Item], only: Collection[int] | None, file: str) -> Iterator[Item]:
    """Those in these places, from 1. It reads no further than the last of them."""
    if only is None:
        yield from items
        return
    wanted = set(only or [0])
    for place, item in enumerate(items, 1):
        if place in wanted:
            yield item
            wanted.remove(place)
            if not wanted:
                return
    raise InputError(f"it has no instance {min(wanted)}, only 1 to {place}", file=file)


def _as_written(kind: KindName) -> str:
    """As a file would have to name it: a caller's path is not relative to that file."""
    if kind is None or not (isinstance(kind, os.PathLike) or is_path(kind)):
        return kind or ""
    return str(Path(kind).expanduser().absolute())


def _from_facts(source: Source, name: str, files: Encodings, kind: KindName) -> Puzzle[Any]:
    facts = Facts.read(source)
    if not (kind := _kind_in_header(source, files) or kind):
        cause = "no header of `facts` says its kind; give one, as in --kind latin"
        raise InputError(cause if facts.atoms else "there is no instance in it", file=source.name)
    with facts.origin.locating(), setting(LOADING_WITH, files):
        return registry.kind(kind, encodings=files).from_facts(facts, name)


def _kind_in_header(source: Source, files: Encodings) -> KindName:
    """The folder of the first encoding in the call that is a kind's."""
    for folder in (Path(word).parent for word in header_call(source) if word.endswith(".lp")):
        is_ours = folder.parent == Path("encodings")
        for path in () if is_ours else (Path(source.name).parent / folder, folder):
            if folder.name and os.path.isfile(path / KIND_FILE):  # noqa: PTH113 (any word)
                return path
        if folder.name in known_kinds(files):
            return folder.name
    return None


def _format_of(path: AnyPath, format: str | None) -> str:
    return (format or Path(path).suffix or "yaml").casefold().removeprefix(".")


def _places(only: Places) -> Collection[int] | None:
    return places(str(only)) if isinstance(only, int | str) else only


def _documents(source: Source, format: str) -> list[Document | InputError]:
    if max(map(source.data.count, b"\n\r")) > MAX_LINES:
        raise source.error(f"more than {MAX_LINES:,} lines; split the file", MAX_LINES + 1)
    documents: list[Document | InputError] = []
    try:
        documents += islice(_read(source, format), MAX_INSTANCES + 1)
    except InputError as error:  # those before it are still good
        documents.append(error)
    if len(documents) > MAX_INSTANCES:
        raise InputError(TOO_MANY_INSTANCES, file=source.name)
    if not documents:
        hint = f"; a .txt holds Sokoban levels, reversi games or sudokus; {LAYOUTS}"
        raise source.error(f"there is no instance in it{hint if format == 'txt' else ''}", 1)
    return documents


def _read(source: Source, format: str) -> Iterator[Document | InputError]:
    if format in READERS:
        return BUILT_IN[READERS[format]].read(source, format)
    if format == "json" or strict_json.is_json(source.text()):  # as on standard input
        return strict_json.read_documents(source)
    return strict_yaml.read_documents(source)


def _validate(
    document: Document | InputError,
    usual_kind: str,
    name: str,
    class_of: Callable[[str | Path], type[Puzzle[Any]]],
) -> Entry:
    if isinstance(document, InputError):
        return document
    fields, origin = dict(document.fields), document.origin
    spellings = {as_key(key): key for key in fields}
    written = str(fields.pop(spellings.get("kind", "kind"), usual_kind)).strip()
    if "name" not in spellings:
        fields["name"] = name
    try:
        if not written:
            others = [str(key) for key in spellings if key != "kind"]
            for key in get_close_matches("kind", others, n=1, cutoff=0.7):
                raise InputError(f"unknown key {key!r}; did you mean 'kind'?", key)
            raise InputError(f"the key 'kind' is missing; write one of {', '.join(KINDS)}")
        puzzle_type = class_of(origin.resolve(written) if is_path(written) else written)
        return puzzle_type.from_document(Document(fields, origin))
    except InputError as error:
        return origin.locate(error)


def _unbroken(found: Iterable[Entry]) -> Iterator[Puzzle]:
    for entry in found:
        if isinstance(entry, InputError):
            raise entry
        yield entry


def _the_one(
    source: Source, format: str | None, only: Places, encodings: Folders, kind: KindName
) -> Puzzle[Any]:
    first, *others = _unbroken(islice(entries(source, format, only, encodings, kind), 2))
    if others:
        cause = "it holds several instances; pick one with --only, or in Python use load_all"
        raise InputError(cause, file=source.name)
    return first
