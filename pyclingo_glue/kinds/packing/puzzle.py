"""`kind: packing`."""

import csv
from collections import defaultdict
from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Annotated, Any, Literal, Self

from clorm import Predicate
from pydantic import BeforeValidator, Field, model_validator

from pyclingo_glue.core.boards import Board, Drawn, Spot, Turn, TurnName
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Count, Explanation, Reason, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text
from pyclingo_glue.core.symmetry import count_classes, once
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.packing import predicates as atoms
from pyclingo_glue.kinds.packing import shapes
from pyclingo_glue.kinds.packing.picture import draw

TUNING = (
    "--configuration=frumpy",
    "--restarts=no",
    "--heuristic=Domain",
    "--contraction=10,decisionSeq",
    "--strengthen=no",
)
TURNS = {"none": "as drawn", "rotate": "turned but not flipped", "flip": "turned or flipped"}

Stock = Annotated[int, Field(ge=1, le=shapes.MAX_CELLS)]
Pieces = Annotated[
    dict[Text, shapes.Shape],
    Field(min_length=1, max_length=200),
    BeforeValidator(shapes.built_in, json_schema_input_type=str | dict[str, str | list[str]]),
]


class Packed(Solution):
    """The piece on each cell, as `I` or, for one of several copies, `I#2`; None off the board."""

    grid: list[list[Text | None]]

    def labels(self) -> dict[Spot, str]:
        rows = enumerate(self.grid, 1)
        return {(r, c): label for r, row in rows for c, label in enumerate(row, 1) if label}


class Packing(Puzzle):
    """Polyominoes to cover a board with: `Packing(board="6x10", pieces="pentominoes")`."""

    kind: Literal["packing"] = "packing"
    board: shapes.Shape
    pieces: Pieces
    copies: Stock | dict[Text, Stock] = 1
    turn: TurnName = "flip"

    solution_type = Packed
    shown = (atoms.Cover, atoms.Copy)
    expectable = ("status", "count", "up_to_symmetry")
    problems = atoms.PROBLEMS

    @model_validator(mode="after")
    def _known_names(self) -> Self:
        for name in self.pieces:
            if name.strip() in ("", ".") or "#" in name:
                cause = f"{name[:40]!r} cannot name a piece: . is a gap, and # numbers the copies"
                raise InputError(cause, "pieces", name)
        for name in self.copies if isinstance(self.copies, dict) else ():
            if name not in self.pieces:
                raise InputError(f"there is no piece {name[:40]!r}", "copies", name)
        return self

    @cached_property
    def size(self) -> Spot:
        return shapes.extent(self.board)

    def describe(self) -> str:
        board = "{}x{} board".format(*self.size)
        board += f" of {plural(len(self.board), 'cell')}" * (not shapes.is_rectangle(self.board))
        pieces = plural(sum(map(self._copies, self.pieces)), "piece")
        return f"{pieces} to cover exactly the {board}, {TURNS[self.turn]}"

    def text(self, solution: Packed | None = None) -> str:
        if solution is None:
            return f"{shapes.write_squares(self.board)}pieces: {', '.join(self.pieces)}"
        words = {label: _quoted(label or ".") for label in set().union(*solution.grid)}
        width = max(map(len, words.values()), default=0)
        rows = (" ".join([words[label].ljust(width) for label in row]) for row in solution.grid)
        return "\n".join(map(str.rstrip, rows))

    def picture(self, solution: Packed | None = None) -> str:
        labels = solution.labels() if solution else dict.fromkeys(self.board, "")
        return draw(self.name or self.kind, labels)

    def _copies(self, name: str) -> int:
        return self.copies.get(name, 1) if isinstance(self.copies, dict) else self.copies

    def _facts(self) -> Sequence[Predicate]:
        facts: list[Predicate] = [Turn(self.turn)]
        is_full = shapes.is_rectangle(self.board)
        facts += [Board(*self.size)] if is_full else [Drawn(*spot) for spot in self.board]
        for number, (name, squares) in enumerate(self.pieces.items(), 1):
            facts += [atoms.Name(number, name), atoms.Copies(number, self._copies(name))]
            facts += [atoms.Piece(number, *square) for square in squares]
        return facts

    def _program(self, options: Options) -> Program:
        constants = {"symmetry": "off", "names": "any"} if options.has_own_rules else {}
        return Program(["packing/packing.lp"], self._facts(), constants, tuning=TUNING)

    def _decode(self, found: list[Any]) -> Packed:
        names, labels, copies = dict(enumerate(self.pieces, 1)), {}, {}
        for atom in found:
            if type(atom) is atoms.Cover:
                labels[atom.row, atom.column] = names.get(atom.piece, "#")
            else:
                copies[atom.row, atom.column] = atom.copy
        numbers = defaultdict[str, dict[int, int]](dict)
        for spot in sorted(copies.keys() & labels.keys()):
            seen = numbers[labels[spot]]
            labels[spot] += f"#{seen.setdefault(copies[spot], len(seen) + 1)}"
        return Packed.model_construct(grid=shapes.grid_of(self.size, labels))

    def _encode(self, solution: Packed) -> Sequence[Predicate]:
        numbers = {name: number for number, name in enumerate(self.pieces, 1)}
        found, copies = list[Predicate](), dict[str, int]()
        for spot, label in solution.labels().items():
            found.append(atoms.Cover(*spot, numbers.get(label.partition("#")[0], 0)))
            found.append(atoms.Copy(*spot, copies.setdefault(label, len(copies) + 1)))
        return found

    def _parse_solution(self, text: str) -> Packed:
        """Rows of labels, spaced or packed, with a dot off the board."""
        lines = text.strip().splitlines(keepends=True)
        try:
            read = csv.reader(lines, delimiter=" " if " " in text else "\t", skipinitialspace=True)
            rows = [[*filter(None, row)] for row in read if any(row)]
        except csv.Error as error:
            raise InputError(f"not a grid of pieces: {error}") from None
        if all(len(row) == 1 for row in rows) and self.size[1] > 1:
            rows = [list(row[0]) for row in rows]
        return Packed(grid=[[None if label == "." else label for label in row] for row in rows])

    def _search(self, run: Run) -> Generator[Packed]:
        program = once(self._program(run.options))
        if run.options.models == 1:
            program = replace(program, constants={**program.constants, "compare": "little"})
        for found in run.answers(run.ground(program), self.shown):
            yield self._decode(found)

    def _count(self, run: Run) -> Count:
        return count_classes(self._program(run.options), run)

    def _explain(self, run: Run) -> Explanation:
        found = findings("packing/explain.lp", self._facts())
        reasons = [
            Reason(rule, message.format(*where), cells=[[*where]] if rule == "cell" else None)
            for rule, message in atoms.REASONS.items()
            for where in found[rule]
        ]
        if not reasons and (packed := next(self._search(run), None)):
            paint = partial(self.picture, packed)
            return Explanation(status="solved", drawing=self.text(packed), paint=paint)
        searched = Reason("search", "all pieces fit, but a complete search finds no packing")
        return Explanation(
            status="unsolvable",
            reasons=reasons or [searched],
            drawing=self.text(),
            paint=partial(
                draw, self.name or self.kind, dict.fromkeys(self.board, ""), found["cell"]
            ),
        )


def _quoted(label: str) -> str:
    """A blank would split a name in two."""
    is_word = label.split() == [label] and label[0] != '"'
    return label if is_word else '"{}"'.format(label.replace('"', '""'))
