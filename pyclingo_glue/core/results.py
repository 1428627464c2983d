"""What the verbs return: plain, picklable values with the fields of their JSON."""

import dataclasses
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self

import clorm
from pydantic import PrivateAttr
from typing_extensions import TypeVar

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.models import Decoder
from pyclingo_glue.core.schema import Model
from pyclingo_glue.core.text import plural, printable

Status = Literal["solved", "unsolvable", "unknown", "invalid"]
Claims = dict[str, int | str]


class _Presenter(Protocol):
    def text(self, solution: Any) -> str: ...
    def picture(self, solution: Any) -> str: ...
    def _shown_atoms(self, solution: Any) -> Sequence[clorm.Predicate]: ...
    @property
    def has_picture(self) -> bool: ...


class Solution(Model):
    """One answer. Its JSON holds the fields that were passed to it."""

    _puzzle: _Presenter | None = PrivateAttr(None)

    def of(self, puzzle: _Presenter) -> Self:
        """Tie it to its instance, which knows how to show it."""
        self._puzzle = puzzle
        return self

    @property
    def atoms(self) -> clorm.FactBase:
        """Its shown atoms, as instances of the classes in its puzzle's `shown`."""
        if self._puzzle is None:
            raise InputError("only a solution of an instance has atoms; call solution.of(puzzle)")
        return clorm.FactBase(self._puzzle._shown_atoms(self))

    def atoms_as(self, *predicates: type[clorm.Predicate]) -> clorm.FactBase:
        """Its atoms of these predicates, as instances of classes of your own."""
        return clorm.FactBase(Decoder(*predicates)(atom.raw for atom in self.atoms))

    def claims(self) -> Claims:
        """What it proves about the instance, by the keys of `expect`: `{"pushes": 8}`."""
        return {}

    def costs(self) -> dict[str, int]:
        """What it spends, optimal or not, under the same keys. No true optimum is higher."""
        return {}

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __str__(self) -> str:
        puzzle = self._puzzle
        return printable(puzzle.text(self)) if puzzle else repr(self)

    def _repr_svg_(self) -> str | None:
        return self._puzzle.picture(self) if self._puzzle and self._puzzle.has_picture else None


AnySolution = TypeVar("AnySolution", bound=Solution, default=Any)


class Bundle:
    """Many solutions in a compact form, which a search may yield in place of one.

    Its `str` is theirs, with a blank line between.
    """

    def __len__(self) -> int:
        raise NotImplementedError

    def __iter__(self) -> Iterator[Any]:
        raise NotImplementedError


class Incomplete(NamedTuple):
    """How a search ends that has given solutions, and has not proved that there is no other."""

    why: str


class Optimum(NamedTuple):
    """The least cost that was found, by falling priority, as clingo reckons it."""

    cost: list[int]
    is_proved: bool


def cost_text(cost: Sequence[int]) -> str:
    return " ".join(map(str, cost or [0]))


def to_json(value: object) -> str:
    """One line of JSON. A dataclass leaves out what its repr does, and any None but `valid`."""
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> Any:
    if isinstance(value, Model):
        return value.model_dump(mode="json", exclude_unset=True)
    shown = {f.name: getattr(value, f.name) for f in dataclasses.fields(value) if f.repr}
    for name in ("cost", "optimal", "stopped", "notes", "stats"):
        if isinstance(value, Report) and name in shown:
            shown[name] = shown.pop(name)  # these come last
    return {name: item for name, item in shown.items() if item is not None or name == "valid"}


@dataclass(frozen=True, kw_only=True)
class Report:
    """The outcome of one verb on one instance. `stopped` says what came before the answer."""

    name: str | None = None
    kind: str | None = None
    stopped: str | None = None
    notes: list[str] | None = None
    stats: dict[str, float] = field(default_factory=dict)

    def to_json(self) -> str:
        return to_json(self)

    def to_dict(self) -> dict[str, Any]:
        return dict(json.loads(self.to_json()))

    def claims(self) -> Claims:
        """What it proves about the instance, by the keys of `expect`."""
        return {}

    @property
    def outcome(self) -> str:
        """In a word."""
        return str(getattr(self, "status", "done"))

    @property
    def is_refusal(self) -> bool:
        """A definite no: there is no solution, or the answer is wrong."""
        return False

    def _status_line(self) -> str:
        return f"{self.outcome}: {self.stopped}" if self.stopped else self.outcome


