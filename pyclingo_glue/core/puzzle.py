"""The verbs, the same for every kind."""

import dataclasses
import functools
import os
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Any, Self, TypeVar

import clingo
import clorm
import pydantic

from pyclingo_glue.core.answers import find_answers, shares
from pyclingo_glue.core.errors import InputError, LimitReached, Undecided, suggestion
from pyclingo_glue.core.files import Document, Origin, Source, as_key
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.kind import Kind
from pyclingo_glue.core.models import Decoder
from pyclingo_glue.core.options import OWN_OPTIONS, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import (
    Count,
    Explanation,
    Interrupted,
    Report,
    Result,
    Solution,
    Status,
    Verdict,
    to_json,
)
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text
from pyclingo_glue.core.strict_yaml import write_document
from pyclingo_glue.core.text import printable
from pyclingo_glue.core.worker import Task

AnyReport = TypeVar("AnyReport", bound=Report)


class Puzzle(Kind):
    """An instance. Its fields are the YAML keys, and its verbs take `Options` as keywords."""

    name: Text | None = None
    source: Text | None = None
    expect: dict[str, int | str] = pydantic.Field(default_factory=dict)

    _origin: Origin = pydantic.PrivateAttr(Origin())

    @classmethod
    def from_document(cls, document: Document) -> Self:
        puzzle = super().from_document(document)
        puzzle._origin = document.origin
        return puzzle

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
            if key != "status" and not word.lstrip("+-").isdecimal():
                raise InputError(f"expect a whole number for {key}, not {value!r}", key)
            expect[key] = word if key == "status" else int(word)
        return expect

    def solve(self, *, on_solution: Callable[[Any], None] | None = None, **options: Any) -> Result:
        """Find `models` solutions (0: all), for the result or, as they come, for `on_solution`."""
        job = Job(self._take_solutions, self._options(options), self._warm_up)
        solutions: list[Solution] = []
        deliver, found, interrupted = on_solution or solutions.append, 0, False
        try:
            for solution in self._located(job):
                deliver(solution.of(self))
                found += 1
        except KeyboardInterrupt:
            job.stopped, interrupted = LimitReached("interrupted"), True
        exhausted = job.stopped is None
        status: Status = "solved" if found else "unsolvable" if exhausted else "unknown"
        if not found and not exhausted and job.best is not None:
            deliver(job.best.of(self))
            status = "unknown" if job.options.optimal else "solved"
        is_cut_short = 0 < found != job.options.models and isinstance(job.stopped, LimitReached)
        if status != "unknown" and not is_cut_short:
            job.stopped = None
        result = self._signed(Result(status=status, solutions=solutions, exhausted=exhausted), job)
        if interrupted:
            raise Interrupted(result)
        return result

    def solutions(self, **options: Any) -> Generator[Any]:
        """All solutions, lazily. A limit raises `Undecided`, so it never passes for the end."""
        job = Job(self._take_solutions, self._options({"models": 0} | options))
        found = False
        for solution in self._located(job):
            found = True
            yield solution.of(self)
        if job.stopped and (isinstance(job.stopped, LimitReached) or not found):
            raise job.stopped

    def count(self, **options: Any) -> Count:
        """Count the solutions; for a game, the sequences of `depth` moves."""
        return self._report(
            self._count, options, lambda best: Count(status="unknown", at_least=best or 0)
        )

    def check(
        self,
        solution: Solution | Result | dict[str, Any] | str | os.PathLike[str] | Source,
        **options: Any,
    ) -> Verdict:
        """Check a solution, its JSON, clingo's output, the kind's notation, or a file of these."""
        if isinstance(solution, Solution | Result | dict):
            with suppress(TypeError, ValueError):
                solution = to_json(solution)
        if isinstance(solution, str):
            solution = Source("<solution>", solution.encode(errors="surrogatepass"))
        elif isinstance(solution, os.PathLike):
            solution = Source.read(solution)
        if not isinstance(solution, Source):
            raise InputError("give a solution, a result, their JSON as a dict, a text or a Path")
        task = functools.partial(self._verdict, self._own_part(solution))
        return self._report(task, options, lambda _: Verdict(valid=None))

    def explain(self, **options: Any) -> Explanation:
        """Say why the instance is solvable or not."""
        return self._report(
            self._explain, options, lambda best: best or Explanation(status="unknown")
        )

    def facts(self) -> clorm.FactBase:
        return clorm.FactBase(self._facts())

    def program(self, **options: Any) -> Program:
        """The encodings, facts and arguments with which plain clingo solves it."""
        try:
            return self._program(self._options(options))
        except InputError as error:
            raise self._origin.locate(error) from None

    def control(self, **options: Any) -> clingo.Control:
        """The main program, grounded in this process and without limits."""
        return self.program(**options).ground(self._options(options))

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

    def _repr_svg_(self) -> str:
        return self.picture()

    def _options(self, keywords: dict[str, Any]) -> Options:
        options = Options(**keywords)
        for name in OWN_OPTIONS:
            value = getattr(options, name)
            if value is not None and value is not False and name not in self.understands:
                raise self._origin.locate(self._lacks(f"option --{name}"))
        return options

    def _located(self, job: Job) -> Generator[Any]:
        try:
            yield from job
        except InputError as error:
            raise self._origin.locate(error) from None

    def _signed(self, report: AnyReport, job: Job) -> AnyReport:
        return dataclasses.replace(
            report,
            name=self.name,
            kind=self.kind,
            stopped=str(job.stopped) if job.stopped else report.stopped,
            notes=job.notes or None,
            stats={name: round(figure, 6) for name, figure in job.stats.items()},
        )

    def _report(
        self, task: Task, options: dict[str, Any], cut_short: Callable[[Any], AnyReport]
    ) -> AnyReport:
        """Run a task that returns a report. `cut_short` makes one from the best offer, or None."""
        job = Job(task, self._options(options), self._warm_up)
        reports: list[AnyReport] = list(self._located(job))
        return self._signed(cut_short(job.best) if job.stopped else reports[0], job)

    def _take_solutions(self, run: Run) -> Generator[Solution]:
        with closing(self._search(run)) as solutions:
            for found, solution in enumerate(solutions, 1):
                yield solution
                if found == run.options.models:
                    raise Undecided("no more were asked for")
                run.check_time()

    def _verdict(self, source: Source, run: Run) -> Verdict:
        answers: list[Any] = []
        try:
            names = {predicate.meta.name for predicate in self.shown}
            for answer in find_answers(shares(source, [self.name])[0].text(), self.name, names):
                if isinstance(answer, list):
                    answers.append(Decoder(*self.shown)(answer))
                elif isinstance(answer, dict):
                    answers.append(self.solution_type(**answer))
                else:
                    answers.append(self._parse_solution(answer))
            if not answers:
                raise InputError(f"there is no solution of {self.name or 'the instance'} in it")
        except InputError as error:
            raise source.error(error.cause, error.line or 1) from None
        problems = []
        for place, answer in enumerate(answers, 1):
            check = self._check_atoms if isinstance(answer, list) else self._check_solution
            label = f"solution {place}: " * (len(answers) > 1)
            problems += [label + problem for problem in check(answer, run)]
        return Verdict(valid=not problems, problems=problems)
