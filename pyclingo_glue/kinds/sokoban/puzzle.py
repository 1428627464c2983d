"""The Sokoban kind: its YAML keys, and the module that serves each verb."""

import functools
import importlib
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, Unpack

import clorm
from pydantic import Field, field_validator, model_validator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.findings import Fault
from pyclingo_glue.core.options import Keywords, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys, GivenSolution, Puzzle
from pyclingo_glue.core.results import Count, Explanation, Incomplete, Result
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import list_as_text
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.sokoban import planner
from pyclingo_glue.kinds.sokoban.from_facts import in_coordinates, keys_from_facts
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.notation import read_moves
from pyclingo_glue.kinds.sokoban.plan import Plan, illegal_moves
from pyclingo_glue.kinds.sokoban.predicates import (
    Move,
    Played,
    Push,
    SpareBox,
    SpareGoals,
    numbered,
    one_a_step,
)
from pyclingo_glue.kinds.sokoban.shortcuts import PATHS, PRUNING, SEARCH, THEORY, refuse_other_walks

if TYPE_CHECKING:  # the modules behind the verbs are imported where they are used, to start quickly
    from pyclingo_glue.kinds.sokoban.census import Census
    from pyclingo_glue.kinds.sokoban.shapes import Shapes

MAX_PLAYED = 50_000
MAX_REPLAY = 500_000
"""Moves already played times boxes: they are replayed on loading, where no limit holds."""

Coordinate = Annotated[int, Field(ge=1, le=1000)]

_parsed = functools.lru_cache(maxsize=16)(Level.parse)
_VALID_NUMBERS: set[tuple[int, int, int]] = set()
"""Numbers of players, boxes and goals that `invalid.lp` has accepted."""


