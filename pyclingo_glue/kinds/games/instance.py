"""An instance of a board game: its keys, its facts, and how it shows itself."""

import functools
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

import clorm
from pydantic import Field, model_validator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.fact_files import Facts, drawing_of
from pyclingo_glue.core.findings import Fault, Findings, findings_of
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.schema import list_as_text
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.loading import engine_for
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games import predicates
from pyclingo_glue.kinds.games.answers import GameSolution, signed
from pyclingo_glue.kinds.games.notation import EMPTY, FIRST, SECOND, Grid
from pyclingo_glue.kinds.games.predicates import Best, Pass, Piece, Play, ToMove, Value, placed
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.rulebook import Files, Rulebook, opening

MAX_DEPTH = 128  # no game on 64 cells is longer, passes included

TypedBoard = str | Sequence[str] | Sequence[Sequence[str | None]]


class GameInstance(Puzzle[GameSolution]):
    board: str | None = None
    to_move: str | None = None
    moves: Annotated[str, list_as_text("\n")] = ""
    depth: int | None = Field(None, ge=0, le=MAX_DEPTH)

    sides: ClassVar[tuple[str, str]]
    transposes_often: ClassVar[bool] = True
    """Whether moves in another order mostly lead to the same position, as where nothing flips."""
    are_facts_checked_first = False
    solution_type = GameSolution
    shown = (Play, Pass, Value, Best)

    def _grid(self) -> Grid:
        raise NotImplementedError

    def _rule_files(self) -> Files:
        """Those that say what is legal, over any position."""
        raise NotImplementedError

    def _opening_files(self) -> Files:
        """Those that say what is invalid, and what stands in for absent facts."""
        raise NotImplementedError

    def _guidance_files(self) -> Files:
        return self._file("engine.lp") or ("games/engine.lp",)

    def _file(self, name: str) -> Files:
        """One of the kind's optional files, if it has it."""
        return (f"{self.kind}/{name}",) if self._has(name) else ()

    def _board_facts(self) -> list[clorm.Predicate]:
        """What is the same in every position."""
        rows, columns, _ = self._grid()
        return [predicates.Size(rows) if rows == columns else predicates.Rectangle(rows, columns)]

    def _written_facts(self) -> list[clorm.Predicate]:
        """The position before `moves`, as far as the keys give it."""
        turn = [ToMove(self.to_move)] if self.to_move else []
        return [*turn, *placed(Piece, (self.board or "").split(), self.sides)]

    @functools.cached_property
    def _opening(self) -> Findings:
        facts = (*self._board_facts(), *self._written_facts())
        return opening(self.encodings, self._opening_files(), facts)

    def rulebook(self, options: Options | None = None) -> Rulebook:
        """With `options`, the files of the shortcuts that do not hold are left out."""
        parity = [predicates.EvenMover(side) for [side] in self._opening["even_mover"]]
        facts = dict.fromkeys([*self._board_facts(), predicates.Sides(*self.sides), *parity])
        encodings = options.encodings if options else self.encodings
        return Rulebook(encodings, self._rule_files(), tuple(facts))

    @functools.cached_property
    def record(self) -> Record:
        grid, [[starter]] = self._grid(), self._opening["starter"]
        own = foe = 0
        for side, row, column in self._opening["placed"]:
            if side == starter:
                own |= grid.square(row, column)
            else:
                foe |= grid.square(row, column)
        rules = self.rulebook().text()
        record = Record(rules, grid, self.sides.index(starter), (Position(own, foe),))
        _ = record.game  # what the kernel refuses is no fault of the moves
        for word, line in grid.words(self.moves):
            try:
                record = record.then(record.parse_move(word))
            except InputError as error:
                raise InputError(error.cause, "moves", line) from None
        return record

    @model_validator(mode="after")
    def _replay(self) -> Self:
        _ = self.record
        return self

    def _invalid(self) -> list[Fault]:
        """`invalid.lp` has already seen the board before its moves, which were legal."""
        return []

    def search_program(self, options: Options | None = None) -> str:
        """The rules with their guidance, as the search runs them."""
        rulebook = self.rulebook(options or self._leaving_out(Options()))
        if why := rulebook.misfit():
            raise InputError(f"the game search cannot follow these rules: {why}", "kind")
        return rulebook.text(*self._guidance_files())

    def pattern_tables(self) -> bytes:
        """The learnt values of the patterns that the guidance declares."""
        source = self.encodings.source(f"{self.kind}/patterns.tables")
        return source.data if source else b""

    def engine(self, run: Run, seconds: float = math.inf, empties: int | None = None) -> Engine:
        """A search that stops at the job's time limit, or else after `seconds`."""
        program = self.search_program(run.options)
        for remark in self.rulebook(run.options).remarks(*self._guidance_files()):
            run.note(remark)
        if empties is None:
            empties = self.record.game.empties(self.record.position)
        patterns = self.pattern_tables()
        return engine_for(run, program, patterns, empties, seconds, self.transposes_often)

    @property
    def mover(self) -> str:
        return self.sides[self.record.side]

    def players(self) -> dict[str, str]:
        """Their names by side, as far as they are known."""
        return {}

    @property
    def has_goal(self) -> bool:
        return False

    def line_of(self, solution: GameSolution) -> list[int]:
        names = solution.line or filter(None, [solution.move])
        return [self.record.grid.parse_move(name) for name in names]

    def text(self, solution: GameSolution | None = None) -> str:
        record = self.record
        if solution is None:
            return f"{record.text()}\n{self.mover} to move"
        moves = self.line_of(solution)
        line = f"line: {' '.join(solution.line)}" if moves else "no move is needed"
        if solution.score is None:
            return f"{record.then(*moves).text()}\n{line}"
        score = signed(solution.score)
        if not moves:
            return f"{record.text()}\nthe game is over: {score} for {self.mover}"
        how = "exact" if solution.exact else f"not exact: an estimate at depth {solution.depth}"
        board = record.text({moves[0]: "!"})
        return f"{board}\n{self.mover} plays {solution.move}, score {score} ({how})\n{line}"

    def picture(self, solution: GameSolution | None = None) -> str:
        line = self.line_of(solution) if solution else []
        return self.diagram(self.record, line, best=line[:1]).svg(self.name or self.kind)

    def diagram(
        self,
        start: Record,
        line: Sequence[int] = (),
        best: Iterable[int] = (),
        mistakes: Iterable[int] = (),
        notes: Mapping[int, str] = {},
    ) -> Scene:
        """A position and a line from it, with some moves marked and notes on others."""
        from pyclingo_glue.kinds.games.pictures import view_facts

        facts = [*self._position_facts(start), *predicates.played(line, start.grid)]
        facts += view_facts(start.grid, self._colours(), best, mistakes, notes)
        view = self._file("view.lp") or ("games/view.lp",)
        return Scene.of(findings_of(Program(view, facts, files=self.encodings)))

    def _colours(self) -> dict[str, str]:
        """By side, where `view.lp` does not say."""
        return {}

    def _position_facts(self, record: Record) -> list[clorm.Predicate]:
        pieces = placed(Piece, record.board(), self.sides)
        return [*self._board_facts(), ToMove(self.sides[record.side]), *pieces]

    def _facts(self) -> Sequence[clorm.Predicate]:
        return self._position_facts(self.record)

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        """The depth is no fact, but the call in the header may have it."""
        side = facts.one("size", int)
        size = facts.one("size", int, int) or (side and (side, side))
        keys = {"to_move": facts.one("to_move", str), "depth": facts.constant("depth")}
        if size and size[0] == size[1]:
            facts.restated("size", int, int)
        if "size" in cls.model_fields:
            keys["size"] = size and size[0]
        if size and "rows" in cls.model_fields:
            keys["rows"], keys["columns"] = size
        return keys | {"board": cls._board_from_facts(facts, "piece", size)}

    @classmethod
    def _board_from_facts(cls, facts: Facts, name: str, size: tuple[int, int] | None) -> str | None:
        if not (pieces := facts.rows(name, str, int, int)):
            return None
        marks = dict(zip(cls.sides, (FIRST, SECOND), strict=True))
        cells = {(row, column): marks.get(side, EMPTY) for side, row, column in pieces}
        return drawing_of(cells, EMPTY, size or cls.model_validate({})._grid()[:2])

    def _decode(self, atoms: list[Any]) -> GameSolution:
        grid = self.record.grid
        moves = {atom.time: PASS for atom in atoms if type(atom) is Pass}
        moves |= {a.time: grid.square(a.row, a.column) for a in atoms if type(a) is Play}
        line = self.record.names(moves[time] for time in sorted(moves))
        return GameSolution.model_construct(line=line)

    def _encode(self, solution: GameSolution) -> Sequence[clorm.Predicate]:
        return predicates.played(self.line_of(solution)[: MAX_DEPTH + 1], self.record.grid)
