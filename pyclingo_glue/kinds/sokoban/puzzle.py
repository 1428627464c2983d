"""The Sokoban kind: its YAML keys, and what each verb does with them."""

import functools
import textwrap
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

import clorm
from pydantic import BeforeValidator, field_validator, model_validator

from pyclingo_glue.core.errors import InputError, LimitReached, Undecided
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program, derive
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Claims, Count, Explanation, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.sokoban import planner
from pyclingo_glue.kinds.sokoban.level import BoxPush, Level
from pyclingo_glue.kinds.sokoban.notation import DIRECTIONS, read_moves
from pyclingo_glue.kinds.sokoban.predicates import Move, Played, Push

if TYPE_CHECKING:
    from pyclingo_glue.kinds.sokoban.census import Census

CHECK_TURNS = 20_000
"""How many positions `check` searches for a solution that beats a claimed optimum."""
MAX_REPLAY = 500_000
"""Moves already played times boxes: they are replayed on loading, where no limit holds."""

_parse = functools.lru_cache(maxsize=16)(Level.parse)


def _one_text(rows: Any) -> Any:
    is_rows = isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)
    return "\n".join(rows) if is_rows else rows


class Plan(Solution):
    """`moves` is LURD, with capitals for pushes. `optimal`: no solution has fewer pushes."""

    moves: str
    pushes: int | None = None
    optimal: bool = False

    @field_validator("moves")
    @classmethod
    def _is_lurd(cls, moves: str) -> str:
        read_moves(moves)
        return moves

    def costs(self) -> dict[str, int]:
        return {} if self.pushes is None else {"pushes": self.pushes}

    def claims(self) -> Claims:
        return dict(self.costs()) if self.optimal else {}


