"""The files of `--picture` and `--save`. Saving adds while the run goes on, and takes nothing."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from difflib import SequenceMatcher
from pathlib import Path
from typing import IO, Any, Protocol, Self, runtime_checkable

import pyclingo_glue as glue
from pyclingo_glue.core.files import Source, unwritable, write_whole

MIN_SECONDS_BETWEEN_WRITES = 1.0
WORK_PER_WRITE = 50
"""A large file is written less often: after solving for this many times as long as that took."""

Solved = tuple[glue.Puzzle, glue.Solution | None]


class Pictures:
    """Writes F.svg, then F-2.svg and so on for further instances."""

    def __init__(self, path: Path | None) -> None:
        self.path, self.written = path, 0
        if path and (path.suffix.casefold() not in (".svg", "") or not path.name):
            raise glue.InputError("pictures are SVG; name the file F.svg", file=str(path))

    def write(self, svg: str) -> None:
        if self.path:
            self.written += 1
            suffix = f"-{self.written}" if self.written > 1 else ""
            write_whole(self.path.with_stem(self.path.stem + suffix), svg)


class SavedLines:
    """F.sdm gets each solution at once, unless an earlier run left it there in this order."""

    def __init__(self, earlier: IO[bytes] | None, output: IO[bytes]) -> None:
        self._earlier, self._output = earlier, output
        self._has_open_line = False

    @classmethod
    @contextmanager
    def at(cls, path: Path, puzzles: Sequence[glue.Puzzle]) -> Iterator[Self]:
        for puzzle in puzzles:
            puzzle.export("sdm")  # a refusal comes before any search
        with ExitStack() as files:
            try:
                output = files.enter_context(path.open("ab", buffering=0))
                earlier = files.enter_context(path.open("rb")) if path.is_file() else None
            except OSError as error:
                raise unwritable(path, error.strerror) from None
            yield cls(earlier, output)

    def add(self, puzzle: glue.Puzzle, solution: glue.Solution | None) -> None:
        self._add_line(puzzle.export("sdm", solution).encode())

    def hold_place(self, error: glue.InputError) -> None:
        """A comment stands for a broken puzzle, so that the later lines stay in step."""
        self._add_line(f"# {' '.join(error.cause.split())}\n".encode(errors="replace"))

    def _add_line(self, line: bytes) -> None:
        if self._earlier:
            for old in self._earlier:
                self._has_open_line = not old.endswith(b"\n")
                if old.strip() == line.strip():
                    return
            self._earlier = None
        self._output.write(b"\n" + line if self._has_open_line else line)
        self._has_open_line = False


@runtime_checkable
class Merging(Protocol):
    """A kind whose files are more than a line for each instance."""

    def export_into(self, text: str, solved: Sequence[Any]) -> str: ...


class SavedFile:
    def __init__(self, path: Path, puzzles: Sequence[glue.Puzzle]) -> None:
        """Whatever would keep the file from being written is raised now, before any search."""
        self.path, self.format = path, path.suffix[1:].casefold()
        self._places = {id(puzzle): place for place, puzzle in enumerate(puzzles)}
        self._solved: dict[int, Solved] = {}
        self._due = 0.0
        for puzzle in {type(puzzle): puzzle for puzzle in puzzles}.values():
            puzzle.export(self.format)
        folder = path.resolve().parent
        if not folder.is_dir():
            raise unwritable(path, f"there is no folder {path.parent}")
        if path.is_dir():
            raise unwritable(path, "it is a folder")
        if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
            raise unwritable(path, "permission denied")
        self._read().text()  # it must be text

    def keep(self, puzzle: glue.Puzzle, solution: glue.Solution | None) -> None:
        """Of several solutions of an instance the cheapest stays, or else the first."""
        place = self._places[id(puzzle)]
        _, kept = self._solved.get(place, (puzzle, None))
        if kept is None or (solution and [*solution.costs().values()] < [*kept.costs().values()]):
            self._solved[place] = puzzle, solution

    def write_if_due(self, last: glue.Puzzle) -> None:
        """Up to the instance `last`, so that the file gets them in their order."""
        started = time.monotonic()
        if started >= self._due and (self.path.is_file() or not self.path.exists()):
            self.write(self._places[id(last)] + 1)
            spent = time.monotonic() - started
            self._due = started + max(MIN_SECONDS_BETWEEN_WRITES, WORK_PER_WRITE * spent)

    def write(self, count: int | None = None) -> None:
        """The file is read afresh, since another run may have added to it meanwhile."""
        solved = [self._solved[place] for place in sorted(self._solved)[:count]]
        if not solved:
            return
        old, (first, _) = self._read(), solved[0]
        if isinstance(first, Merging):
            text = first.export_into(old.text(), solved)
        else:
            exported = [puzzle.export(self.format, solution) for puzzle, solution in solved]
            text = _with_lines(old.text(), "".join(exported))
        text = _with_old_spelling(text, old)
        write_whole(self.path, text.replace("\n", "\r\n") if b"\r\n" in old.data else text)

    def _read(self) -> Source:
        return Source.read(self.path) if self.path.is_file() else Source(str(self.path), b"")


def _with_old_spelling(text: str, old: Source) -> str:
    """Reading tidies accents, blanks and code fences. The lines that stay keep what they had."""
    written, tidied, lines = old.as_written().split("\n"), old.text().split("\n"), text.split("\n")
    if written != tidied:
        for before, after, size in SequenceMatcher(None, tidied, lines).get_matching_blocks():
            lines[after : after + size] = written[before : before + size]
    return "\n".join(lines)


def _with_lines(text: str, more: str) -> str:
    """A line is an instance, then `;` and what is known of it. Where one line only goes on from
    another, the longer stays."""
    lines = text.splitlines()
    places = defaultdict(list)
    for place, line in enumerate(lines):
        places[line.partition(";")[0]].append(place)
    for new in more.splitlines():
        for place in places[new.partition(";")[0]]:
            if lines[place].startswith(new) or new.startswith(lines[place]):
                lines[place] = max(lines[place], new, key=len)
                break
        else:
            lines.append(new)
    return "\n".join([*lines, ""])
