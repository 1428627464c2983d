"""The census of shapes: `frames.lp` says where to look, and `proof.lp` decides each candidate."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Unpack

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.options import Keywords, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Report, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.sokoban import shape
from pyclingo_glue.kinds.sokoban.census import refuse_bad_window, report_of
from pyclingo_glue.kinds.sokoban.pictures import Wall
from pyclingo_glue.kinds.sokoban.predicates import Box, Floor
from pyclingo_glue.kinds.sokoban.shape import MAX_FLOOR, SPARE, WALL, Marks, Spare, having

DEFAULT_FLOOR = 6
LONGEST_REFUTATION = 12
SORTS = ("nook", "pocket", "alcove")


class Enters(Predicate):
    move: int
    row: int
    column: int


class Walks(Predicate):
    move: int
    row: int
    column: int


class Pushes(Predicate):
    move: int
    row: int
    column: int
    direction: ConstantStr


@dataclass(frozen=True)
class Shape:
    """`verdict` is `safe`, `dead` or `unproved`. `unmatched` has the moves that refute it."""

    rows: tuple[str, ...]
    sort: str
    verdict: str
    unmatched: tuple[str, ...] | None = None

    def __str__(self) -> str:
        lines = [f"{self.sort}: {self.verdict}", *self.rows]
        if self.unmatched:
            lines.append("these moves cannot be matched without losing a box:")
            lines += [f"{number}. {move}" for number, move in enumerate(self.unmatched, 1)]
        return "\n".join(lines)


@dataclass(frozen=True, kw_only=True)
class Shapes(Report):
    """Shapes with their verdicts."""

    status: Status = "unknown"
    shapes: list[Shape] = field(default_factory=list)

    def __str__(self) -> str:
        blocks = list(map(str, self.shapes))
        if self.stopped:
            blocks.insert(0, f"unknown: {self.stopped}; the shapes so far follow")
        return "\n\n".join(blocks) or "no shapes"


def find_shapes(
    rows: int, columns: int, floor: int = DEFAULT_FLOOR, **keywords: Unpack[Keywords]
) -> Shapes:
    """The minimal safe shapes that fit a window, with at most `floor` squares of floor."""
    refuse_bad_window(rows, columns)
    if not 0 < floor <= MAX_FLOOR:
        raise InputError(f"a shape has from 1 to {MAX_FLOOR} squares of floor")
    task = functools.partial(_find, rows, columns, floor)
    return report_of(task, Shapes(name=f"{rows}x{columns}"), Options(**keywords))


def judge_shape(drawing: str, **keywords: Unpack[Keywords]) -> Shapes:
    """The verdict on one shape, with the moves that refute it."""
    task = functools.partial(_judge, shape.read(drawing))
    return report_of(task, Shapes(name=drawing), Options(**keywords))


def _prove(marks: Marks, run: Run) -> Shape:
    run.check_time()
    run.add("proofs", 1)
    shown = findings(run.options.encodings, "sokoban/shapes/proof.lp", shape.facts(marks))
    return Shape(shape.drawn(marks), shown["sort"][0][0], shown["verdict"][0][0])


def _judge(marks: Marks, run: Run) -> Shapes:
    judged = _prove(marks, run)
    if judged.verdict == "unproved":
        as_drawn = shape.read("/".join(judged.rows))
        judged = replace(judged, unmatched=_refutation(as_drawn, run))
    return Shapes(status="solved", shapes=[judged])


def _refutation(marks: Marks, run: Run) -> tuple[str, ...] | None:
    """A shortest one. There is none if each line can be matched, but only with foresight."""
    for length in range(1, LONGEST_REFUTATION + 1):
        program = Program(["sokoban/shapes/refutation.lp"], shape.facts(marks), {"length": length})
        for atoms in run.answers(run.ground(program), [Enters, Walks, Pushes]):
            atoms.sort(key=lambda atom: not isinstance(atom, Enters))
            moves = ([a for a in atoms if a.move == move] for move in range(1, length + 1))
            return tuple(", ".join(map(_in_words, move)) for move in moves)
    return None


def _in_words(atom: Enters | Walks | Pushes) -> str:
    square = f"({atom.row},{atom.column})"
    if isinstance(atom, Pushes):
        return f"push {square} {atom.direction}"
    return f"from {square}" if isinstance(atom, Enters) else f"walk to {square}"


def _find(rows: int, columns: int, floor: int, run: Run) -> Shapes:
    """The smallest floors come first, so that no shape is listed that contains another."""
    sieve, found = _Sieve(run), list[Shape]()
    for size in range(1, floor + 1):
        for height, width in sorted({(rows, columns), (columns, rows)}):
            constants = {"rows": height, "columns": width, "size": size}
            control = run.ground(Program(["sokoban/shapes/frames.lp"], constants=constants))
            for atoms in run.answers(control, [Floor, Wall, Box, Spare]):
                for marks in sieve.minimal(shape.centred(shape.of_facts(atoms))):
                    proved = _prove(max(shape.images(marks), key=shape.drawn), run)
                    if proved.verdict == "safe":
                        found.append(proved)
        found.sort(key=lambda each: (SORTS.index(each.sort), len(each.rows), each.rows))
        run.offer(Shapes(shapes=found))
    return Shapes(status="solved", shapes=found)


class _Sieve:
    """Finds the least sets of walls that make a claim hold. More walls never break a proof."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.held_by_spare: dict[Marks, list[Marks]] = defaultdict(list)
        self.failed_by_floor: dict[Marks, list[Marks]] = defaultdict(list)

    def minimal(self, frame: Marks) -> Iterator[Marks]:
        """The parts of the frame, with all its floor, that hold and contain no earlier one."""
        held, todo, seen = self.held_by_spare[having(SPARE, frame)], [frame], set()
        while todo:
            if (marks := todo.pop()) in seen:
                continue
            seen.add(marks)
            least = next((known for known in held if known <= marks), None)
            if least is None and self._holds(marks):
                least = self._shrunk(marks)
                for image in shape.images(least):
                    self.held_by_spare[having(SPARE, image)].append(image)
                yield least
            if least is not None:
                todo += [marks - {wall} for wall in sorted(having(WALL, least))]

    def _shrunk(self, marks: Marks) -> Marks:
        for wall in sorted(having(WALL, marks)):
            if self._holds(marks - {wall}):
                marks -= {wall}
        return marks

    def _holds(self, marks: Marks) -> bool:
        if any(marks <= failed for failed in self.failed_by_floor[marks - having(WALL, marks)]):
            return False
        if _prove(marks, self.run).verdict != "unproved":
            return True
        for image in shape.images(marks):
            self.failed_by_floor[image - having(WALL, image)].append(image)
        return False
