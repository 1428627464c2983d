"""The verbs, the same for every kind."""

import dataclasses
import functools
import os
import re
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Self, TypedDict, TypeVar, Unpack

import clingo
import clorm
import pydantic

from pyclingo_glue.core import blame, checking, solving
from pyclingo_glue.core.consequences import Consequences, consequences
from pyclingo_glue.core.constraints import declaring_constants, demanding
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import TIME_LIMIT, InputError, LimitReached, suggestion
from pyclingo_glue.core.files import Document, Source, as_key
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.kind import LOADING_WITH, Kind
from pyclingo_glue.core.models import signatures, written_signatures
from pyclingo_glue.core.options import OWN_OPTIONS, Keywords, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import (
    AboutTheBest,
    AnySolution,
    Bundle,
    Count,
    Explanation,
    Incomplete,
    Interrupted,
    Report,
    Result,
    Solution,
    Status,
    Verdict,
    to_json,
)
from pyclingo_glue.core.rules import GIVEN_FACTS, only_showing
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text, setting
from pyclingo_glue.core.strict_yaml import write_document
from pyclingo_glue.core.text import printable

AnyReport = TypeVar("AnyReport", bound=Report)

GivenSolution = Solution | Result[Any] | dict[str, Any] | str | os.PathLike[str] | Source

DEFINED_KINDS: dict[str, type["Puzzle[Any]"]] = {}
"""The latest class to declare each `kind`, so that files may name a notebook's own."""


class CommonKeys(TypedDict, total=False):
    """The keys that an instance of any kind may have."""

    name: str | None
    source: str | None
    expect: Mapping[str, int | str]


