"""What a kind of puzzle has to say for itself. `Puzzle` builds the public verbs on it."""

import dataclasses
import functools
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from contextvars import ContextVar
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

import clingo
import clorm
from pydantic import PrivateAttr

from pyclingo_glue.core.clues import has_answer, literals_fixing
from pyclingo_glue.core.encodings import STOCK, Encodings
from pyclingo_glue.core.errors import InputError, LimitReached
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.files import Document, Origin, Source
from pyclingo_glue.core.findings import Fault, Findings, faults_of, findings_of
from pyclingo_glue.core.job import HELPER_SECONDS, Job
from pyclingo_glue.core.models import signatures
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import AnySolution, Count, Explanation, Incomplete, Solution
from pyclingo_glue.core.rules import Rules, has_objective
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.schema import Model, Text, current_origin
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.worker import is_inside_worker

LOADING_WITH: ContextVar[Encodings | None] = ContextVar("encodings", default=None)
"""The encodings of the instances that are being made."""

Answer = TypeVar("Answer")

_RULES_TO_COME = (Rules("<later>", ""),)
"""Empty constraints, under which the shortcuts that skip solutions are off."""


class Recipe(Model):
    """The options of `generate` for one kind. Each field's description is its help text."""

    def make(self, random: Random, run: Run) -> Any:
        """One new instance."""
        raise NotImplementedError


