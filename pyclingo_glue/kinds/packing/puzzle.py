"""`kind: packing`."""

import math
from collections import Counter, defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Unpack

from clorm import Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import faults_of, findings, shown_by, worded
from pyclingo_glue.core.models import Decoder
from pyclingo_glue.core.options import Keywords, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys
from pyclingo_glue.core.results import Count, Explanation, Reason
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.symmetry import count_classes, once, without_symmetry
from pyclingo_glue.core.text import printable
from pyclingo_glue.engines.exact_cover.covered import GLANCE_SECONDS, exact_cover
from pyclingo_glue.kinds.packing import predicates as atoms
from pyclingo_glue.kinds.packing.figures import cells_of, draw
from pyclingo_glue.kinds.packing.instance import Packed, PackingKeys, ShapeName, SpareName
from pyclingo_glue.kinds.packing.text import read_labels, write_labels

NO_RESTARTS = "--restarts=no"
RANDOM_RESTARTS = ("--restarts=x,300,1.3", "--rand-freq=0.01")
"""With many copies of several pieces, an early mistake shows only in the last rows."""
TUNING = (
    "--configuration=frumpy",
    NO_RESTARTS,
    "--heuristic=Domain",
    "--contraction=10,decisionSeq",
    "--strengthen=no",
)
MANY_CELLS, MANY_PIECES, MANY_COPIES, MANY_PACKINGS = 100, 7, 4, 1000
LOOSER_TURNS = {"none": ["rotate", "flip"], "rotate": ["flip"], "flip": []}
_RULES = (
    *(f"common/{name}.lp" for name in ("board", "shapes", "motions")),
    *(f"common/{name}.lp" for name in ("square", "triangle", "hexagon", "cube")),
    *(f"packing/{name}.lp" for name in ("packing", "input", "placements", "names")),
    *(f"packing/{name}.lp" for name in ("spare", "fullest")),
)
_PRUNING = ("packing/pruning.lp", "packing/areas.lp", "packing/colouring.lp")
AREAS = Shortcut("comparing areas", _RULES, ("packing/pruning.lp",), keeps_every_solution=True)
SYMMETRY = Shortcut(
    "symmetry breaking", (*_RULES, *_PRUNING, "packing/order.lp"), ("packing/symmetry.lp",)
)
COVER = exact_cover(*_RULES, *_PRUNING)


@dataclass(frozen=True, kw_only=True)
class Tally(Count):
    """From `packing tally`: also `[{"leave": ["jan", "1"], "count": 64}]`, for each choice."""

    counts: list[dict[str, Any]] = field(default_factory=list)

    def __str__(self) -> str:
        lines = [f"{' '.join(each['leave'])}: {each['count']}" for each in self.counts]
        return "\n".join([*map(printable, lines), super().__str__()])


