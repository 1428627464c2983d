"""The reversi kind: its keys, its goals, and the verb `moves`."""

import dataclasses
import functools
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, Self

import clorm
from pydantic import BeforeValidator, model_validator

from pyclingo_glue.core.errors import InputError, Undecided
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.kernel import bits
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Report, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import AnyCase
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.games.board_game import BoardGame
from pyclingo_glue.kinds.games.instance import Board
from pyclingo_glue.kinds.games.notation import EMPTY, FIRST, SECOND
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.obf import read_obf, write_obf

SIZES = (4, 6, 8)
_SIDES = {"x": "black", "b": "black", "o": "white", "w": "white"}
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
            return f"unknown: {self.stopped}"
        lines = [
            f"{each['move']} flips {' '.join(each['flips'])}" if each["flips"] else "must pass"
            for each in self.moves
        ]
        return "\n".join([self.drawing, *(lines or ["the game is over"])])


@functools.cache
def _opening(size: int) -> str:
    rows = [[EMPTY] * size for _ in range(size)]
    for side, row, column in findings("reversi/setup.lp", [], n=size)["piece"]:
        rows[row - 1][column - 1] = FIRST if side == "black" else SECOND
    return "\n".join(map("".join, rows))


def _one_side(size: object) -> object:
    rows, _, columns = str(size).casefold().replace("×", "x").replace(" ", "").partition("x")
    return rows if rows == columns else size


class Reversi(BoardGame):
    """A reversi position, from the start or from `board`, after `moves`."""

    kind: Literal["reversi"] = "reversi"
    size: Annotated[int, BeforeValidator(_one_side)] | None = None
    to_move: Annotated[Literal["black", "white"], ShortSide, AnyCase] | None = None
    goal: Annotated[Literal["wipeout", "pass"], AnyCase] | None = None
    target: Board | None = None

    sides = ("black", "white")
    has_discs = True
    file_verbs: ClassVar = {"moves": "legal_moves"}

    def _start(self) -> Record:
        size = len(self.board.split()) if self.board else 8 if self.size is None else self.size
        if size not in SIZES:
            place = "board" if self.board else "size"
            raise InputError(f"a reversi board has 4, 6 or 8 rows, not {size}", place)
        if self.size not in (None, size):
            raise InputError(f"the size is {self.size}, but the board has {size} rows", "size")
        if self.board and not self.to_move:
            raise InputError("say whose turn it is, with `to_move: black` or `white`", "board")
        return Record.starting(
            self.kind, self.board or _opening(size), int(self.to_move == "white")
        )

    @model_validator(mode="after")
    def _one_goal(self) -> Self:
        if self.goal and self.target:
            raise InputError("give a goal or a target, not both", "target")
        if self.target and len(self.target.split()) != self.record.size:
            raise InputError(f"the target must have {self.record.size} rows too", "target")
        return self

    @property
    def has_goal(self) -> bool:
        return bool(self.goal or self.target)

    def describe(self) -> str:
        aim = f"goal: {self.goal or 'target'}" if self.has_goal else "empty cells go to the winner"
        return f"reversi {self.record.size}x{self.record.size}, {self.mover} to move; {aim}"

    def legal_moves(self, **options: Any) -> LegalMoves:
        """List the legal moves, each with the discs that it flips."""
        return self._report(Reversi._legal_moves, options, lambda _: LegalMoves(status="unknown"))

    def _legal_moves(self, run: Run) -> LegalMoves:
        record = self.record
        flips = {
            move: record.position.foe & record.then(move).position.foe for move in record.legal
        }
        moves = [{"move": record.name(m), "flips": record.names(bits(flips[m]))} for m in flips]
        drawing = record.text(dict.fromkeys(flips, "+"))
        return LegalMoves(status="solved", to_move=self.mover, moves=moves, drawing=drawing)

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        return read_obf(source)

    def export(self, format: str, solution: Any = None) -> str:
        return write_obf(self.record, solution) if format == "obf" else super().export(format)

    def _facts(self) -> Sequence[clorm.Predicate]:
        from pyclingo_glue.kinds.games.facts import Goal, Target, placed

        goals = [Goal(self.goal or "target")] if self.has_goal else []
        targets = placed(Target, (self.target or "").split(), self.sides)
        return [*super()._facts(), *goals, *targets]

    def _program(self, options: Options) -> Program:
        tuning = ["--configuration=crafty"] * self.has_goal
        return dataclasses.replace(super()._program(options), tuning=tuning)

    def _search(self, run: Run) -> Generator[Any]:
        """With a goal, all the shortest sequences: the depth grows until there is one."""
        if not self.has_goal:
            yield from super()._search(run)
            return
        limit, program = self._sequence_depth(run.options), self._program(run.options)
        one_will_do = run.options.models == 1 and not run.options.has_own_rules
        [(shortest, longest)] = findings("reversi/horizon.lp", program.facts)["lengths"]
        for depth in range(shortest, min(limit, longest) + 1):
            constants = {"depth": depth, "any": int(one_will_do)}
            control = run.ground(dataclasses.replace(program, constants=constants))
            found = False
            for atoms in run.answers(control, self.shown):
                found = True
                yield self._decode(atoms)
            if found:
                return
        if limit < longest:
            raise Undecided(f"no sequence of up to {plural(limit, 'move')} gets there")
