"""The census of deadlock patterns: `census.lp` lists the fillings, `window.lp` decides them."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar, Unpack

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.kernel import Signature, function, lift
from pyclingo_glue.core.options import Keywords, Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Report, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban import engine
from pyclingo_glue.kinds.sokoban.shortcuts import MOVES, SPELT_OUT

MAX_SQUARES = 36
WALL_WEIGHT = 2
PIECES = {"$": "box", "#": "wall"}

Shape = tuple[str, ...]
"""Rows of `$`, `#` and `-`."""
AnyReport = TypeVar("AnyReport", bound=Report)


class Has(Predicate):
    piece: ConstantStr
    row: int
    column: int


class Pattern(Predicate):
    number: int
    piece: ConstantStr
    row: int
    column: int


@dataclass(frozen=True, kw_only=True)
class Census(Report):
    """The funnel. `new`, `solvable` and `dead` count what no earlier pattern subsumes."""

    status: Status = "unknown"
    all: int = 0
    up_to_symmetry: int | None = None
    no_box: int | None = None
    block: int | None = None
    rest: int | None = None
    new: int | None = None
    solvable: int | None = None
    dead: int | None = None
    patterns: list[Shape] = field(default_factory=list)

    def __str__(self) -> str:
        funnel = {
            "all fillings": self.all,
            "up to symmetry": self.up_to_symmetry,
            "  without a box": self.no_box,
            "  with a 2x2 block": self.block,
            "  the rest": self.rest,
            "    not subsumed": self.new,
            "      solvable": self.solvable,
            "      dead": self.dead,
        }
        lines = [f"{label:20}{count:>14,}" for label, count in funnel.items() if count is not None]
        if self.stopped:
            lines.append(f"unknown: {self.stopped}; the patterns so far follow")
        return "\n\n".join(["\n".join(lines), *map("\n".join, self.patterns)])


def census(rows: int, columns: int, walls: bool = False, **keywords: Unpack[Keywords]) -> Census:
    """Find the minimal deadlock patterns of a window. It takes the limits of every verb."""
    refuse_bad_window(rows, columns)
    blank = Census(name=f"{rows}x{columns} with walls" if walls else f"{rows}x{columns}")
    report = report_of(functools.partial(_take, rows, columns, walls), blank, Options(**keywords))
    return replace(report, all=(3 if walls else 2) ** (rows * columns))


def refuse_bad_window(rows: int, columns: int) -> None:
    if not (rows > 0 and columns > 0 and rows * columns <= MAX_SQUARES):
        raise InputError(f"a window has from 1 to {MAX_SQUARES} squares")


def report_of(task: Callable[[Run], AnyReport], blank: AnyReport, options: Options) -> AnyReport:
    """What a task gives, or its last offer, or else `blank`, whose name it bears."""
    for name in options.encodings.edited(MOVES, *SPELT_OUT):
        raise InputError(f"the census cannot follow your {name}: it assumes the usual pushes")
    job = Job(task, options)
    reports = list(job)
    return replace(
        (job.best if job.stopped else reports[0]) or blank,
        name=blank.name,
        kind="sokoban",
        stopped=str(job.stopped) if job.stopped else None,
        stats={name: round(figure, 6) for name, figure in job.stats.items()},
    )


def as_facts(patterns: Sequence[Shape]) -> str:
    """`pattern/4`, a line for each pattern."""
    return "".join(
        f"% {'/'.join(shape)}\n{' '.join(f'{atom.raw}.' for atom in _atoms(number, shape))}\n"
        for number, shape in enumerate(patterns, 1)
    )


def _take(rows: int, columns: int, walls: bool, run: Run) -> Census:
    window, patterns = Window(run.options.encodings, rows, columns), list[Shape]()

    def program(class_: str, weight: int | str = "any") -> Program:
        known = [atom for entry in enumerate(patterns, 1) for atom in _atoms(*entry)]
        constants = {"rows": rows, "columns": columns, "walls": int(walls)}
        wanted = {"class": class_, "weight": weight}
        return Program(["sokoban/census.lp"], known, constants | wanted)

    heaviest = rows * columns * (WALL_WEIGHT if walls else 1)
    for weight in range(1, heaviest + 1):
        fillings = run.answers(run.ground(program("doubtful", weight)), [Has])
        dead = (pieces for pieces in fillings if not window.clears(pieces))
        patterns += sorted({_shape(pieces, is_tall=rows >= columns) for pieces in dead})
        run.offer(Census(patterns=patterns))
    classes, no_box, block, solvable = (
        run.count(run.ground(program(class_))) for class_ in ("all", "no_box", "block", "new")
    )
    return Census(
        status="solved",
        up_to_symmetry=classes,
        no_box=no_box,
        block=block,
        rest=classes - no_box - block,
        new=solvable + len(patterns),
        solvable=solvable,
        dead=len(patterns),
        patterns=patterns,
    )


class Window:
    """Searches the game of `window.lp`."""

    def __init__(self, encodings: Encodings, rows: int, columns: int) -> None:
        kernel = lift(encodings.text("sokoban/window.lp"), rows=rows, columns=columns)
        self.offsets = engine.offsets_for(engine.width_of(kernel))
        self.squares = {(r.number, c.number): s.number for r, c, s in kernel.facts("window", 3)}
        self.inner, self.start = function(kernel, Signature([], ["window(_)", "start_man(_)"]))()
        inputs = [engine.BOXES, "wall_on(now,_)", "man_on(now,_)"]
        outputs = [engine.REACH, *engine.each_way("shifts(now,{},_)")]
        self.moves = function(kernel, Signature(inputs, outputs))

    def clears(self, pieces: Sequence[Has]) -> bool:
        """Whether every box can be pushed out. A push that takes one out never hurts."""
        squares = [(has.piece, 1 << self.squares[has.row, has.column]) for has in pieces]
        walls = sum(square for piece, square in squares if piece == "wall")
        queue, seen = [(sum(square for _, square in squares), self.start)], set()
        while queue:
            filled, man = queue.pop()
            if filled == walls:
                return True
            reach, *pushes = self.moves(filled, walls, man)
            if (filled, reach) not in seen:
                seen.add((filled, reach))
                steps = engine.steps(pushes, self.offsets)
                after = [(filled ^ box ^ end, box) for _, box, end in steps]
                gone = [(left & self.inner, man) for left, man in after if left & ~self.inner]
                queue += gone[:1] or after
        return False


def _shape(pieces: Sequence[Has], is_tall: bool) -> Shape:
    """One name for a pattern, wherever and however it lies in the window."""
    signs = {(has.row, has.column): "$" if has.piece == "box" else "#" for has in pieces}
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*signs, strict=True))
    shape = tuple("".join(signs.get((r, c), "-") for c in columns) for r in rows)
    images = []
    for _ in range(4):
        shape = tuple(map("".join, zip(*reversed(shape), strict=True)))
        images += [shape, shape[::-1]]
    return max(images, key=lambda image: ((len(image) >= len(image[0])) == is_tall, image))


def _atoms(number: int, shape: Shape) -> list[Pattern]:
    return [
        Pattern(number, PIECES[sign], r, c)
        for r, row in enumerate(shape, 1)
        for c, sign in enumerate(row, 1)
        if sign in PIECES
    ]
