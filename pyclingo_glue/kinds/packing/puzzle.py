"""`kind: packing`."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated, Any, ClassVar, Literal, Self

import clorm
import pydantic

from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program, derive
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Count, Explanation, Reason, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import AnyCase, Text
from pyclingo_glue.core.symmetry import count_classes
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.packing import picture, shapes
from pyclingo_glue.kinds.packing.shapes import MAX_CELLS, SETS, Shape

TUNING = (
    "--configuration=frumpy",
    "--restarts=no",
    "--heuristic=Domain",
    "--contraction=10,decisionSeq",
    "--strengthen=no",
)
TURNS = {"none": "as drawn", "rotate": "turned but not flipped", "flip": "turned or flipped"}
MAX_PIECES = 200

Copies = Annotated[int, pydantic.Field(ge=1, le=MAX_CELLS)]
PieceName = Annotated[Text, pydantic.Field(pattern=r"^[^#]+$")]


class Board(clorm.Predicate):
    rows: int
    columns: int


class Drawn(clorm.Predicate):
    row: int
    column: int


class Turn(clorm.Predicate):
    how: clorm.ConstantStr


class Piece(clorm.Predicate):
    piece: int
    row: int
    column: int


class Stock(clorm.Predicate, name="copies"):
    piece: int
    copies: int


class Name(clorm.Predicate):
    piece: int
    text: str


class Cover(clorm.Predicate):
    row: int
    column: int
    piece: int


class Copy(clorm.Predicate):
    row: int
    column: int
    copy: int


class Packed(Solution):
    """The piece on each cell, as `I` or, for one of several copies, `I#2`; None off the board."""

    grid: list[list[Text | None]]


class Packing(Puzzle):
    kind: Literal["packing"] = "packing"
    board: Shape
    pieces: dict[PieceName, Shape] = pydantic.Field(min_length=1, max_length=MAX_PIECES)
    copies: Copies | dict[Text, Copies] = 1
    turn: Annotated[Literal["none", "rotate", "flip"], AnyCase] = "flip"

    solution_type = Packed
    shown = (Cover, Copy)
    expectable = ("status", "count", "up_to_symmetry")
    problems: ClassVar = {
        "empty": "row {0}, column {1} is not covered",
        "outside": "row {0}, column {1} is not on the board",
        "crowded": "row {0}, column {1} is covered twice",
        "unknown": "row {0}, column {1} holds no known piece",
        "copies": "there are {1} of piece {0}, not {2}",
        "shape": "piece {0} at row {1}, column {2} has the wrong shape",
    }

    @pydantic.field_validator(
        "pieces", mode="before", json_schema_input_type=str | dict[str, str | list[str]]
    )
    @classmethod
    def _built_in(cls, pieces: Any) -> Any:
        if isinstance(pieces, str) and pieces.strip().casefold() not in SETS:
            raise InputError(f"there is no set {pieces[:40]!r}; {suggestion(pieces, SETS)}")
        return SETS[pieces.strip().casefold()] if isinstance(pieces, str) else pieces

    @pydantic.model_validator(mode="after")
    def _copies_of_known_pieces(self) -> Self:
        for name in self.copies if isinstance(self.copies, dict) else ():
            if name not in self.pieces:
                raise InputError(f"there is no piece {name[:40]!r}", "copies", name)
        return self

    def describe(self) -> str:
        board = "{}x{} board".format(*shapes.extent(self.board))
        board += f" of {plural(len(self.board), 'cell')}" * (not shapes.is_rectangle(self.board))
        pieces = plural(sum(map(self._copies, self.pieces)), "piece")
        return f"{pieces} to cover exactly the {board}, {TURNS[self.turn]}"

    def text(self, solution: Packed | None = None) -> str:
        if solution is None:
            return f"{shapes.write_squares(self.board)}pieces: {', '.join(self.pieces)}"
        width = max(len(label or ".") for row in solution.grid for label in row)
        rows = (" ".join((label or ".").ljust(width) for label in row) for row in solution.grid)
        return "\n".join(row.rstrip() for row in rows)

    def picture(self, solution: Packed | None = None) -> str:
        return picture.draw(self.name or self.kind, solution.grid if solution else self._bare())

    def _bare(self) -> list[list[str | None]]:
        return shapes.grid_of(self.board, dict.fromkeys(self.board, ""))

    def _copies(self, name: str) -> int:
        return self.copies.get(name, 1) if isinstance(self.copies, dict) else self.copies

    def _facts(self) -> Sequence[clorm.Predicate]:
        facts: list[clorm.Predicate] = [Turn(self.turn)]
        if shapes.is_rectangle(self.board):
            facts.append(Board(*shapes.extent(self.board)))
        else:
            facts += [Drawn(*spot) for spot in self.board]
        for number, (name, squares) in enumerate(self.pieces.items(), 1):
            facts += [Name(number, name), Stock(number, self._copies(name))]
            facts += [Piece(number, *square) for square in squares]
        return facts

    def _program(self, options: Options) -> Program:
        constants = {"symmetry": "off", "names": "any"} if options.has_own_rules else {}
        return Program(["packing/packing.lp"], self._facts(), constants, tuning=TUNING)

    def _decode(self, atoms: list[Any]) -> Packed:
        names = dict(enumerate(self.pieces, 1))
        copies = {(atom.row, atom.column): atom.copy for atom in atoms if type(atom) is Copy}
        covers = {(atom.row, atom.column): atom.piece for atom in atoms if type(atom) is Cover}
        labels, numbers = {}, defaultdict[int, dict[int, int]](dict)
        for spot, piece in sorted(covers.items()):
            labels[spot] = names.get(piece, "#")
            if spot in copies:
                labels[spot] += (
                    f"#{numbers[piece].setdefault(copies[spot], len(numbers[piece]) + 1)}"
                )
        return Packed(grid=shapes.grid_of(self.board, labels))

    def _encode(self, solution: Packed) -> Sequence[clorm.Predicate]:
        numbers = {name: number for number, name in enumerate(self.pieces, 1)}
        atoms, copies = list[clorm.Predicate](), dict[str, int]()
        for row, labels in enumerate(solution.grid, 1):
            for column, label in enumerate(labels, 1):
                if label is not None:
                    atoms.append(Cover(row, column, numbers.get(label.partition("#")[0], 0)))
                    atoms.append(Copy(row, column, copies.setdefault(label, len(copies) + 1)))
        return atoms

    def _parse_solution(self, text: str) -> Packed:
        """Rows of labels, spaced or packed, with a dot off the board."""
        rows = [row.split() for row in text.splitlines() if row.strip()]
        if all(len(row) == 1 for row in rows) and shapes.extent(self.board)[1] > 1:
            rows = [list(row[0]) for row in rows]
        return Packed(grid=[[None if label == "." else label for label in row] for row in rows])

    def _count(self, run: Run) -> Count:
        return count_classes(self._program(run.options), run)

    def _explain(self, run: Run) -> Explanation:
        found = defaultdict(list)
        for atom in derive(Program(["packing/explain.lp"], self._facts())):
            found[atom.arguments[0].name].append([n.number for n in atom.arguments[0].arguments])
        reasons = [
            Reason("area", f"the pieces have {plural(area, 'square')}, but the board has {cells}")
            for area, cells in found["area"]
        ]
        for (number,) in found["piece"]:
            reasons.append(Reason("piece", f"piece {[*self.pieces][number - 1]} fits nowhere"))
        for row, column in found["cell"]:
            message = f"no piece can cover row {row}, column {column}"
            reasons.append(Reason("cell", message, cells=[[row, column]]))
        if not reasons:
            with closing(self._search(run)) as solutions:
                if isinstance(solution := next(solutions, None), Packed):
                    drawn = self.text(solution), self.picture(solution)
                    return Explanation(status="solved", drawing=drawn[0], picture=drawn[1])
            reasons.append(
                Reason("search", "all pieces fit, but a complete search finds no packing")
            )
        svg = picture.draw(self.kind, self._bare(), {(row, col) for row, col in found["cell"]})
        return Explanation(status="unsolvable", reasons=reasons, drawing=self.text(), picture=svg)
