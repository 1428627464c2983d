"""One verb over many instances: their order, their output and the exit code."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.core import console
from pyclingo_glue.core.console import say, warn
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.results import to_json
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.together import with_early_reports

Verb = Callable[[glue.Puzzle, dict[str, Any]], glue.Report]
Entry = glue.Puzzle | glue.InputError
Outcome = glue.Report | glue.InputError

MOST_READ_AHEAD = 2000


@dataclass
class Batch:
    entries: list[Entry]
    as_json: bool
    options: dict[str, Any]
    later: Iterator[Entry] | None = None
    """The rest of a long stream, which is read only as it is answered."""

    @classmethod
    def load(
        cls,
        files: Sequence[str],
        as_json: bool,
        format: str | None,
        only: set[int] | None,
        encodings: Sequence[Path],
        kind: str | None,
        lazily: bool = False,
        **options: Any,
    ) -> "Batch":
        options = {name: value for name, value in options.items() if value is not None}
        options["constraints"] = glue.Options(**options).constraints  # refuse bad ones only once
        own = Encodings.of(encodings)
        loaded = (glue.load_lazily(file, format, only, encodings=own, kind=kind) for file in files)
        found = chain.from_iterable(loaded)
        entries = list(islice(found, MOST_READ_AHEAD if lazily else None))
        return cls(entries, as_json, options, found if len(entries) == MOST_READ_AHEAD else None)

    def read_all(self) -> None:
        self.entries += self.later or ()
        self.later = None

    @property
    def puzzles(self) -> list[glue.Puzzle]:
        return [entry for entry in self.entries if isinstance(entry, glue.Puzzle)]

    @cached_property
    def is_side_by_side(self) -> bool:
        can_share = len(self.puzzles) > 1 and all(each.side_by_side for each in self.puzzles)
        return can_share and self.options.get("threads", 1) > 1

    def run(
        self,
        verb: Verb,
        show: Callable[[glue.Puzzle, Any], None] | None = None,
        together: str | None = None,
        on_error: Callable[[glue.InputError], None] | None = None,
    ) -> int:
        """Show each instance's report, in order, as soon as it is there.

        If the verb is `solve` or `count`, `together` names it, and instances may share the work.
        """
        codes, statuses, seconds = {console.ANSWERED}, Counter[str](), 0.0
        with console.progress("instances", None if self.later else len(self.entries)) as advance:
            for entry, report in self._reports(verb, together):
                if isinstance(report, glue.InputError):
                    self._show_error(entry, report)
                    if on_error:
                        on_error(report)
                    codes.add(console.BAD_INPUT)
                    statuses["invalid"] += 1
                elif isinstance(entry, glue.Puzzle):
                    (show or self.show)(entry, report)
                    if report.stopped or report.is_refusal:
                        codes.add(console.CUT_SHORT if report.stopped else console.REFUSED)
                    statuses[report.outcome] += 1
                    seconds += report.stats.get("seconds", 0)
                advance()
        if len(self.entries) > 1 and not self.as_json:
            tally = ", ".join(f"{number} {status}" for status, number in statuses.most_common())
            say(f"{plural(statuses.total(), 'instance')} in {seconds:.2f} s: {tally}")
        return console.BAD_INPUT if console.BAD_INPUT in codes else max(codes)

    def show(self, puzzle: glue.Puzzle, report: glue.Report) -> None:
        if self.as_json:
            say(report.to_json())
        else:
            say(f"{heading(puzzle)}\n{report}{self.footer(report)}")

    def footer(self, report: glue.Report) -> str:
        figures = ", ".join(f"{name} {round(value, 4)}" for name, value in report.stats.items())
        footer = f"\n{figures}" if self.options.get("stats") else ""
        return f"{footer}\n" if len(self.entries) > 1 else footer

    def _show_error(self, entry: Entry, error: glue.InputError) -> None:
        warn(error)
        if self.as_json:
            name, kind = getattr(entry, "name", error.file), getattr(entry, "kind", None)
            say(to_json({"name": name, "kind": kind, "status": "invalid", "error": str(error)}))

    def _reports(self, verb: Verb, together: str | None) -> Iterator[tuple[Entry, Outcome]]:
        options = self.options | ({"threads": 1} if self.is_side_by_side else {})

        def attempt(entry: Entry) -> tuple[Entry, Outcome]:
            try:
                return entry, entry if isinstance(entry, glue.InputError) else verb(entry, options)
            except glue.InputError as error:
                return entry, error

        entries = chain(self.entries, self.later or ())
        if self.is_side_by_side:
            from concurrent.futures import ThreadPoolExecutor

            return ThreadPoolExecutor(self.options["threads"]).map(attempt, entries)
        if together is None:
            return map(attempt, entries)
        early = with_early_reports(entries, together, options)
        return ((entry, report) if report else attempt(entry) for entry, report in early)


def heading(puzzle: glue.Puzzle) -> str:
    return f"{puzzle.name}: {puzzle.describe()}"
