"""Collections that are read line by line, in constant memory."""

import functools
import io
import json
import sys
from collections.abc import Collection, Iterator
from contextlib import nullcontext
from itertools import chain, count, islice
from pathlib import Path
from typing import IO, Any

from pyclingo_glue.core.encodings import Encodings, Folders
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.kind import LOADING_WITH
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.schema import setting
from pyclingo_glue.kinds.registry import BUILT_IN, STREAMED

START_BYTES = 2**14
LONGEST_LINE = 10_000
AT_A_TIME = 100

Streamer = type[Puzzle[Any]]
Entry = Puzzle[Any] | InputError


def kind_of(format: str, start: bytes) -> Streamer | None:
    """The kind that streams this format, if any. A `.txt` file goes by its content."""
    if format in STREAMED:
        return BUILT_IN[STREAMED[format]]
    if format != "txt":
        return None
    text = start[:START_BYTES].decode(json.detect_encoding(start), errors="replace")
    kinds = (BUILT_IN[name] for name in dict.fromkeys(STREAMED.values()))
    return next((kind for kind in kinds if kind.recognises(text)), None)


def kind_of_file(name: str, format: str) -> Streamer | None:
    """A pipe cannot be read twice, so only its format counts."""
    if format == "txt" and name != "-" and Path(name).is_file():
        with _opened(name) as file:
            return kind_of(format, file.read(START_BYTES))
    return kind_of(format, b"")


def from_file(
    kind: Streamer, name: str, only: Collection[int] | None, encodings: Folders
) -> Iterator[Entry]:
    with nullcontext(sys.stdin.buffer) if name == "-" else _opened(name) as file:
        yield from entries(kind, file, "<stdin>" if name == "-" else name, only, encodings)


def entries(
    kind: Streamer, file: IO[Any], name: str, only: Collection[int] | None, encodings: Folders
) -> Iterator[Entry]:
    """Those without a title are named after the file, and their place in it."""
    stem = stem_of(name)
    names = (f"{stem}#{place}" for place in count(1))
    found = _under(Encodings.of(encodings), kind.stream(_lines(file, name), name, names))
    if not (first := list(islice(found, 2))):
        raise InputError("there is no instance in it", file=name, line=1)
    if len(first) == 1 and isinstance(first[0], Puzzle) and first[0].name == f"{stem}#1":
        first = [first[0].model_copy(update={"name": stem})]
    if only is None:
        yield from chain(first, found)
        return
    wanted = set(only or [0])
    for place, entry in enumerate(chain(first, found), 1):
        if place in wanted:
            yield entry
            wanted.remove(place)
            if not wanted:
                return
    yield InputError(f"it has no instance {min(wanted)}, only 1 to {place}", file=name)


def stem_of(name: str) -> str:
    return Path(name).stem.strip("<>").encode(errors="replace").decode()


def _opened(name: str) -> IO[bytes]:
    try:
        return Path(name).open("rb")
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", file=name) from None


def _lines(file: Any, name: str) -> Iterator[str]:
    buffer = io.BufferedReader(file)
    text = io.TextIOWrapper(buffer, json.detect_encoding(buffer.peek()), errors="replace")
    for number, line in enumerate(iter(functools.partial(text.readline, LONGEST_LINE), ""), 1):
        if len(line) == LONGEST_LINE or "\0" in line:
            raise InputError("this is not a line of text", file=name, line=number)
        yield line


def _under(encodings: Encodings, found: Iterator[Entry]) -> Iterator[Entry]:
    """The encodings are set only while entries are made, and not while the caller has them."""
    while True:
        made: list[Entry] = []
        with setting(LOADING_WITH, encodings):
            try:
                made += islice(found, AT_A_TIME)
            except InputError as error:  # those before it are still good
                made.append(error)
        if not made:
            return
        yield from made