class Puzzle(Kind[AnySolution]):
    """An instance. Its fields are the YAML keys, and its verbs take `Options` as keywords."""

    source: Text | None = None
    expect: dict[str, int | str] = pydantic.Field(default_factory=dict)

    def __init__(self, /, **keys: Any) -> None:
        super().__init__(**keys)
        for fault in self._invalid():
            raise InputError(fault.message, *fault.place)

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if isinstance(name := vars(cls).get("kind"), str) and cls._is_found_by_name():
            DEFINED_KINDS[name] = cls

    @classmethod
    def _is_found_by_name(cls) -> bool:
        return True

    @pydantic.field_validator("expect")
    @classmethod
    def _known_claims(cls, written: dict[str, int | str]) -> dict[str, int | str]:
        expect: dict[str, int | str] = {}
        for spelling, value in written.items():
            key, word = str(as_key(spelling)), str(value).casefold()
            if key not in cls.expectable:
                raise InputError(f"cannot expect {key!r}; {suggestion(key, cls.expectable)}", key)
            if key == "status" and word not in ("solved", "unsolvable"):
                raise InputError("expect the status solved or unsolvable", key)
            if key != "status" and not re.fullmatch(r"[-+]?\d{1,100}", word):
                raise InputError(f"expect a whole number for {key}, not {value!r}", key)
            expect[key] = word if key == "status" else int(word)
        return expect

    def solve(
        self,
        *,
        on_solution: Callable[[AnySolution], object] | None = None,
        on_bundle: Callable[[Bundle], object] | None = None,
        **keywords: Unpack[Keywords],
    ) -> Result[AnySolution]:
        """Find `models` solutions (0: all), for the result or, as they come, for `on_solution`.

        Those that come many at a time go to `on_bundle` instead, if there is one.
        """
        puzzle, options = self._prepared(keywords)
        job = puzzle._job(solving.solutions, options)
        solutions: list[AnySolution] = []
        deliver, found = on_solution or solutions.append, 0
        is_incomplete = is_interrupted = False
        try:
            for item in puzzle._located(job):
                if isinstance(item, Incomplete):
                    is_incomplete = True
                elif on_bundle and isinstance(item, Bundle):
                    on_bundle(item)
                    found += len(item)
                else:
                    for solution in _unbundled(item):
                        deliver(solution.of(puzzle))
                        found += 1
        except KeyboardInterrupt:
            job.stopped, is_interrupted = LimitReached("interrupted"), True
        exhausted = job.stopped is None and not is_incomplete
        status: Status = "solved" if found else "unsolvable" if exhausted else "unknown"
        if not found and not exhausted and job.best is not None:
            deliver(job.best.of(puzzle))
            status = "unknown" if options.optimal else "solved"
            if status == "solved" and str(job.stopped) == TIME_LIMIT and not job.optimum:
                job.stopped = None  # a game's search is meant to end so, with its best move
        if found and (found == options.models or not isinstance(job.stopped, LimitReached)):
            job.stopped = None
        result = Result(status=status, solutions=solutions, exhausted=exhausted)
        if is_interrupted:
            raise Interrupted(self._completed(result, job))
        return self._completed(result, job)

    def solutions(self, **keywords: Unpack[Keywords]) -> Generator[AnySolution]:
        """All solutions, lazily. A limit raises `Undecided`, so it never passes for the end."""
        puzzle, options = self._prepared({"models": 0, **keywords})
        job, found = puzzle._job(solving.solutions, options), False
        for item in puzzle._located(job):
            if not isinstance(item, Incomplete):
                found = True
                yield from (solution.of(puzzle) for solution in _unbundled(item))
        if job.stopped and (isinstance(job.stopped, LimitReached) or not found):
            raise job.stopped

    def count(self, **keywords: Unpack[Keywords]) -> Count:
        """Count the solutions; for a game, the sequences of `depth` moves."""
        return self._report(
            solving.count, keywords, lambda best: Count(status="unknown", at_least=best or 0)
        )

    def check(self, solution: GivenSolution, **keywords: Unpack[Keywords]) -> Verdict:
        """Check a solution, its JSON, clingo's output, the kind's notation, or a file of these."""
        task = functools.partial(checking.verdict, sources=self._own_parts(as_source(solution)))
        return self._report(task, keywords, lambda best: best or Verdict(valid=None))

    def explain(self, **keywords: Unpack[Keywords]) -> Explanation:
        """Say why the instance is solvable or not."""
        return self._report(
            blame.explain, keywords, lambda best: best or Explanation(status="unknown")
        )

    def consequences(self, **keywords: Unpack[Keywords]) -> Consequences:
        """The shown atoms that every solution has, and those that some has."""
        return self._report(consequences, keywords, lambda _: Consequences(status="unknown"))

    def facts(self) -> clorm.FactBase:
        return clorm.FactBase(self._facts())

    def program(self, **keywords: Unpack[Keywords]) -> Program:
        """The encodings, facts and arguments with which plain clingo solves it."""
        puzzle, options = self._prepared(keywords)
        return puzzle._whole_program(options)

    def control(self, **keywords: Unpack[Keywords]) -> clingo.Control:
        """The main program, grounded in this process and without limits.

        Every solution is an answer of it, so you may add rules of your own.
        """
        puzzle, options = self._prepared(keywords)
        options = puzzle._without_shortcuts(options)
        return puzzle._whole_program(options).ground(options)

    def to_dict(self) -> dict[str, Any]:
        fields = self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        return {"kind": self.kind} | fields

    def to_yaml(self) -> str:
        return write_document(self.to_dict())

    def __str__(self) -> str:
        return printable(self.text())

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.model_dump() == self.model_dump()

    def __hash__(self) -> int:
        return hash(self.to_yaml())

    def _repr_svg_(self) -> str | None:
        return self.picture() if self.has_picture else None

    @classmethod
    def _answer_together(
        cls, puzzles: Sequence[Self], verb: str, keywords: Mapping[str, Any]
    ) -> Iterable[tuple[Self, Report]]:
        """The reports of `solve` or `count`, for those instances that can share the work."""
        return ()

    def _prepared(self, keywords: Mapping[str, Any]) -> tuple[Self, Options]:
        """The instance under the encodings that the keywords name, and their options."""
        options, puzzle = Options(**keywords), self
        if keywords.get("encodings"):
            puzzle = self._under(options.encodings.over(self.encodings))
        options = _with_users_rules(options, self).changed(encodings=puzzle.encodings)
        if puzzle._optimises(options):
            options = puzzle._without_shortcuts(options.changed(optimises=True))
        elif puzzle._has_stock_objective() and not options.encoding:
            options = options.changed(optimises=True)
        self._refuse_unknown(options)
        return puzzle, self._leaving_out(options)

    def _refuse_unknown(self, options: Options) -> None:
        understood = [*self.understands, "optimal"] if options.optimises else self.understands
        for name in OWN_OPTIONS:
            value = getattr(options, name)
            if value is not None and value is not False and name not in understood:
                raise self._origin.locate(self._lacks(f"option --{name.replace('_', '-')}"))
        if options.is_incremental and any(rules.text for rules in options.constraints):
            cause = "an incremental encoding takes no constraints; add them to its steps"
            raise InputError(cause, file=options.constraints[0].file)

    def _under(self, encodings: Encodings) -> Self:
        """Read again, since what is a valid instance depends on the rules."""
        if encodings == self.encodings:
            return self
        with setting(LOADING_WITH, encodings):
            return self.from_document(Document(self.to_dict() | {"kind": self.kind}, self._origin))

    def _whole_program(self, options: Options) -> Program:
        with self._origin.locating():
            return dataclasses.replace(self._program(options), files=options.encodings)

    def _job(self, task: Callable[[Self, Run], Any], options: Options) -> Job:
        job = Job(functools.partial(task, self), options, self._warm_up)
        for shortcut in self.shortcuts:
            if edited := self.encodings.edited(*shortcut.assumes):
                job.note(f"without {shortcut.name}, which assumes the stock {edited[0]}")
        return job

    def _located(self, job: Job) -> Generator[Any]:
        with self._origin.locating():
            yield from job

    def _completed(self, report: AnyReport, job: Job) -> AnyReport:
        """With the instance's name, and what the job knows."""
        if job.optimum and isinstance(report, AboutTheBest):
            cost, is_proved = job.optimum
            report = dataclasses.replace(report, cost=cost, optimal=is_proved)
        return dataclasses.replace(
            report,
            name=self.name,
            kind=self.kind,
            stopped=str(job.stopped) if job.stopped else report.stopped,
            notes=job.notes or None,
            stats={name: round(figure, 6) for name, figure in job.stats.items()},
        )

    def _report(
        self,
        task: Callable[[Self, Run], AnyReport],
        keywords: Mapping[str, Any],
        cut_short: Callable[[Any], AnyReport],
    ) -> AnyReport:
        """Run a task that returns a report. `cut_short` makes one from the best offer, or None."""
        puzzle, options = self._prepared(keywords)
        job = puzzle._job(task, options)
        reports: list[AnyReport] = list(self._located(job))
        return self._completed(cut_short(job.best) if job.stopped else reports[0], job)


def _with_users_rules(options: Options, puzzle: Kind[Any]) -> Options:
    """With the user's constraints and encoding as clingo is to get them."""
    shown = signatures(puzzle.shown)
    rules = [demanding(r, shown) if r.file == GIVEN_FACTS else r for r in options.constraints]
    if options.encoding:
        encoding = only_showing(options.encoding, written_signatures(puzzle.shown), terms=True)
        return options.changed(constraints=tuple(rules), encoding=tuple(encoding))
    if options.clingo_options:
        rules += declaring_constants(options.clingo_options, rules, puzzle.tunable)
    return options.changed(constraints=tuple(rules))


def _unbundled(item: Any) -> Iterable[Any]:
    return item if isinstance(item, Bundle) else (item,)


def as_source(solution: GivenSolution) -> Source:
    if isinstance(solution, Solution | Result | dict):
        with suppress(TypeError, ValueError):
            solution = to_json(solution)
    if isinstance(solution, str):
        return Source("<solution>", solution.encode(errors="surrogatepass"))
    if isinstance(solution, os.PathLike):
        return Source.read(solution)
    if not isinstance(solution, Source):
        raise InputError("give a solution, a result, their JSON as a dict, a text or a Path")
    return solution
