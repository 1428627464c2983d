"""The reversi kind: its keys, its goals, and the verb `moves`."""

import dataclasses
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Unpack

import clorm
from pydantic import BeforeValidator

from pyclingo_glue.core.errors import InputError, Undecided
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.horizon import at_first_horizon
from pyclingo_glue.core.kernel import bits
from pyclingo_glue.core.options import Keywords, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys
from pyclingo_glue.core.results import Explanation, Incomplete, Report, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import AnyCase, Text
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.games.answers import GameSolution
from pyclingo_glue.kinds.games.board_game import BoardGame
from pyclingo_glue.kinds.games.instance import TypedBoard
from pyclingo_glue.kinds.games.notation import EMPTY, Grid, parse_board
from pyclingo_glue.kinds.games.predicates import Goal, Target, placed
from pyclingo_glue.kinds.games.reversi.obf import read_obf, write_obf
from pyclingo_glue.kinds.games.reversi.records import read_ggf, read_pgn, read_transcripts
from pyclingo_glue.kinds.games.reversi.wthor import read_wthor
from pyclingo_glue.kinds.games.rulebook import Files

SIZES = (4, 6, 8)
USUAL_SIZE = 8
_SIDES = {"x": "black", "b": "black", "o": "white", "w": "white"}
_READERS = {
    "obf": read_obf,
    "pgn": read_pgn,
    "ggf": read_ggf,
    "wtb": read_wthor,
    "transcripts": read_transcripts,
}

_MOVES = ("reversi/rules.lp", "games/grid.lp")
_RESULT = (*_MOVES, "reversi/score.lp")
_GOALS = (*_MOVES, "reversi/reversi.lp", "reversi/goals.lp", "games/sequences.lp")
CEILING = Shortcut(
    "the ceiling by stable discs",
    assumes=(*_RESULT, "reversi/stability.lp", "reversi/turned.lp"),
    files=("reversi/ceiling.lp",),
    keeps_every_solution=True,
)
ESTIMATE = Shortcut("the estimate", _RESULT, ("reversi/evaluation.lp",), keeps_every_solution=True)
_FITTED_WITH = ("features", "weights", "evaluation", "squares", "turned", "patterns")
PATTERNS = Shortcut(
    "the estimate by patterns",
    assumes=(*_RESULT, *(f"reversi/{name}.lp" for name in _FITTED_WITH), "games/patterns.lp"),
    files=("reversi/patterns.lp",),
    keeps_every_solution=True,
)
ORDERING = Shortcut("move ordering", _MOVES, ("reversi/guidance.lp",), keeps_every_solution=True)
LENGTHS = Shortcut(
    "the bounds on a goal's line", _GOALS, ("reversi/within_target.lp",), keeps_every_solution=True
)
SYMMETRY = Shortcut("symmetry breaking for goals", _GOALS, ("reversi/symmetry.lp",))


def _one_side(size: object) -> object:
    rows, _, columns = str(size).casefold().replace("×", "x").replace(" ", "").partition("x")
    return rows if rows == columns else size


Board = Annotated[
    str, BeforeValidator(lambda rows: parse_board(rows), json_schema_input_type=str | list[str])
]
ShortSide = BeforeValidator(lambda word: _SIDES.get(str(word), word))


@dataclass(frozen=True, kw_only=True)
class LegalMoves(Report):
    """From `reversi moves`: `[{"move": "d3", "flips": ["d4"]}]`; empty if the game is over."""

    status: Status
    to_move: str | None = None
    moves: list[dict[str, Any]] = field(default_factory=list)
    drawing: str = field(default="", repr=False)

    def __str__(self) -> str:
        if self.stopped:
            return self._status_line()
        lines = [
            f"{each['move']} flips {' '.join(each['flips'])}" if each["flips"] else "must pass"
            for each in self.moves
        ]
        return "\n".join([self.drawing, *(lines or ["the game is over"])])


