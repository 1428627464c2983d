"""Files in and out, and the way back from a value to the line that it came from."""

import hashlib
import json
import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import IO, Any, Self

from pyclingo_glue.core.errors import InputError, Place

AnyPath = str | os.PathLike[str]

PACKAGE = Path(__file__).parents[1]
MAX_BYTES, MAX_LINES, MAX_INSTANCES = 32 * 2**20, 1_000_000, 100_000
TOO_MANY_INSTANCES = f"more than {MAX_INSTANCES:,} instances; split the file"


def name_of(path: AnyPath) -> str:
    return "<stdin>" if os.fspath(path) == "-" else os.fspath(path)


@contextmanager
def opened(path: AnyPath) -> Iterator[IO[bytes]]:
    """A file to read, or standard input for `-`."""
    is_stdin = os.fspath(path) == "-"
    try:
        with nullcontext(sys.stdin.buffer) if is_stdin else Path(path).open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", file=name_of(path)) from None


@dataclass(frozen=True)
class Source:
    """The bytes of a file, under the name that errors give it."""

    name: str
    data: bytes

    @classmethod
    def read(cls, path: AnyPath) -> Self:
        name = name_of(path)
        with opened(path) as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError(f"larger than {MAX_BYTES // 2**20} MB; split it", file=name)
        return cls(name, data)

    def as_written(self) -> str:
        """The text, with plain line ends."""
        try:
            text = self.data.decode(json.detect_encoding(self.data))
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise self.error("this is not UTF-8 text; save the file as UTF-8", line) from None
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def text(self) -> str:
        """The text, with composed accents and plain blanks too."""
        text = unicodedata.normalize("NFC", self.as_written())
        text = text.replace("\N{BYTE ORDER MARK}", "")  # files that were joined keep theirs
        # What comes along when text is copied from a web page or a chat.
        text = re.sub(r"(?m)^```\w* *$", "", text.replace("\N{NO-BREAK SPACE}", " "))
        if "\0" in text:
            raise self.error("a NUL character is not text", line_at(text, text.find("\0")))
        return text

    def error(self, cause: str, line: int) -> InputError:
        return InputError(cause, file=self.name, line=line)


@dataclass(frozen=True)
class Origin:
    """Where an instance was written: its file, and the line of each place in it."""

    file: str | None = None
    lines: Mapping[Place, int] = field(default_factory=dict)

    def locate(self, error: InputError) -> InputError:
        """Give an error the file and the line of its place, or of the nearest one known."""
        if error.file is None:
            known: Place = ()
            for step in map(as_key, error.place):
                if (*known, step) in self.lines:
                    known = (*known, step)
            error.file, error.line = self.file, self.lines.get(known)
        return error

    @contextmanager
    def locating(self, *place: str | int) -> Iterator[None]:
        """Locate the errors of a block: at this place, or else at their own."""
        try:
            yield
        except InputError as error:
            error.place = place or error.place
            raise self.locate(error) from None

    def resolve(self, path: AnyPath) -> Path:
        """A path that the instance names, which is relative to its file."""
        return Path(self.file or "").parent / path


@dataclass(frozen=True)
class Document:
    """One instance as a reader found it: its YAML keys, not yet validated."""

    fields: dict[str, Any]
    origin: Origin


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def digest(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:16]


def as_key(step: str | int) -> str | int:
    """`To-Move` and `to move` are the key `to_move`."""
    return step.casefold().replace("-", "_").replace(" ", "_") if isinstance(step, str) else step


def refuse_overwriting(inputs: Iterable[AnyPath | None], *outputs: Path | None) -> None:
    for output, name in product(filter(None, outputs), filter(None, inputs)):
        if output.is_file() and Path(name).exists() and output.samefile(name):
            raise InputError("this would overwrite the input; name another file", file=str(output))


def unwritable(path: Path, why: str | None) -> InputError:
    return InputError(f"cannot write it: {why}", file=str(path))


def write_whole(path: Path, content: str | bytes) -> None:
    """Write a file so that a failure leaves the old one as it was."""
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        raise unwritable(path, error.strerror) from None
    finally:
        draft.unlink(missing_ok=True)
