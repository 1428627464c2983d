"""Games without Python: the class of a game is made from its folder."""

import dataclasses
import functools
import re
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

import clorm
import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from pyclingo_glue.core.errors import InputError, within
from pyclingo_glue.core.folders import Folder, OfFolder
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.schema import AnyCase, Model, Text
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.games.signatures import UNIT
from pyclingo_glue.kinds.games.answers import GameSolution
from pyclingo_glue.kinds.games.board_game import BoardGame
from pyclingo_glue.kinds.games.notation import FIRST, MARKS, SECOND, Grid, parse_board
from pyclingo_glue.kinds.games.predicates import Piece, Sides, ToMove, placed
from pyclingo_glue.kinds.games.rulebook import Files

MOST_CELLS = 64  # the bits of a machine word
PLACING = "games/placing.lp"


def _side_name(name: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9_]*", name) or name == "not":
        raise InputError(f"{name[:40]!r} cannot name a side; write a plain word")
    return name


SideName = Annotated[str, AnyCase, AfterValidator(_side_name)]
Length = Annotated[int, Field(ge=1, le=MOST_CELLS)]


class GameSpec(Model):
    """What a `kind.yaml` has under `game`."""

    title: Text | None = None
    rows: Length
    columns: Length
    resizable: bool = False
    sides: tuple[SideName, SideName] = ("x", "o")
    start: Any = None
    colours: tuple[Text, Text] | None = None
    moves_by_column: bool = False

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        _refuse_too_large(self.rows, self.columns)
        first, second = self.sides
        if first == second:
            raise InputError("the two sides need two names", "sides")
        if first == "o" or second == "x":
            raise InputError("on a board, X is the first side and O the second", "sides")
        if self.start is not None and self.resizable:
            raise InputError("a game with a `start` has the size of that board", "resizable")
        with within("start"):
            _ = self.first_board
        return self

    @functools.cached_property
    def first_board(self) -> str | None:
        return None if self.start is None else self.read_board(self.start)

    @property
    def marks(self) -> dict[str, str]:
        """On a board, a side's initial will do for its X or O, unless that is ambiguous."""
        first, second = (side[0] for side in self.sides)
        if first == second or first == "o" or second == "x":
            return MARKS
        return {first: FIRST, first.upper(): FIRST, second: SECOND, second.upper(): SECOND} | MARKS

    def read_board(self, written: object) -> str:
        """One that may be resized is as large as it is drawn."""
        width = None if self.rows == self.columns else self.columns
        try:
            rows = parse_board(written, self.marks, width).split()
        except InputError:
            if not self.resizable:
                raise
            rows = parse_board(written, self.marks, width=0).split()
        if not self.resizable and (len(rows), len(rows[0])) != (self.rows, self.columns):
            size = f"{plural(self.rows, 'row')} of {plural(self.columns, 'cell')}"
            board = f"a {self.title} board" if self.title else "the board"
            raise InputError(f"{board} has {size}")
        return "\n".join(rows)

    def read_side(self, written: object) -> object:
        return {"x": self.sides[0], "o": self.sides[1]}.get(str(written), written)


class KindFile(Model):
    about: Text = ""
    game: GameSpec


def _refuse_too_large(rows: int, columns: int, place: str = "rows") -> None:
    if rows * columns > MOST_CELLS:
        size = f"{rows}x{columns} has {rows * columns}"
        raise InputError(f"a board may have {MOST_CELLS} cells, and {size}", place)