@dataclass(frozen=True, kw_only=True)
class AboutTheBest(Report):
    """Under a `#minimize` it has the least `cost` found, which is `optimal` once that is proved."""

    cost: list[int] | None = None
    optimal: bool | None = None

    def with_cost(self, text: str) -> str:
        if self.cost is None:
            return text
        proof = "optimal" if self.optimal else "not proved optimal"
        return f"{text}\ncost {cost_text(self.cost)} ({proof})"


@dataclass(frozen=True, kw_only=True)
class Result(AboutTheBest, Generic[AnySolution]):
    """From `solve`. `exhausted` says that there are no further solutions."""

    status: Status
    solutions: list[AnySolution] = field(default_factory=list)
    exhausted: bool = False

    def claims(self) -> Claims:
        if self.solutions:
            return {"status": "solved", **self.solutions[0].claims()}
        return {"status": "unsolvable"} if self.is_refusal else {}

    @property
    def is_refusal(self) -> bool:
        return self.status == "unsolvable"

    def __str__(self) -> str:
        return "\n\n".join([*map(str, self.solutions), self.with_cost(self._status_line())])


@dataclass(frozen=True, kw_only=True)
class Count(AboutTheBest):
    """From `count`. Cut short, it has `at_least` instead of `count`."""

    status: Status
    count: int | None = None
    up_to_symmetry: int | None = None
    at_least: int | None = None

    @classmethod
    def exactly(cls, count: int, up_to_symmetry: int | None = None) -> Self:
        status: Status = "solved" if count else "unsolvable"
        return cls(status=status, count=count, up_to_symmetry=up_to_symmetry)

    def claims(self) -> Claims:
        figures = {"count": self.count, "up_to_symmetry": self.up_to_symmetry}
        return {name: figure for name, figure in figures.items() if figure is not None}

    def __str__(self) -> str:
        if self.count is None:
            return self.with_cost(f"at least {self.at_least}: {self.stopped}")
        merged = self.up_to_symmetry
        classes = "" if merged is None else f" ({merged} up to symmetry)"
        return self.with_cost(f"{self.count}{classes}")


@dataclass(frozen=True, kw_only=True)
class Verdict(Report):
    """From `check`. `valid` is None if there is no answer to check, or a limit came first."""

    valid: bool | None
    problems: list[str] = field(default_factory=list)
    cost: list[int] | None = None
    """Under a `#minimize`, that of the cheapest answer."""
    lengths: dict[str, int] | None = None
    """Of a single valid plan: `{"moves": 33, "pushes": 8}`."""

    @property
    def outcome(self) -> str:
        return {True: "valid", False: "wrong", None: "unknown"}[self.valid]

    @property
    def is_refusal(self) -> bool:
        return self.valid is False

    def __str__(self) -> str:
        if self.valid is None:
            return f"unknown: {self.stopped}"
        heading = "valid" if self.valid else f"wrong: {plural(len(self.problems), 'problem')}"
        if self.valid and self.cost is not None:
            heading += f", at cost {cost_text(self.cost)}"
        if self.lengths:
            heading += "\n" + ", ".join(f"{name}: {size}" for name, size in self.lengths.items())
        return printable("\n".join([heading, *(f"- {problem}" for problem in self.problems)]))


@dataclass(frozen=True)
class Reason:
    """One finding of `explain`. A kind may subclass it to add fields."""

    rule: str
    message: str
    cells: list[Any] | None = None
    tiles: list[int] | None = None


@dataclass(frozen=True, kw_only=True)
class Illustrated(Report):
    """It shows its findings as a `drawing` in text, and as a `picture` in SVG."""

    drawing: str = field(default="", repr=False)
    paint: Callable[[], str] | None = field(default=None, repr=False, compare=False)

    @property
    def picture(self) -> str | None:
        """Made only when asked for: a large one takes longer than the answer."""
        return self.paint() if self.paint else None

    def _repr_svg_(self) -> str | None:
        return self.picture


@dataclass(frozen=True, kw_only=True)
class Explanation(Illustrated):
    """From `explain`. Its drawing and its picture mark the reasons."""

    status: Status
    reasons: list[Reason] = field(default_factory=list)

    def __str__(self) -> str:
        reasons = "".join(f"\n- {reason.message}" for reason in self.reasons)
        return printable(f"{self.drawing}\n\n{self._status_line()}{reasons}".lstrip("\n"))


@dataclass(frozen=True, kw_only=True)
class ExplanationWithSolutions(Explanation):
    """One solution shows that there is any, and two that there are several."""

    solutions: list[Any] = field(default_factory=list)


SOLVABLE = Reason("solvable", "it has a solution, and may have others")
UNIQUE = Reason("unique", "it has exactly one solution")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with what the job had found by then."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report
