"""`solve --save F.sdm`: a line for each solution, written as it comes."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Self

import pyclingo_glue as glue


class SavedLines:
    """It takes nothing away. Lines that an earlier run left in the same order are not repeated."""

    def __init__(self, path: Path, earlier: IO[bytes] | None, output: IO[bytes]) -> None:
        self._format, self._earlier, self._output = path.suffix[1:].casefold(), earlier, output
        self._has_open_line = False

    @classmethod
    @contextmanager
    def at(cls, path: Path) -> Iterator[Self]:
        with ExitStack() as files:
            try:
                output = files.enter_context(path.open("ab", buffering=0))
                earlier = files.enter_context(path.open("rb")) if path.is_file() else None
            except OSError as error:
                cause = f"cannot write it: {error.strerror}"
                raise glue.InputError(cause, file=str(path)) from None
            yield cls(path, earlier, output)

    def add(self, puzzle: glue.Puzzle, solution: glue.Solution | None) -> None:
        self._add_line(puzzle.export(self._format, solution).encode())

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