class Packing(PackingKeys):
    """Pieces to cover a board with: `Packing(board="6x10", pieces="pentominoes")`."""

    solution_type = Packed
    shown = (atoms.Cover, atoms.Copy)
    expectable = ("status", "count", "up_to_symmetry")
    shortcuts = (AREAS, SYMMETRY, COVER)
    cover = COVER
    lists_classes = True
    offers_repairs = True
    tunable = ("symmetry",)
    file_verbs: ClassVar = {"tally": "tally"}

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            board: str | Sequence[str] | Sequence[int],
            pieces: str | Sequence[str] | Mapping[str, str | Sequence[str] | Sequence[int]],
            shape: ShapeName = ...,
            copies: int | Mapping[str, int] = ...,
            turn: Literal["none", "rotate", "flip"] = ...,
            spare: SpareName | None = ...,
            labels: str | Sequence[str] | Sequence[Sequence[str]] = ...,
            leave: str | Sequence[str | int | Sequence[str | int]] = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

    def text(self, solution: Packed | None = None) -> str:
        if solution is None:
            return f"{self.board}pieces: {', '.join(self.pieces)}"
        return write_labels(solution.grid, self.size[1])

    def tally(self, **keywords: Unpack[Keywords]) -> Tally:
        """Count the packings for each choice of cells to leave open, such as each date."""
        return self._report(
            Packing._tally, {**keywords, "models": 0}, lambda _: Tally(status="unknown", at_least=0)
        )

    def _tally(self, run: Run) -> Tally:
        lists = [[each] if isinstance(each, str) else each for each in self.leave]
        if all(isinstance(each, str) for each in self.leave):
            raise InputError("tally needs a list to choose from: leave: [[jan, feb], 1]", "leave")
        places = {text: (y, x) for y, row in enumerate(self.labels) for x, text in enumerate(row)}
        listed = [(label, *places[label]) for labels in lists for label in labels]
        found: Counter[tuple[str, ...]] = Counter()
        for packed in self._search(run):
            found[tuple(label for label, y, x in listed if packed.grid[y][x] is None)] += 1
        counts = [{"leave": [*left], "count": found[left]} for left in product(*lists)]
        return Tally(status="solved" if found else "unsolvable", count=found.total(), counts=counts)

    def _facts(self) -> Sequence[Predicate]:
        from pyclingo_glue.kinds.packing.facts import all_facts  # its classes are slow to make

        return all_facts(self)

    def _program(self, options: Options) -> Program:
        omitted = [] if self._has_stock_objective() else ["packing/fullest.lp"]
        program = Program(["packing/packing.lp"], self._facts(), tuning=TUNING, omitted=omitted)
        return program if options.allows(SYMMETRY) else without_symmetry(program)

    def _has_stock_objective(self) -> bool:
        return self.spare == "both"

    def _decode(self, found: list[Any]) -> Packed:
        names, labels, copies = dict(enumerate(self.pieces, 1)), {}, {}
        layers, rows, columns = self.size
        for atom in found:
            row = atom.row
            place = row if isinstance(row, int) else (row[0] - 1) * rows + row[1], atom.column
            if type(atom) is atoms.Cover:
                labels[place] = names.get(atom.piece, "#")
            else:
                copies[place] = atom.copy
        numbers = defaultdict[str, dict[int, int]](dict)
        for place in sorted(copies.keys() & labels.keys()):
            seen = numbers[labels[place]]
            labels[place] += f"#{seen.setdefault(copies[place], len(seen) + 1)}"
        down, across = range(1, layers * rows + 1), range(1, columns + 1)
        return Packed.model_construct(grid=[[labels.get((y, x)) for x in across] for y in down])

    def _encode(self, solution: Packed) -> Sequence[Predicate]:
        numbers = {name: number for number, name in enumerate(self.pieces, 1)}
        found, copies = list[Predicate](), dict[str, int]()
        for spot, label in self._grid_spots(solution.grid).items():
            found.append(atoms.Cover(*spot, numbers.get(label.partition("#")[0], 0)))
            found.append(atoms.Copy(*spot, copies.setdefault(label, len(copies) + 1)))
        return found

    def _parse_solution(self, text: str) -> Packed:
        return Packed(grid=read_labels(text, self.pieces, self.size[2]))

    def _shown_atoms(self, solution: Packed) -> Sequence[Predicate]:
        return self._as_shown(self._encode(solution))

    def _obeys(self, found: Sequence[Predicate], run: Run) -> bool:
        return super()._obeys(self._as_shown(found), run)

    def _as_shown(self, found: Sequence[Predicate]) -> list[Predicate]:
        """An answer may number its copies anyhow, so `numbering.lp` does it as the rules do."""
        return Decoder(*self.shown)(shown_by(self._helper("numbering.lp", found)))

    def _head_start(self, options: Options, wanted: float) -> float:
        """The search is best with many pieces that all differ. Among equal ones, or where a few
        of very many packings will do, clingo is often done before the search has its tables."""
        is_a_sample = wanted < MANY_PACKINGS
        if options.optimises or (is_a_sample and len(cells_of(self.board)) > MANY_CELLS):
            return math.inf
        pieces = sum(map(self._copies, self.pieces))
        are_many_and_different = MANY_PIECES <= pieces <= len(set(self.pieces.values()))
        return 0 if are_many_and_different and not is_a_sample else GLANCE_SECONDS

    def _completing_program(self, options: Options) -> Program:
        return replace(self._program(options), constants={"symmetry": "off"})

    def _search(self, run: Run) -> Generator[Packed]:
        packed = None
        for packed in super()._search(run):
            yield packed
        if packed is None and run.options.allows(AREAS):
            files = ["packing/input.lp", "packing/areas.lp"]
            areas = Program(files, self._facts(), shown=["reason/1"], files=self.encodings)
            for fault in faults_of(areas, "reason"):
                run.note(fault.message)

    def _search_by_clingo(self, run: Run) -> Generator[Packed]:
        program = once(self._program(run.options))
        if run.options.models == 1:
            program = replace(program, constants={**program.constants, "compare": "little"})
            if len(self.pieces) > 1 and min(map(self._copies, self.pieces)) >= MANY_COPIES:
                tuning = [each for each in program.tuning if each != NO_RESTARTS]
                program = replace(program, tuning=[*tuning, *RANDOM_RESTARTS])
        for found in run.answers(run.ground(program), self.shown):
            yield self._decode(found)

    def _count_by_clingo(self, run: Run) -> Count:
        return count_classes(self._program(run.options), run, SYMMETRY)

    def _explain(self, run: Run) -> Explanation:
        reasons = self._plain_reasons() if run.options.allows(AREAS) else []
        if not reasons and (packed := next(self._search(run), None)):
            paint = partial(self.picture, packed)
            return Explanation(status="solved", drawing=self.text(packed), paint=paint)
        explanation = Explanation(
            status="unsolvable",
            reasons=reasons or [Reason("search", "a complete search finds no packing")],
            drawing=self._marked_text(reasons),
            paint=self._marked_picture if reasons else self.picture,
        )
        run.offer(explanation)
        if any(reason.rule == "area" for reason in reasons):
            return explanation
        return replace(explanation, reasons=[*explanation.reasons, *self._looser_turn(run)])

    def _plain_reasons(self) -> list[Reason]:
        found = self._ask("explain.lp")
        messages, reasons = dict(found["message"]), []
        for rule in ("area", "piece", "cell", "colouring"):
            for figures in found[rule]:
                cells = {"cell": [figures], "colouring": found["shaded"]}.get(rule, [])
                message = worded(messages[rule], figures)
                reasons.append(Reason(rule, message, cells=[*map(list, cells)] or None))
        return reasons

    def _looser_turn(self, run: Run) -> list[Reason]:
        for turn in LOOSER_TURNS[self.turn]:
            if next(self.model_copy(update={"turn": turn})._search(run), None):
                how = "turned" if turn == "rotate" else "flipped"
                message = f"there is a packing if pieces may be {how}: write turn: {turn}"
                return [Reason(f"allow_{turn}", message)]
        return []

    def _marked_text(self, reasons: list[Reason]) -> str:
        cells = [cell for reason in reasons for cell in reason.cells or ()]
        marked: list[Any] = [tuple(cell) if self.shape == "cube" else (1, *cell) for cell in cells]
        board = draw({**cells_of(self.board), **dict.fromkeys(marked, "X")})
        return self.text().replace(self.board, board, 1)

    def _marked_picture(self) -> str:
        found = findings(self.encodings, "packing/view.lp", self._facts(), "packing/explain.lp")
        return Scene.of(found).svg(self.name or self.kind)