class Kind(Model, Generic[AnySolution]):
    """Hooks that take a `Run` are called in the worker process, under the limits."""

    kind: str
    name: Text | None = None

    folder: ClassVar[Path | None] = None
    """Where its `.lp` files are, if not in a folder of its name under the encodings."""
    folder_name: ClassVar[str | None] = None
    """The kind whose files it uses, if it only reads its keys differently, as a sudoku does."""
    solution_type: ClassVar[type[Solution]]
    shown: ClassVar[Sequence[type[clorm.Predicate]]] = ()
    shortcuts: ClassVar[Sequence[Shortcut]] = ()
    tunable: ClassVar[Sequence[str]] = ()
    """The constants that `clingo_options` may set, since no value makes an answer wrong."""
    offers_repairs: ClassVar[bool] = False
    """Whether `explain` names changes that would give a solution."""
    expectable: ClassVar[Sequence[str]] = ("status", "count")
    understands: ClassVar[Sequence[str]] = ()
    """Which of `OWN_OPTIONS` it takes."""
    file_verbs: ClassVar[Mapping[str, str]] = {}
    """Its own verbs over files, each with its method, which takes options and gives a `Report`."""
    side_by_side: ClassVar[bool] = False
    """Whether threads are better spent on several instances than on one."""
    are_facts_checked_first: ClassVar[bool] = True
    """Whether its `invalid.lp` stands alone, and so can judge a file of facts as it is."""

    _origin: Origin = PrivateAttr(Origin())
    _encodings: Encodings = PrivateAttr(STOCK)

    def model_post_init(self, context: Any, /) -> None:
        self._origin, self._encodings = current_origin(), self.current_encodings()

    @classmethod
    def kind_name(cls) -> str:
        return str(cls.model_fields["kind"].default)

    @classmethod
    def current_encodings(cls) -> Encodings:
        """Those of the instance that is being made, for the validators of its fields."""
        encodings, name = LOADING_WITH.get() or Encodings.of(), cls.kind_name()
        if cls.folder is None or name in encodings.replaced:
            return encodings
        return encodings.with_folder(name, cls.folder)

    @property
    def encodings(self) -> Encodings:
        """The `.lp` files in play: ours, and the user's over them."""
        return self._encodings

    def describe(self) -> str:
        """The rules that are assumed, in a line."""
        return self.kind

    def text(self, solution: Any = None) -> str:
        """The instance, or a solution of it, for a terminal."""
        if self._has("view.lp"):
            return self.scene(solution).text()
        atoms = self._facts() if solution is None else self._encode(solution)
        return " ".join(str(atom.raw) for atom in atoms) or "(no atoms)"

    def picture(self, solution: Any = None) -> str:
        """The instance, or a solution of it, as SVG."""
        return self.scene(solution).svg(self.name or self.kind)

    @property
    def has_picture(self) -> bool:
        return self._has("view.lp") or type(self).picture is not Kind.picture

    @property
    def has_horizon(self) -> bool:
        """Whether a solution is a sequence of steps, one for each of its shown atoms."""
        return "depth" in self.understands

    def scene(self, solution: Any = None, more: Sequence[clorm.Predicate] = ()) -> Scene:
        """What `view.lp` shows of the facts, a solution's atoms and any `more`."""
        if not self._has("view.lp"):
            raise self._lacks("picture: it has no view.lp")
        return Scene.of(self._ask("view.lp", [*self._atoms(solution), *more]))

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
        """Its own click commands, as in `sokoban patterns`."""
        return ()

    @classmethod
    def from_facts(cls, facts: Facts, name: str) -> Self:
        """The instance that has these facts, and the defaults for what they leave out."""
        encodings, invalid = cls.current_encodings(), f"{cls._folder_name()}/invalid.lp"
        if cls.are_facts_checked_first and encodings.has(invalid):
            for fault in _why_invalid(Program([invalid], facts.predicates(), files=encodings)):
                raise facts.error(fault.message, "", *fault.arguments)
        keys = {key: v for key, v in cls._keys_from_facts(facts).items() if v is not None}
        puzzle = cls.from_document(Document(keys | {"name": name}, facts.origin))
        facts.refuse_lost(puzzle._facts(), puzzle.kind)
        return puzzle

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        """The reverse of `_facts`. A key whose value is None is left out."""
        raise InputError(f"kind {cls.kind_name()} cannot be read from facts")

    def _facts(self) -> Sequence[clorm.Predicate]:
        """The input facts, always in the same order."""
        raise NotImplementedError

    def _program(self, options: Options) -> Program:
        """The main program: what plain clingo would be given."""
        folder = self._folder_name()
        return Program([f"{folder}/{folder}.lp"], self._facts())

    def _optimises(self, options: Options) -> bool:
        """Whether a user's rules have an objective."""
        if has_objective([*options.constraints, *options.encoding]):
            return True
        if options.encoding or not self.encodings.own:
            return False
        with suppress(InputError):  # the verb will say what is wrong, if it needs that program
            program = dataclasses.replace(self._program(options), files=self.encodings)
            return program.has_users_objective()
        return False

    def _has_stock_objective(self) -> bool:
        """Whether our own rules optimise this instance. The shortcuts must then keep the cost."""
        return False

    def _decode(self, atoms: list[Any]) -> AnySolution:
        """The solution that an answer set's shown atoms stand for."""
        raise NotImplementedError

    def _encode(self, solution: Any) -> Sequence[clorm.Predicate]:
        """The atoms that stand for a solution, right or wrong, for `check.lp` and `view.lp`."""
        raise NotImplementedError

    def _shown_atoms(self, solution: Any) -> Sequence[clorm.Predicate]:
        """A right solution as the main program shows it, where `_encode` has another form."""
        return self._encode(solution)

    def _parse_solution(self, text: str) -> AnySolution:
        """A solution in the kind's own notation."""
        raise InputError("expected our JSON or clingo's output")

    def _own_parts(self, answers: Source) -> list[Source]:
        """This one's answers, from a file in the kind's notation that answers a collection."""
        return [answers]

    def _search(self, run: Run) -> Generator[AnySolution, None, Incomplete | None]:
        """Distinct solutions. Ending proves that there is no other, unless it returns `Incomplete`.

        With neither a solution nor a proof, raise `Undecided`.
        """
        for atoms in run.answers(run.ground(self._program(run.options)), self.shown):
            yield self._decode(atoms)
        return None

    def _count(self, run: Run) -> Count:
        return Count.exactly(run.count(run.ground(self._program(run.options))))

    def _all_solutions(self, run: Run) -> Program | None:
        """A program with an answer for every solution; None if there is known to be none.

        Where solutions may be of any length, these are the shortest, or those of `depth`.
        """
        if "optimal" in self.understands and run.options.depth is None:
            run.options = run.options.changed(optimal=True)
            with closing(self._search(run)) as shortest:
                if (first := next(shortest, None)) is None:
                    return None
            run.stats["horizon"] = depth = len(self._shown_atoms(first))
            run.options = run.options.changed(depth=depth)
        run.options = self._without_shortcuts(run.options)
        return self._program(run.options)

    def _explain(self, run: Run) -> Explanation:
        raise self._lacks("explain")

    def _invalid(self) -> list[Fault]:
        """Why the facts are no instance, in the words of `invalid.lp`."""
        return _why_invalid(self._helper("invalid.lp")) if self._has("invalid.lp") else []

    def _check_solution(self, solution: Any, run: Run) -> list[str]:
        """What is wrong with a solution, including what it claims beyond its atoms."""
        return self._check_atoms(self._encode(solution), run)

    def _lengths(self, solution: Any) -> dict[str, int] | None:
        """For `check` to report, where the solution is a plan."""
        return None

    def _check_atoms(self, atoms: Sequence[clorm.Predicate], run: Run) -> list[str]:
        """What is wrong with an answer set, by `check.lp` or else by the rules themselves."""
        if self._has("check.lp") and not self._is_checker_stale(run):
            found = faults_of(self._helper("check.lp", atoms), "problem", run.note)
            if found or (self._is_checker_complete() and not run.options.constraints):
                return [fault.message for fault in found]
        if self._obeys(atoms, run):
            return []
        whose = "the" if run.options.constraints in ((), _RULES_TO_COME) else "your"
        return [f"{whose} rules allow no such solution"]

    def _obeys(self, atoms: Sequence[clorm.Predicate], run: Run) -> bool:
        """Whether the rules in play, with the user's constraints, have this answer."""
        options = self._without_shortcuts(run.options)
        control = self._program(options).ground(options, run.note)
        return has_answer(control, self._fixing(control, atoms))

    def _fixing(self, control: clingo.Control, atoms: Iterable[clorm.Predicate]) -> list[int]:
        """The literals that hold in just the answers which show these atoms, and no others."""
        return literals_fixing(control, (atom.raw for atom in atoms), signatures(self.shown))

    def _is_checker_complete(self) -> bool:
        """Whether an answer in which `check.lp` finds no fault need not be tried on the rules."""
        return True

    def _is_checker_stale(self, run: Run) -> bool:
        """`check.lp` restates the rules, so it does not follow an edit of them."""
        files, home = self.encodings, self._folder_name()
        checker, entry = f"{home}/check.lp", f"{home}/{home}.lp"
        if not files.edited("*") or files.is_own(checker) or not files.has(entry):
            return False
        edited = files.edited(*{*files.included(entry)} - {*files.included(checker)})
        if edited:
            run.note(f"{checker} states the stock rules, so answers are tried on your {edited[0]}")
        return bool(edited)

    def _without_shortcuts(self, options: Options) -> Options:
        """The options under which every solution is an answer, as further constraints need."""
        constraints = options.constraints or _RULES_TO_COME
        return self._leaving_out(options.changed(constraints=constraints, encodings=self.encodings))

    @classmethod
    def _leaving_out(cls, options: Options) -> Options:
        """Less the files of the shortcuts that do not hold."""
        dropped = (each for each in cls.shortcuts if not options.allows(each))
        files = frozenset(file for each in dropped for file in each.files)
        return options.changed(encodings=dataclasses.replace(options.encodings, left_out=files))

    @classmethod
    def _folder_name(cls) -> str:
        return cls.folder_name or cls.kind_name()

    def _has(self, file: str) -> bool:
        return self.encodings.has(f"{self._folder_name()}/{file}")

    def _helper(self, file: str, more: Sequence[clorm.Predicate] = ()) -> Program:
        """A file of the kind's folder, with the instance's facts and some more."""
        facts = [*self._facts(), *more]
        return Program([f"{self._folder_name()}/{file}"], facts, files=self.encodings)

    def _ask(self, file: str, more: Sequence[clorm.Predicate] = ()) -> Findings:
        return _with_limits(findings_of, self._helper(file, more))

    def _atoms(self, solution: Any) -> Sequence[clorm.Predicate]:
        return () if solution is None else self._encode(solution)

    @classmethod
    @functools.cache
    def _warm_up(cls) -> None:
        """Do the one-off work before an isolated job is timed."""
        cls.solution_type.model_rebuild()
        for file in STOCK.digests(cls._folder_name(), "common"):
            if file.endswith(".lp"):
                STOCK.rules(file)

    def _lacks(self, what: str) -> InputError:
        return InputError(f"kind {self.kind} has no {what}", "kind")


def _why_invalid(program: Program) -> list[Fault]:
    return _with_limits(functools.partial(faults_of, predicate="invalid"), program)


def _with_limits(ask: Callable[[Program], Answer], program: Program) -> Answer:
    """Ours end soon. A user's file might ground for ever, which only a job can stop."""
    if not program.files.own or is_inside_worker():
        return ask(program)
    try:
        answer = Job(lambda _: ask(program), Options(time_limit=HELPER_SECONDS)).value()
    except LimitReached as limit:
        raise InputError(f"{program.encodings[0]}: {limit}") from None
    return cast(Answer, answer)
