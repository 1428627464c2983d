"""The ways in which a job ends without an answer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

Place = tuple[str | int, ...]


class InputError(ValueError):
    """Bad input. `place` leads to the fault by keys and by indices from 0: `"grid", 2`."""

    def __init__(
        self, cause: str, *place: str | int, file: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place: Place = place
        self.file = file
        self.line = line

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{where}: {self.cause}" if where else self.cause


class WrongAnswer(InputError):
    """A user's own encoding gave an answer that is no solution."""


class Terminated(KeyboardInterrupt):
    """The command line's SIGTERM or SIGHUP, which saves what Ctrl-C saves."""


class Undecided(Exception):
    """A search ended without a proof. The message says why: "no plan within 20 steps"."""


class LimitReached(Undecided):
    """The time or the memory ran out, or the worker process died."""


TIME_LIMIT = "time limit reached"
MEMORY_LIMIT = "memory limit reached"


@contextmanager
def within(*place: str | int) -> Iterator[None]:
    """For a block that reads one part of a value: its errors point into that part."""
    try:
        yield
    except InputError as error:
        error.place = (*place, *error.place)
        raise


def suggestion(word: str, known: Iterable[str]) -> str:
    """What to write instead of a word that is not known."""
    known = list(known)
    close = get_close_matches(word.casefold(), known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"write one of {', '.join(known)}"
