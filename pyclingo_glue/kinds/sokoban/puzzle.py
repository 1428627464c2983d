"""The Sokoban kind: its YAML keys, and the module that serves each verb.

What only some verbs need is imported by them, to keep the start short.
"""

import functools
import textwrap
from collections.abc import Generator, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import clorm
from pydantic import field_validator, model_validator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Count, Explanation
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import list_as_text
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.sokoban import checking, formats, planner, saving
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.notation import count_pushes, read_moves
from pyclingo_glue.kinds.sokoban.plan import Plan
from pyclingo_glue.kinds.sokoban.predicates import Move, Played, Push, numbered

if TYPE_CHECKING:
    from pyclingo_glue.kinds.sokoban.census import Census

_parse = functools.lru_cache(maxsize=16)(Level.parse)


def one_line(text: str) -> str:
    return " ".join(text.split())


class Sokoban(Puzzle):
    """A level, and the `moves` already played in it. A solution goes on from there."""

    kind: Literal["sokoban"] = "sokoban"
    level: Annotated[str, list_as_text("\n")]
    moves: str = ""

    solution_type = Plan
    shown = (Push,)
    problems = checking.PROBLEMS
    expectable = ("status", "pushes")
    understands = ("optimal", "depth", "method")
    side_by_side = True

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
        if self.moves:
            checking.refuse_illegal(_parse(self.level), self.moves)
        return self

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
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
        level = _parse(self.level)
        rows, columns = level.size()
        played = f", after {plural(len(self.moves), 'move')}" * bool(self.moves)
        return f"Sokoban, {rows}x{columns}, {plural(len(level.boxes), 'box', 'boxes')}{played}"

    def text(self, solution: Plan | None = None) -> str:
        level = self._current()
        if solution is None:
            return level.text()
        moves = level.spelt(read_moves(solution.moves))
        effort = f"{plural(len(moves), 'move')}, {plural(count_pushes(moves), 'push', 'pushes')}"
        proved = " (the fewest)" * solution.optimal
        return "\n".join([level.text(), "", *textwrap.wrap(moves, 80), effort + proved])

    def picture(self, solution: Plan | None = None) -> str:
        from pyclingo_glue.kinds.sokoban.pictures import picture

        moves = read_moves(solution.moves) if solution else ""
        return picture(self._current(), self.name or "Sokoban", moves)

    def export(self, format: str, solution: Plan | None = None) -> str:
        if format not in ("sok", "xsb", "txt"):
            return super().export(format, solution)
        return self.export_into("", [(self, solution)])

    @classmethod
    def export_into(cls, text: str, solved: Sequence[tuple[Self, Plan | None]]) -> str:
        """The text of a `.sok` file, with these levels and the better of their solutions added."""
        works = [puzzle._work(solution) for puzzle, solution in solved]
        return saving.merged(text, works, checking.solves)

    def _work(self, solution: Plan | None) -> saving.Work:
        heading, notes = "", f"Source: {one_line(self.source)}" if self.source else ""
        if isinstance(self._origin, formats.LevelOrigin):
            heading, notes = self._origin.heading, self._origin.notes
        level = self._current()
        moves = level.spelt(read_moves(solution.moves)) if solution else ""
        return saving.Work(level, one_line(self.name or ""), heading, notes, moves)

    def _current(self) -> Level:
        return _parse(self.level).after(self.moves)

    def _facts(self) -> Sequence[clorm.Predicate]:
        return [*_parse(self.level).facts(), *numbered(Played, self.moves)]

    def _program(self, options: Options) -> Program:
        horizon = planner.DEFAULT_HORIZON if options.depth is None else options.depth
        return planner.program(self._facts(), horizon, options.optimal)

    def _decode(self, atoms: list[Push]) -> Plan:
        return Plan.walking(self._current(), planner.in_order(atoms))

    def _encode(self, solution: Plan) -> Sequence[clorm.Predicate]:
        return numbered(Move, read_moves(solution.moves))

    def _parse_solution(self, text: str) -> Plan:
        return Plan(moves=read_moves(text))

    def _own_part(self, answers: Source) -> Source:
        return [*formats.solutions(answers, self._current()), Source(answers.name, b"")][0]

    def _check_solution(self, solution: Plan, run: Run) -> list[str]:
        faults = super()._check_solution(solution, run)
        return faults or checking.false_claims(self._current(), solution, run)

    def _search(self, run: Run) -> Generator[Plan]:
        needs_planner = run.options.has_own_rules or run.options.depth is not None
        if run.options.method == "search" and needs_planner:
            raise InputError("your own rules and --depth need --method planner")
        if run.options.method == "planner" or needs_planner:
            yield from planner.plans(self._current(), self._facts(), run)
        else:
            from pyclingo_glue.kinds.sokoban.search import plans

            yield from plans(self._current(), run)

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.sokoban.explain import explain

        return explain(_parse(self.level), self.moves, self.name or "Sokoban", run)

    def _count(self, run: Run) -> Count:
        raise self._lacks("count: a level that has one solution has endlessly many")