class FolderGame(BoardGame, OfFolder[GameSolution]):
    """A game on `games/placing.lp`, whose board and sides are those of its `kind.yaml`."""

    spec: ClassVar[GameSpec]

    if TYPE_CHECKING:

        def __init__(self, **keys: Any) -> None: ...

    def describe(self) -> str:
        rows, columns, _ = self.record.grid
        title, mark = self.spec.title or self.kind, (FIRST, SECOND)[self.record.side]
        if self.spec.resizable:
            title += f" {rows}x{columns}"
        mover = self.mover if self.mover.upper() == mark else f"{self.mover} ({mark})"
        scores = "; a win scores 1" if self.record.game.top_score == UNIT else ""
        return f"{title}, {mover} to move{scores}"

    def _grid(self) -> Grid:
        return Grid(self.spec.rows, self.spec.columns, self.spec.moves_by_column)

    def _rule_files(self) -> Files:
        return (*(self._file("rules.lp") or self._file(f"{self.kind}.lp")), PLACING)

    def _opening_files(self) -> Files:
        return (*self._rule_files(), *self._file("invalid.lp"))

    def _entry_files(self) -> Files:
        """Beside a `rules.lp`, the file that is named after the folder is the whole program."""
        if self._has("rules.lp") and self._has(f"{self.kind}.lp"):
            return self._file(f"{self.kind}.lp")
        return (self._rule_files()[0], *self._file("invalid.lp"), "games/game.lp")

    def _board_facts(self) -> list[clorm.Predicate]:
        return [*super()._board_facts(), Sides(*self.sides)]

    def _written_facts(self) -> list[clorm.Predicate]:
        if self.spec.first_board is None or (self.board and self.to_move):
            return super()._written_facts()
        if self.board:  # the number of pieces tells it only after a start without any
            raise InputError("say whose turn it is, with `to_move`", "board")
        pieces = placed(Piece, self.spec.first_board.split(), self.sides)
        return [ToMove(self.to_move or self.sides[0]), *pieces]

    def _colours(self) -> dict[str, str]:
        return dict(zip(self.sides, self.spec.colours or (), strict=False))

    def _sequence_depth(self, options: Options) -> int:
        """Without a depth, whole games: a move for each empty cell, perhaps after a pass."""
        if self._depth(options) is not None or self.rulebook(options).misfit():
            return super()._sequence_depth(options)
        empties = self.record.game.empties(self.record.position)
        return empties if self._opening["even_mover"] else 2 * empties

    def _program(self, options: Options) -> Program:
        depth = self._sequence_depth(options)
        return dataclasses.replace(super()._program(options), constants={"depth": depth})


class ResizableGame(FolderGame):
    rows: Length | None = None
    columns: Length | None = None

    def _grid(self) -> Grid:
        grid = super()._grid()
        rows, columns = self.rows or grid.rows, self.columns or grid.columns
        if self.board:
            drawn = self.board.split()
            rows, columns = len(drawn), len(drawn[0])
            if self.rows not in (None, rows) or self.columns not in (None, columns):
                size = f"{plural(rows, 'row')} of {plural(columns, 'cell')}"
                raise InputError(f"the board has {size}, which is not the size given", "board")
        _refuse_too_large(rows, columns, "board" if self.board else "rows")
        return grid._replace(rows=rows, columns=columns)


@functools.cache
def game_class(folder: Folder) -> type[FolderGame]:
    """The class of the game whose `kind.yaml` has the key `game`."""
    kind_file, name = KindFile.from_document(folder.document), folder.name
    spec = kind_file.game
    rules = f"{name}/rules.lp" if folder.has("rules.lp") else folder.entry()
    board = BeforeValidator(spec.read_board, json_schema_input_type=str | list[str])
    fields: dict[str, Any] = {
        "kind": (Literal[name], name),
        "board": (Annotated[str, board] | None, None),
        "to_move": (
            Annotated[Literal[spec.sides], BeforeValidator(spec.read_side), AnyCase] | None,
            None,
        ),
    }
    base: type[FolderGame] = ResizableGame if spec.resizable else FolderGame
    made: type[FolderGame] = pydantic.create_model(
        re.sub(r"[\W_]", "", name.title()),
        __base__=base,
        __doc__=kind_file.about or None,
        **fields,
    )
    made.home, made.maker, made.spec, made.sides = folder, game_class, spec, spec.sides
    if folder.has("engine.lp"):
        assumes, files = (rules, PLACING, "games/grid.lp"), (f"{name}/engine.lp",)
        made.shortcuts = [
            Shortcut("engine.lp's guidance", assumes, files, keeps_every_solution=True)
        ]
    return made