class Reversi(BoardGame):
    """A reversi position, from the start or from `board`, after `moves`."""

    kind: Literal["reversi"] = "reversi"
    size: Annotated[int, BeforeValidator(_one_side)] | None = None
    board: Board | None = None
    to_move: Annotated[Literal["black", "white"], ShortSide, AnyCase] | None = None
    goal: Annotated[Literal["wipeout", "pass"], AnyCase] | None = None
    target: Board | None = None
    black: Text | None = None
    white: Text | None = None
    result: Text | None = None

    sides = ("black", "white")
    transposes_often = False
    file_verbs: ClassVar = {"moves": "legal_moves"}
    shortcuts = (CEILING, ESTIMATE, PATTERNS, ORDERING, LENGTHS, SYMMETRY)

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            size: int | str | None = ...,
            board: TypedBoard | None = ...,
            to_move: str | None = ...,
            moves: str | Sequence[str] = ...,
            goal: Literal["wipeout", "pass"] | None = ...,
            target: TypedBoard | None = ...,
            depth: int | None = ...,
            black: str | None = ...,
            white: str | None = ...,
            result: str | None = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

    def _grid(self) -> Grid:
        size = USUAL_SIZE if self.size is None else self.size
        if self.board:
            size = len(self.board.split())
        if size not in SIZES:
            place = "board" if self.board else "size"
            raise InputError(f"a reversi board has 4, 6 or 8 rows, not {size}", place)
        if self.size not in (None, size):
            raise InputError(f"the size is {self.size}, but the board has {size} rows", "size")
        if self.board and not self.board.strip(f"{EMPTY}\n"):
            raise InputError("the board has no discs; leave it out for the start", "board")
        if self.target and len(self.target.split()) != size:
            raise InputError(f"the target must have {size} rows too", "target")
        return Grid(size, size)

    def _rule_files(self) -> Files:
        return ("reversi/rules.lp",)

    def _opening_files(self) -> Files:
        return ("games/grid.lp", "reversi/invalid.lp")

    def _entry_files(self) -> Files:
        return ("reversi/reversi.lp",)

    def _replay_files(self) -> Files:
        return ("reversi/replay.lp",)

    def _written_facts(self) -> list[clorm.Predicate]:
        return [*super()._written_facts(), *self._goal_facts()]

    def _facts(self) -> Sequence[clorm.Predicate]:
        return [*super()._facts(), *self._goal_facts()]

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        keys, goal = super()._keys_from_facts(facts), facts.one("goal", str)
        size = keys["size"] or USUAL_SIZE
        target = cls._board_from_facts(facts, "target", (size, size))
        return keys | {"goal": None if goal == "target" else goal, "target": target}

    def _goal_facts(self) -> list[clorm.Predicate]:
        goals = [Goal(self.goal or "target")] if self.has_goal else []
        return [*goals, *placed(Target, (self.target or "").split(), self.sides)]

    @property
    def has_goal(self) -> bool:
        return bool(self.goal or self.target)

    def describe(self) -> str:
        aim = "empty cells go to the winner"
        if self.has_goal:
            aim = f"goal: {self.goal or 'target'}"
        elif self.encodings.edited("reversi/score.lp"):
            aim = "scored by your score.lp"
        size = self.record.grid.rows
        about = [f"{side}: {name}" for side, name in self.players().items()]
        if self.result:
            about.append(f"result: {self.result}")
        return "; ".join([f"reversi {size}x{size}, {self.mover} to move", aim, *about])

    def players(self) -> dict[str, str]:
        return {side: name for side in self.sides if (name := getattr(self, side))}

    def _best_move(self, run: Run, depth: int | None) -> GameSolution:
        self._note_small_board(run)
        return super()._best_move(run, depth)

    def _explain(self, run: Run) -> Explanation:
        self._note_small_board(run)
        return super()._explain(run)

    def _note_small_board(self, run: Run) -> None:
        if self.record.grid.rows != USUAL_SIZE:
            run.note(f"without {PATTERNS.name}, whose tables are for 8x8")

    def legal_moves(self, **keywords: Unpack[Keywords]) -> LegalMoves:
        """List the legal moves, each with the discs that it flips."""
        return self._report(Reversi._legal_moves, keywords, lambda _: LegalMoves(status="unknown"))

    def _legal_moves(self, run: Run) -> LegalMoves:
        record, moves = self.record, []
        for move in record.legal:
            flipped = record.position.foe & record.then(move).position.foe
            moves.append({"move": record.name(move), "flips": record.names(bits(flipped))})
        drawing = record.text(dict.fromkeys(record.legal, "+"))
        return LegalMoves(status="solved", to_move=self.mover, moves=moves, drawing=drawing)

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        return _READERS[format](source)

    def export(self, format: str, solution: GameSolution | None = None) -> str:
        return write_obf(self.record, solution) if format == "obf" else super().export(format)

    def _program(self, options: Options) -> Program:
        tuning = ["--configuration=crafty"] if self.has_goal else []
        return dataclasses.replace(super()._program(options), tuning=tuning)

    def _search(self, run: Run) -> Generator[GameSolution, None, Incomplete | None]:
        """With a goal, all the shortest sequences: the depth grows until there is one."""
        if not self.has_goal:
            return (yield from super()._search(run))
        options = run.options
        limit, program = self._sequence_depth(options), self._program(options)
        one_will_do = options.models == 1 and options.allows(SYMMETRY)

        def sequences(depth: int) -> Iterator[GameSolution]:
            constants = {"depth": depth, "any": 1} if one_will_do else {"depth": depth}
            control = run.ground(dataclasses.replace(program, constants=constants))
            return map(self._decode, run.answers(control, self.shown))

        shortest, longest = 0, limit + 1  # without the bounds, a longer line is never ruled out
        if options.allows(LENGTHS):
            [(shortest, longest)] = self._ask("horizon.lp")["lengths"]
        depths = range(shortest, min(limit, longest) + 1)
        if (yield from at_first_horizon(run, depths, sequences)) is None and limit < longest:
            raise Undecided(f"no sequence of up to {plural(limit, 'move')} gets there")
        return None
