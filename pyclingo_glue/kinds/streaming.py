"""Files of sudokus, which are read line by line in constant memory, and may have any length."""

import functools
import io
import json
from collections.abc import Iterator
from itertools import chain, count, islice
from pathlib import Path
from typing import IO, Any

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import AnyPath, opened
from pyclingo_glue.core.kind import LOADING_WITH
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.schema import setting
from pyclingo_glue.kinds.latin import Sudoku
from pyclingo_glue.kinds.latin.sudoku_files import LAYOUTS, is_sudoku

FORMATS = ("sudoku", "sdm", "sdk", "ss", "csv")
START_BYTES = 2**14
LONGEST_LINE = 10_000
AT_A_TIME = 100

Entry = Puzzle[Any] | InputError


def has_sudokus(format: str, start: bytes) -> bool:
    """A `.txt` file goes by how it starts."""
    if format != "txt":
        return format in FORMATS
    return is_sudoku(start[:START_BYTES].decode(json.detect_encoding(start), errors="replace"))


def is_streamed(path: AnyPath, format: str) -> bool:
    """A pipe cannot be read twice, so only its format counts."""
    if format == "txt" and path != "-" and Path(path).is_file():
        with opened(path) as file:
            return has_sudokus(format, file.read(START_BYTES))
    return format in FORMATS


def entries(file: IO[bytes], name: str, encodings: Encodings) -> Iterator[Entry]:
    """Those without a title are named after the file, and their place in it."""
    stem = stem_of(name)
    names = (f"{stem}#{place}" for place in count(1))
    found = _under(encodings, Sudoku.stream(_lines(file, name), name, names))
    if not (first := list(islice(found, 2))):
        raise InputError(f"there is no instance in it; {LAYOUTS}", file=name, line=1)
    if len(first) == 1 and isinstance(first[0], Puzzle) and first[0].name == f"{stem}#1":
        first = [first[0].model_copy(update={"name": stem})]
    return chain(first, found)


def stem_of(name: str) -> str:
    return Path(name).stem.strip("<>").encode(errors="replace").decode()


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
