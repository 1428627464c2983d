"""What the games on a square board share. A kind adds its names, its start and its encodings."""

import functools
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Self

import clorm
from pydantic import BeforeValidator, Field, model_validator

from pyclingo_glue.core.errors import InputError, Undecided
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Count, Explanation
from pyclingo_glue.core.rules import encoding_text
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import list_as_text
from pyclingo_glue.kinds.games import analysis
from pyclingo_glue.kinds.games.answers import GameSolution, Pass, Play, signed
from pyclingo_glue.kinds.games.engine import Engine
from pyclingo_glue.kinds.games.engines import compiled, engine_for
from pyclingo_glue.kinds.games.game import Game, bits, rules_of
from pyclingo_glue.kinds.games.notation import (
    coordinates,
    parse_board,
    parse_move,
    parse_transcript,
    square,
)
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.search import PASS

THINKING_SECONDS = 10.0
MAX_DEPTH = 128  # no game on 64 cells is longer, passes included

Board = Annotated[str, BeforeValidator(parse_board, json_schema_input_type=str | list[str])]
Transcript = Annotated[str, list_as_text("\n")]


class BoardGame(Puzzle):
    board: Board | None = None
    to_move: str | None = None
    moves: Transcript = ""
    depth: int | None = Field(None, ge=0, le=MAX_DEPTH)

    sides: ClassVar[tuple[str, str]]
    has_discs: ClassVar[bool] = False
    solution_type = GameSolution
    shown = (Play, Pass)
    expectable = ("status", "count", "score", "length")
    understands = ("depth", "algorithm", "review")
    problems: ClassVar = {
        "out_of_order": "move {0} follows no move",
        "two_moves": "there are two moves at step {0}",
        "after_end": "move {0} comes after the end of the game",
        "illegal": "move {0}, at row {1}, column {2}, is illegal",
        "needless_pass": "move {0} is a pass, but there is a legal move",
        "goal_missed": "the line does not end at the goal ({0})",
    }

    def _start(self) -> Record:
        """The position before `moves`."""
        raise NotImplementedError

    @property
    def has_goal(self) -> bool:
        return False

    @functools.cached_property
    def record(self) -> Record:
        record = self._start()
        try:
            for move, line in parse_transcript(self.moves, record.size):
                try:
                    record = record.then(rules_of(self.kind, record.size), move)
                except InputError as error:
                    raise InputError(error.cause, line) from None
        except InputError as error:
            raise InputError(error.cause, "moves", *error.place) from None
        return record

    @model_validator(mode="after")
    def _replay(self) -> Self:
        _ = self.record
        return self

    @property
    def game(self) -> Game:
        return rules_of(self.kind, self.record.size)

    @property
    def empties(self) -> int:
        return self.record.size**2 - sum(word.bit_count() for word in self.record.position)

    def text(self, solution: Any = None) -> str:
        if solution is None:
            return f"{self.record.text()}\n{self.sides[self.record.side]} to move"
        line = f"line: {' '.join(solution.line)}" if solution.line else ""
        if solution.score is None:
            return f"{self._after(solution).text()}\n{line or 'no move is needed'}"
        side, score = self.sides[self.record.side], signed(solution.score)
        if solution.move is None:
            return f"{self.record.text()}\nthe game is over: {score} for {side}"
        how = "exact" if solution.exact else f"not exact: an estimate at depth {solution.depth}"
        board = self.record.text({parse_move(solution.move, self.record.size): "!"})
        return f"{board}\n{side} plays {solution.move}, score {score} ({how})\n{line}"

    def picture(self, solution: Any = None) -> str:
        from pyclingo_glue.kinds.games import drawing

        record, labels = self.record, dict[int, str]()
        if solution is not None:
            record, labels = drawing.numbered(self._after(solution), len(record.moves))
        first = frozenset(list(labels)[:1])
        return drawing.board_picture(record, self.name or self.kind, self.has_discs, labels, first)

    def _after(self, solution: GameSolution) -> Record:
        return self.record.then(self.game, *self._line_of(solution))

    def _line_of(self, solution: GameSolution) -> list[int]:
        names = solution.line or filter(None, [solution.move])
        return [parse_move(name, self.record.size) for name in names]

    def _facts(self) -> Sequence[clorm.Predicate]:
        from pyclingo_glue.kinds.games.facts import Piece, Size, ToMove

        record = self.record
        pieces = [
            Piece(side, *coordinates(cell, record.size))
            for side, word in zip(self.sides, record.pieces, strict=True)
            for cell in bits(word)
        ]
        return [Size(record.size), ToMove(self.sides[record.side]), *pieces]

    def _depth(self, options: Options) -> int | None:
        return self.depth if options.depth is None else min(options.depth, MAX_DEPTH)

    def _program(self, options: Options) -> Program:
        depth = self._depth(options)
        constants = {} if depth is None else {"depth": depth}
        return Program([f"{self.kind}/{self.kind}.lp"], self._facts(), constants)

    def _decode(self, atoms: list[Any]) -> GameSolution:
        size = self.record.size
        moves = [
            square(atom.row, atom.column, size) if isinstance(atom, Play) else PASS
            for atom in sorted(atoms, key=lambda atom: atom.time)
        ]
        return GameSolution(line=self.record.names(moves))

    def _encode(self, solution: GameSolution) -> Sequence[clorm.Predicate]:
        return [
            Play(*coordinates(move, self.record.size), time) if move else Pass(time)
            for time, move in enumerate(self._line_of(solution)[: MAX_DEPTH + 1], 1)
        ]

    def _parse_solution(self, text: str) -> GameSolution:
        try:
            moves = [move for move, _ in parse_transcript(text, self.record.size)]
        except InputError as error:
            raise InputError(error.cause, line=int(error.place[0]) + 1) from None
        record, played = self.record, 0
        with suppress(InputError):  # puts in the passes that were left out; check.lp judges
            for move in moves:
                record, played = record.then(self.game, move), played + 1
        line = [*record.moves[len(self.record.moves) :], *moves[played:]]
        return GameSolution(line=record.names(line))

    @classmethod
    @functools.cache
    def _warm_up(cls) -> None:
        super()._warm_up()
        usual = cls.model_validate({})
        compiled(encoding_text(f"{usual.kind}/engine.lp"), usual.record.size)

    def _engine(self, run: Run, seconds: float = THINKING_SECONDS) -> Engine:
        return engine_for(run, self.kind, self.record.size, self.empties, seconds)

    def _lookahead(self, options: Options) -> int | None:
        if self._depth(options) == 0:
            raise InputError("a search needs a depth of at least 1", "depth")
        return self._depth(options)

    def _sequence_depth(self, options: Options) -> int:
        if (depth := self._depth(options)) is None:
            raise InputError("say how many moves a sequence may have, with `depth:` or --depth")
        return depth

    def _search(self, run: Run) -> Generator[Any]:
        if run.options.has_own_rules:
            self._sequence_depth(run.options)
            yield from super()._search(run)
            raise Undecided("no sequence of that depth obeys the rules")
        depth = self._lookahead(run.options)
        yield analysis.best_move(run, self._engine(run), self.record, depth)
        raise Undecided("a position has one score")

    def _count(self, run: Run) -> Count:
        depth = self._sequence_depth(run.options)
        if run.options.has_own_rules or self.has_goal:
            return super()._count(run)
        engine = self._engine(run, float("inf"))
        return Count(status="solved", count=analysis.perft(run, engine, self.record, depth))

    def _check_solution(self, solution: GameSolution, run: Run) -> list[str]:
        try:
            problems = super()._check_solution(solution, run)
            line = self._line_of(solution)
            if solution.move and parse_move(solution.move, self.record.size) != line[0]:
                problems.append(f"the line does not begin with the move {solution.move}")
        except InputError as error:
            return [error.cause]
        if not line and not self.has_goal and self.game.moves(self.record.position):
            problems.append("no move is given, but the game is not over")
        if problems or not solution.exact:
            return problems
        engine = self._engine(run, float("inf"))
        return analysis.refute(engine, self.record, line, solution.score)

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.games import explaining

        if self.has_goal:
            raise InputError("explain scores moves and takes no goal; use solve")
        explain = explaining.review if run.options.review else explaining.every_move
        if run.options.review and not self.record.moves:
            raise InputError("--review needs a game; give it as `moves:`")
        return explain(run, self._engine(run), self, self._lookahead(run.options))