class Sokoban(Puzzle[Plan]):
    """A level, and the `moves` already played in it. A solution goes on from there."""

    kind: Literal["sokoban"] = "sokoban"
    level: Annotated[str, list_as_text("\n")]
    moves: str = ""
    spare_goals: bool = False
    spare_boxes: tuple[tuple[Coordinate, Coordinate], ...] = ()

    solution_type = Plan
    shown = (Push,)
    shortcuts = (SEARCH, THEORY, PRUNING, PATHS)
    tunable = ("pair_limit",)
    expectable = ("status", "pushes")
    understands = ("optimal", "metric", "improve", "depth", "method")
    side_by_side = True

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            level: str | Sequence[str],
            moves: str = ...,
            spare_goals: bool = ...,
            spare_boxes: Sequence[Sequence[int]] = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

    @field_validator("level")
    @classmethod
    def _is_drawing(cls, level: str) -> str:
        return _parsed(level).text() + "\n"

    @field_validator("moves")
    @classmethod
    def _is_lurd(cls, moves: str) -> str:
        try:
            return read_moves(moves)
        except InputError as error:
            raise InputError(error.cause, (error.line or 1) - 1) from None

    @model_validator(mode="after")
    def _can_be_replayed(self) -> Self:
        played = len(self.moves)
        if played > MAX_PLAYED or (played and played * len(_parsed(self.level).boxes) > MAX_REPLAY):
            raise InputError("too many moves to replay; draw the position instead", "moves")
        return self

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        from pyclingo_glue.kinds.sokoban import formats

        return formats.documents(source, format)

    @classmethod
    def commands(cls) -> Sequence[Any]:
        from pyclingo_glue.kinds.sokoban.commands import patterns, shapes  # it needs click

        return [patterns, shapes]

    @staticmethod
    def patterns(
        rows: int, columns: int, walls: bool = False, **keywords: Unpack[Keywords]
    ) -> "Census":
        """The census of deadlock patterns in a window, under the limits of any verb."""
        from pyclingo_glue.kinds.sokoban.census import census

        return census(rows, columns, walls, **keywords)

    @staticmethod
    def shapes(
        rows: int, columns: int, floor: int | None = None, **keywords: Unpack[Keywords]
    ) -> "Shapes":
        """The minimal shapes in which a push loses nothing, or squares are useless."""
        from pyclingo_glue.kinds.sokoban.shapes import DEFAULT_FLOOR, find_shapes

        return find_shapes(rows, columns, DEFAULT_FLOOR if floor is None else floor, **keywords)

    def improve(self, solution: GivenSolution | None = None, **keywords: Any) -> Result[Plan]:
        """Shorten the best of the given solutions, or else one of our own, until the time limit.

        It takes the keywords of `solve`. The `metric` is moves, unless you say pushes."""
        from pyclingo_glue.kinds.sokoban.improving import improve

        return improve(self, self._current(), solution, keywords)

    @classmethod
    @functools.cache
    def _warm_up(cls) -> None:
        from pyclingo_glue.engines.sokoban import loading

        super()._warm_up()
        importlib.import_module("pyclingo_glue.kinds.sokoban.searching")
        for board in filter(loading.compiled_board, loading.COMPILED_BOARDS):
            loading.compiled(board)

    def describe(self) -> str:
        level = _parsed(self.level)
        rows, columns = level.size()
        words = f"Sokoban, {rows}x{columns}, {plural(len(level.boxes), 'box', 'boxes')}"
        return f"{words}, after {plural(len(self.moves), 'move')}" if self.moves else words

    def text(self, solution: Plan | None = None) -> str:
        level = self._current()
        if solution is None:
            return level.text()
        return f"{level.text()}\n\n{solution.written_for(level)}"

    def picture(self, solution: Plan | None = None) -> str:
        from pyclingo_glue.kinds.sokoban import pictures

        moves = read_moves(solution.moves) if solution else ""
        title = self.name or "Sokoban"
        return pictures.picture(self.encodings, self._drawn(), title, moves, played=self.moves)

    def export(self, format: str, solution: Plan | None = None) -> str:
        if format not in ("sok", "xsb", "txt"):
            return super().export(format, solution)
        return self.export_into("", [(self, solution)])

    @classmethod
    def export_into(cls, text: str, solved: Sequence[tuple[Self, Plan | None]]) -> str:
        """The text of a `.sok` file, with these levels and the better of their solutions added."""
        from pyclingo_glue.kinds.sokoban import saving

        if any(puzzle.has_spares for puzzle, _ in solved):
            raise InputError("a .sok file cannot say that goals or boxes are spare")
        works = [saving.Work.of(puzzle, puzzle._current(), plan) for puzzle, plan in solved]
        return saving.merged(text, works)

    def _drawn(self) -> Level:
        if len(_parsed(self.level).players) != 1:  # a user's invalid.lp may let that pass
            raise InputError("this drawing has no one player to move")
        return _parsed(self.level)

    def _current(self) -> Level:
        return self._drawn().after(self.moves)

    def _facts(self) -> Sequence[clorm.Predicate]:
        facts = [*_parsed(self.level).facts(), *numbered(Played, self.moves)]
        if self.spare_goals:
            facts.append(SpareGoals())
        return [*facts, *(SpareBox(*box) for box in self.spare_boxes)]

    @classmethod
    def from_facts(cls, facts: Facts, name: str) -> Self:
        return super().from_facts(in_coordinates(facts, cls.current_encodings()), name)

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        return keys_from_facts(facts)

    @property
    def has_spares(self) -> bool:
        return self.spare_goals or bool(self.spare_boxes)

    def _prepared(self, keywords: Mapping[str, Any]) -> tuple[Self, Options]:
        """The search and the deadlock theory take it that every box fills a goal."""
        puzzle, options = super()._prepared(keywords)
        if self.has_spares:
            options = puzzle._without_shortcuts(options)
            options = options.changed(encodings=options.encodings.without(THEORY.files))
        return puzzle, options

    def _invalid(self) -> list[Fault]:
        """Our own rules can fault a drawing only for its numbers of pieces, so the levels of a
        collection share an answer: to ask clingo takes several times as long as to read one."""
        if self.moves or self.has_spares or self.encodings.edited("sokoban/*"):
            return super()._invalid()
        level = _parsed(self.level)
        numbers = len(level.players), len(level.boxes), len(level.goals)
        faults = [] if numbers in _VALID_NUMBERS else super()._invalid()
        if not faults:
            _VALID_NUMBERS.add(numbers)
        return faults

    def _program(self, options: Options) -> Program:
        horizon = planner.DEFAULT_HORIZON if options.depth is None else options.depth
        return planner.program(self._facts(), options, horizon, single=options.optimal)

    def _decode(self, atoms: list[Push]) -> Plan:
        return Plan.walking(self._current(), planner.in_order(atoms))

    def _encode(self, solution: Plan) -> Sequence[clorm.Predicate]:
        return numbered(Move, read_moves(solution.moves))

    def _shown_atoms(self, solution: Plan) -> Sequence[clorm.Predicate]:
        return one_a_step(self._current().pushes_in(read_moves(solution.moves)))

    def _parse_solution(self, text: str) -> Plan:
        return Plan(moves=read_moves(text))

    def _own_parts(self, answers: Source) -> list[Source]:
        from pyclingo_glue.kinds.sokoban import formats

        return formats.solutions(answers, self._current())

    def _check_solution(self, solution: Plan, run: Run) -> list[str]:
        from pyclingo_glue.kinds.sokoban import checking

        faults = super()._check_solution(solution, run)
        return faults or checking.false_claims(self._current(), self._facts(), solution, run)

    def _lengths(self, solution: Plan) -> dict[str, int]:
        moves = read_moves(solution.moves)
        return {"moves": len(moves), "pushes": len(self._current().pushes_in(moves))}

    def _check_atoms(self, atoms: Sequence[clorm.Predicate], run: Run) -> list[str]:
        """Edited rules judge the pushes alone, so the walks between them are replayed first."""
        refuse_other_walks(self.encodings)
        is_edited = self.encodings.edited("sokoban/*")
        faults = illegal_moves([*self._facts(), *atoms]) if is_edited else []
        return faults or super()._check_atoms(atoms, run)

    def _obeys(self, atoms: Sequence[clorm.Predicate], run: Run) -> bool:
        return planner.allows(self._current(), self._facts(), atoms, run)

    def _search(self, run: Run) -> Generator[Plan, None, Incomplete | None]:
        from pyclingo_glue.kinds.sokoban import solvers

        return solvers.plans(self._current(), self._facts(), run)

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.sokoban.explain import explain

        if self.has_spares:
            raise self._lacks("explain for a level with spare goals or boxes")
        return explain(self._drawn(), self.moves, self.name or "Sokoban", run)

    def _count(self, run: Run) -> Count:
        raise self._lacks("count: a level that has one solution has endlessly many")