class Sokoban(Puzzle):
    """A level, and the `moves` already played in it. A solution goes on from there."""

    kind: Literal["sokoban"] = "sokoban"
    level: Annotated[str, BeforeValidator(_one_text, json_schema_input_type=str | list[str])]
    moves: str = ""

    solution_type = Plan
    shown = (Push,)
    expectable = ("status", "pushes")
    understands = ("optimal", "depth", "method")
    side_by_side = True
    problems: ClassVar = {
        "wall": "move {0} walks into the wall at row {1}, column {2}",
        "blocked": "move {0} pushes the box at row {1}, column {2} into a wall or a box",
        "no_room": "step {0} pushes the box at row {1}, column {2} into a wall or a box",
        "no_box": "step {0} pushes from row {1}, column {2}, where no box can go that way",
        "no_way": "in step {0} the player cannot get behind the box at row {1}, column {2}",
        "fork": "step {0} pushes the box at row {1}, column {2} in two directions",
        "off_goal": "the box at row {0}, column {1} ends off goal",
    }

    @field_validator("level")
    @classmethod
    def _is_level(cls, level: str) -> str:
        return _parse(level).text() + "\n"

    @field_validator("moves")
    @classmethod
    def _is_lurd(cls, moves: str) -> str:
        try:
            return read_moves(moves)
        except InputError as error:
            raise InputError(error.cause, (error.line or 1) - 1) from None

    @model_validator(mode="after")
    def _moves_are_legal(self) -> Self:
        if len(self.moves) * max(len(self._drawn().boxes), 10) > MAX_REPLAY:
            raise InputError("too many moves to replay; draw the position instead", "moves")
        if self.moves:
            played = [*self._drawn().facts(), *_numbered(Move, self.moves)]
            for atom in derive(Program(["sokoban/check.lp"], played)):
                fault = atom.arguments[0]
                if fault.name != "off_goal":
                    raise InputError(self.problems[fault.name].format(*fault.arguments), "moves")
        return self

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        from pyclingo_glue.kinds.sokoban import formats

        return formats.documents(source, format)

    @classmethod
    def commands(cls) -> Sequence[Any]:
        from pyclingo_glue.kinds.sokoban.commands import patterns

        return [patterns]

    @staticmethod
    def patterns(rows: int, columns: int, walls: bool = False, **options: Any) -> "Census":
        """The census of deadlock patterns in a window, under the limits of any verb."""
        from pyclingo_glue.kinds.sokoban.census import census

        return census(rows, columns, walls, **options)

    def describe(self) -> str:
        level = self._drawn()
        rows, columns = level.size()
        played = f", after {plural(len(self.moves), 'move')}" * bool(self.moves)
        return f"Sokoban, {rows}x{columns}, {plural(len(level.boxes), 'box', 'boxes')}{played}"

    def text(self, solution: Plan | None = None) -> str:
        level = self._current()
        if solution is None:
            return level.text()
        moves = level.spelt(read_moves(solution.moves))
        effort = f"{plural(len(moves), 'move')}, {plural(_pushes(moves), 'push', 'pushes')}"
        proved = " (the fewest)" * solution.optimal
        return "\n".join([level.text(), "", *textwrap.wrap(moves, 80), effort + proved])

    def picture(self, solution: Plan | None = None) -> str:
        from pyclingo_glue.kinds.sokoban import pictures

        moves = read_moves(solution.moves) if solution else ""
        return pictures.picture(self._current(), self.name or "Sokoban", moves)

    def export(self, format: str, solution: Plan | None = None) -> str:
        from pyclingo_glue.kinds.sokoban import formats

        if format not in ("sok", "xsb", "txt"):
            return super().export(format, solution)
        moves = solution.moves if solution else None
        return formats.write_sok(self.name or "", self._current().text(), moves)

    def _drawn(self) -> Level:
        return _parse(self.level)

    def _current(self) -> Level:
        return self._drawn().after(self.moves)

    def _facts(self) -> Sequence[clorm.Predicate]:
        return [*self._drawn().facts(), *_numbered(Played, self.moves)]

    def _program(self, options: Options) -> Program:
        horizon = planner.DEFAULT_HORIZON if options.depth is None else options.depth
        return planner.program(self._facts(), horizon, options.optimal)

    def _plan(self, pushes: Iterable[BoxPush], optimal: bool) -> Plan:
        moves = self._current().moves_for(pushes)
        return Plan(moves=moves, pushes=_pushes(moves), optimal=optimal)

    def _decode(self, atoms: list[Push]) -> Plan:
        return self._plan(planner.in_order(atoms), optimal=False)

    def _encode(self, solution: Plan) -> Sequence[clorm.Predicate]:
        return _numbered(Move, read_moves(solution.moves))

    def _parse_solution(self, text: str) -> Plan:
        """LURD, or a collection in which this level stands with its solution."""
        from pyclingo_glue.kinds.sokoban import formats

        entries = formats.read_text(text)
        for entry in entries:
            with suppress(InputError):
                if _parse("\n".join(entry.rows)) == self._current():
                    return Plan(moves=entry.solution())
        if entries:
            raise InputError(f"the level {self.name} is not in it")
        return Plan(moves=read_moves(text))

    def _check_solution(self, solution: Plan, run: Run) -> list[str]:
        if problems := super()._check_solution(solution, run):
            return problems
        pushes = _pushes(self._current().spelt(read_moves(solution.moves)))
        if solution.pushes not in (None, pushes):
            return [f"it has {plural(pushes, 'push', 'pushes')}, not {solution.pushes}"]
        return self._check_fewest(pushes, run) if solution.optimal else []

    def _check_fewest(self, pushes: int, run: Run) -> list[str]:
        from pyclingo_glue.kinds.sokoban import search

        try:
            shorter = search.fewest_pushes(self._current(), run, pushes, CHECK_TURNS)
        except LimitReached:
            raise
        except Undecided:
            run.note("the moves solve it; a short search could not confirm that they are optimal")
            return []
        return [f"it is not optimal: the fewest is {len(shorter.pushes)}"] if shorter else []

    def _search(self, run: Run) -> Generator[Plan]:
        options = run.options
        needs_planner = options.has_own_rules or options.depth is not None
        if options.method == "search" and needs_planner:
            raise InputError("your own rules and --depth need --method planner")
        if options.method == "planner" or needs_planner:
            yield from self._planned(run)
            return
        from pyclingo_glue.kinds.sokoban import search

        if found := search.any_solution(self._current(), run):
            if options.optimal and not found.optimal:
                run.offer(self._plan(*found))
                shorter = search.fewest_pushes(self._current(), run, len(found.pushes))
                found = shorter or found._replace(optimal=True)
            yield self._plan(*found)
            raise Undecided("the search finds one solution")

    def _planned(self, run: Run) -> Iterator[Plan]:
        # A user's own encoding need not take one push a step.
        optimal, seen = run.options.optimal and not run.options.encoding, set[str]()
        for atoms in planner.plans(self._facts(), run):
            plan = self._plan(planner.in_order(atoms), optimal)
            if plan.moves not in seen:  # steps may share out the same pushes in several ways
                seen.add(plan.moves)
                yield plan

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.sokoban.explain import explain

        return explain(self._drawn(), self.moves, self.name or "Sokoban", run)

    def _count(self, run: Run) -> Count:
        raise self._lacks("count: a level that has one solution has endlessly many")


def _numbered(predicate: type[Move | Played], moves: str) -> list[clorm.Predicate]:
    return [predicate(number, DIRECTIONS[letter]) for number, letter in enumerate(moves, 1)]


def _pushes(moves: str) -> int:
    return sum(map(str.isupper, moves))
