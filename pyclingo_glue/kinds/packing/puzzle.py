"""`kind: packing`."""

import math
from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, Unpack

from clorm import Predicate
from pydantic import BeforeValidator, Field, model_validator

from pyclingo_glue.core.boards import Board, Drawn, Spot, Turn, TurnName
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import worded
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys
from pyclingo_glue.core.results import Count, Explanation, Reason, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.symmetry import count_classes, once, without_symmetry
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.exact_cover.covered import GLANCE_SECONDS, Covered, exact_cover
from pyclingo_glue.kinds.packing import predicates as atoms
from pyclingo_glue.kinds.packing import shapes
from pyclingo_glue.kinds.packing.text import read_labels, write_labels

TUNING = (
    "--configuration=frumpy",
    "--restarts=no",
    "--heuristic=Domain",
    "--contraction=10,decisionSeq",
    "--strengthen=no",
)
FEW_CELLS, MANY_CELLS = 30, 100
_RULES = (
    "common/board.lp",
    "common/square.lp",
    "common/motions.lp",
    "packing/packing.lp",
    "packing/input.lp",
    "packing/placements.lp",
    "packing/names.lp",
)
AREAS = Shortcut("comparing areas", _RULES, ("packing/pruning.lp",), keeps_every_solution=True)
SYMMETRY = Shortcut(
    "symmetry breaking",
    (*_RULES, "packing/pruning.lp", "packing/order.lp"),
    ("packing/symmetry.lp",),
)
COVER = exact_cover(*_RULES)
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


class Packing(Covered[Packed]):
    """Polyominoes to cover a board with: `Packing(board="6x10", pieces="pentominoes")`."""

    kind: Literal["packing"] = "packing"
    board: shapes.Shape
    pieces: Pieces
    copies: Stock | dict[Text, Stock] = 1
    turn: TurnName = "flip"

    solution_type = Packed
    shown = (atoms.Cover, atoms.Copy)
    expectable = ("status", "count", "up_to_symmetry")
    shortcuts = (AREAS, SYMMETRY, COVER)
    cover = COVER
    lists_classes = True
    tunable = ("symmetry",)

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            board: str | Sequence[str] | Sequence[int],
            pieces: str | Mapping[str, str | Sequence[str] | Sequence[int]],
            copies: int | Mapping[str, int] = ...,
            turn: Literal["none", "rotate", "flip"] = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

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
        if not shapes.is_rectangle(self.board):
            board += f" of {plural(len(self.board), 'cell')}"
        pieces = plural(sum(map(self._copies, self.pieces)), "piece")
        return f"{pieces} to cover exactly the {board}, {TURNS[self.turn]}"

    def text(self, solution: Packed | None = None) -> str:
        if solution is None:
            return f"{shapes.write_squares(self.board)}pieces: {', '.join(self.pieces)}"
        return write_labels(solution.grid)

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
        program = Program(["packing/packing.lp"], self._facts(), tuning=TUNING)
        return program if options.allows(SYMMETRY) else without_symmetry(program)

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
        return Packed(grid=read_labels(text, self.pieces, self.size[1]))

    def _shown_atoms(self, solution: Packed) -> Sequence[Predicate]:
        return self._as_shown(self._encode(solution))

    def _obeys(self, found: Sequence[Predicate], run: Run) -> bool:
        return super()._obeys(self._as_shown(found), run)

    def _as_shown(self, found: Sequence[Predicate]) -> list[Predicate]:
        """An answer may number its copies anyhow. The rules go by each one's first cell."""
        covers = sorted(atom for atom in found if isinstance(atom, atoms.Cover))
        given = {(a.row, a.column): a.copy for a in found if isinstance(a, atoms.Copy)}
        cells = {spot: cell for cell, spot in enumerate(sorted(self.board), 1)}
        repeated = {piece for piece, name in enumerate(self.pieces, 1) if self._copies(name) > 1}
        first_cells: dict[tuple[int, int | None], int] = {}
        copies = []
        for cover in covers:
            if cover.piece in repeated:
                spot = cover.row, cover.column
                first = first_cells.setdefault((cover.piece, given.get(spot)), cells.get(spot, 0))
                copies.append(atoms.Copy(*spot, first))
        return [*covers, *copies]

    def _head_start(self, options: Options, wanted: float) -> float:
        """The search is no good at finding one packing among very many."""
        if wanted == 1 and len(self.board) > FEW_CELLS:
            return math.inf if len(self.board) > MANY_CELLS else 0
        return GLANCE_SECONDS if len(self.board) <= FEW_CELLS else 0

    def _completing_program(self, options: Options) -> Program:
        return replace(self._program(options), constants={"symmetry": "off"})

    def _search_by_clingo(self, run: Run) -> Generator[Packed]:
        program = once(self._program(run.options))
        if run.options.models == 1:
            program = replace(program, constants={**program.constants, "compare": "little"})
        for found in run.answers(run.ground(program), self.shown):
            yield self._decode(found)

    def _count_by_clingo(self, run: Run) -> Count:
        return count_classes(self._program(run.options), run, SYMMETRY)

    def _explain(self, run: Run) -> Explanation:
        reasons = self._plain_reasons() if run.options.allows(AREAS) else []
        if not reasons and (packed := next(self._search(run), None)):
            paint = partial(self.picture, packed)
            return Explanation(status="solved", drawing=self.text(packed), paint=paint)
        marked = [cell for reason in reasons for cell in reason.cells or ()]
        return Explanation(
            status="unsolvable",
            reasons=reasons or [Reason("search", "a complete search finds no packing")],
            drawing=self.text(),
            paint=partial(self._marked_picture, marked),
        )

    def _plain_reasons(self) -> list[Reason]:
        found = self._ask("explain.lp")
        messages = dict(found["message"])
        return [
            Reason(
                rule, worded(messages[rule], where), cells=[[*where]] if rule == "cell" else None
            )
            for rule in ("area", "piece", "cell")
            for where in found[rule]
        ]

    def _marked_picture(self, cells: list[list[int]]) -> str:
        scene = self.scene()
        for cell in cells:
            scene.add("mark", *cell)
        return scene.svg(self.name or self.kind)
