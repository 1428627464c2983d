"""What a kind of puzzle has to say for itself. `Puzzle` builds the public verbs on it."""

import functools
from collections.abc import Generator, Iterator, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import Any, ClassVar

import clorm

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.findings import faults
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count, Explanation, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Model


class Recipe(Model):
    """The options of `generate` for one kind. Each field's description is its help text."""

    def make(self, random: Random, run: Run) -> Any:
        """One new instance."""
        raise NotImplementedError


class Kind(Model):
    """Hooks that take a `Run` are called in the worker process, under the limits."""

    kind: str

    solution_type: ClassVar[type[Solution]]
    shown: ClassVar[Sequence[type[clorm.Predicate]]] = ()
    problems: ClassVar[Mapping[str, str]] = {}
    """A message for each `problem(what(…))` of `check.lp`, with `{0}` for its first argument."""
    expectable: ClassVar[Sequence[str]] = ("status", "count")
    understands: ClassVar[Sequence[str]] = ()
    """Which of `OWN_OPTIONS` it takes."""
    file_verbs: ClassVar[Mapping[str, str]] = {}
    """Its own verbs over files, each with its method, which takes options and gives a `Report`."""
    side_by_side: ClassVar[bool] = False
    """Whether threads are better spent on several instances than on one."""

    def describe(self) -> str:
        """The rules that are assumed, in a line."""
        raise NotImplementedError

    def text(self, solution: Any = None) -> str:
        """The instance, or a solution of it, for a terminal."""
        raise NotImplementedError

    def picture(self, solution: Any = None) -> str:
        """The instance, or a solution of it, as SVG."""
        raise NotImplementedError

    def export(self, format: str, solution: Any = None) -> str:
        """The instance with its solution, in one of the field's own formats."""
        raise self._lacks(f"writer for .{format} files")

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        """The instances in a file of one of the kind's registered formats."""
        raise NotImplementedError

    @classmethod
    def recipe(cls) -> type[Recipe] | None:
        """How `generate` makes instances, if it can."""
        return None

    @classmethod
    def commands(cls) -> Sequence[Any]:
        """Its own click commands, as in `reversi play`."""
        return ()

    def _facts(self) -> Sequence[clorm.Predicate]:
        """The input facts, always in the same order."""
        raise NotImplementedError

    def _program(self, options: Options) -> Program:
        """The main program: what plain clingo would be given."""
        raise NotImplementedError

    def _decode(self, atoms: list[Any]) -> Solution:
        """The solution that an answer set's shown atoms stand for."""
        raise NotImplementedError

    def _encode(self, solution: Any) -> Sequence[clorm.Predicate]:
        """The atoms that stand for a solution, right or wrong, for `check.lp`."""
        raise NotImplementedError

    def _parse_solution(self, text: str) -> Solution:
        """A solution in the kind's own notation."""
        raise InputError("expected our JSON or clingo's output")

    def _own_part(self, answers: Source) -> Source:
        """Of a file in the kind's notation that answers a whole collection, this one's share."""
        return answers

    def _search(self, run: Run) -> Generator[Solution]:
        """Distinct solutions. Ending proves that there is no other: else raise `Undecided`."""
        for atoms in run.answers(run.ground(self._program(run.options)), self.shown):
            yield self._decode(atoms)

    def _count(self, run: Run) -> Count:
        return Count.exactly(run.count(run.ground(self._program(run.options))))

    def _explain(self, run: Run) -> Explanation:
        raise self._lacks("explain")

    def _check_solution(self, solution: Any, run: Run) -> list[str]:
        """What is wrong with a solution, including what it claims beyond its atoms."""
        return self._check_atoms(self._encode(solution), run)

    def _check_atoms(self, atoms: Sequence[clorm.Predicate], run: Run) -> list[str]:
        """What `check.lp` finds wrong with an answer set."""
        found = faults(self.kind, [*self._facts(), *atoms])
        return [self.problems[name].format(*details) for name, details in found]

    @classmethod
    @functools.cache
    def _warm_up(cls) -> None:
        """Do the one-off work, such as lazy imports, before an isolated job is timed."""
        import pkgutil

        package = import_module(cls.__module__).__package__ or cls.__module__
        for module in pkgutil.iter_modules(getattr(import_module(package), "__path__", [])):
            if not module.ispkg:
                import_module(f"{package}.{module.name}")
        cls.solution_type.model_rebuild()

    def _lacks(self, what: str) -> InputError:
        return InputError(f"kind {self.kind} has no {what}", "kind")
