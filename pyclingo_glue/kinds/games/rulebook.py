"""A game's files, put together into the programs that the kernel lifts."""

import functools
from typing import NamedTuple

import clorm

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import Findings, faults_of, findings_of
from pyclingo_glue.core.program import Program
from pyclingo_glue.kinds.games.history import looks_back

Files = tuple[str, ...]
Facts = tuple[clorm.Predicate, ...]
REMEMBERED = 256  # programs; the instances of a collection mostly share theirs


class Rulebook(NamedTuple):
    """The files that state a game's rules, and the facts that fix its board and its sides."""

    encodings: Encodings
    files: Files
    facts: Facts

    @property
    def is_stock(self) -> bool:
        return not _has_own_file(self.encodings, self.files)

    def text(self, *guidance: str) -> str:
        """For the kernel."""
        return _checked(self, guidance)[0]

    def remarks(self, *guidance: str) -> list[str]:
        """What clingo has to say about a user's files, such as that a predicate is undefined."""
        return _checked(self, guidance)[1]

    def misfit(self) -> str | None:
        """Why the search cannot follow these rules, if it cannot. Tests prove that ours fit."""
        return None if self.is_stock else broken_assumption(self)

    def program(self, *more: str) -> Program:
        return Program([*self.files, *more], self.facts, files=self.encodings)


@functools.lru_cache(REMEMBERED)
def broken_assumption(rulebook: Rulebook) -> str | None:
    """Looks through all positions, possible or not, for one that `games/assumptions.lp` rejects."""
    control = rulebook.program("games/assumptions.lp").ground()
    with control.solve(yield_=True) as models:
        for model in models:
            misfits = (atom for atom in model.symbols(shown=True) if atom.match("misfit", 1))
            return "; ".join(sorted(atom.arguments[0].string for atom in misfits))
    return None


@functools.lru_cache(REMEMBERED)
def opening(encodings: Encodings, files: Files, facts: Facts) -> Findings:
    """What `games/opening.lp` makes of an instance before its moves, if that is valid."""
    program = Program([*files, "games/opening.lp"], facts, files=encodings)
    found = findings_of(program)
    if found["invalid"]:
        first = faults_of(program, "invalid")[0]
        raise InputError(first.message, *first.place)
    return found


@functools.lru_cache(REMEMBERED)
def _checked(rulebook: Rulebook, guidance: Files) -> tuple[str, list[str]]:
    """A user's files go to clingo first, which names the file and the line of a mistake."""
    program = rulebook.program("games/search.lp", *guidance)
    remarks: list[str] = []
    if _has_own_file(rulebook.encodings, tuple(program.encodings)):
        program.ground(note=remarks.append)
        if looks_back(rulebook.program("games/search.lp", "games/history.lp")):
            own = filter(rulebook.encodings.is_own, rulebook.encodings.included(*rulebook.files))
            cause = "a position is only its pieces, so its rules cannot ask which move led to it"
            raise InputError(cause, file=rulebook.encodings.rules(next(own))[0].file)
    return program.text(), remarks


def _has_own_file(encodings: Encodings, files: Files) -> bool:
    return bool(encodings.own) and any(map(encodings.is_own, encodings.included(*files)))
