"""A shape as a set of marked squares: its drawing, its symmetries and its facts."""

import re
from collections.abc import Iterable, Sequence

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.sokoban.pictures import Wall
from pyclingo_glue.kinds.sokoban.predicates import Box, Floor

MAX_FLOOR = 12
"""The game of a shape has a state for each set of boxes on its floor."""
MAX_SIDE = 20
WALL, FLOOR, BOX, SPARE, ANY = "#-$x?"

Mark = tuple[int, int, str]
"""A row, a column and a sign."""
Marks = frozenset[Mark]


class Spare(Predicate):
    row: int
    column: int


class Part(Predicate, name="shape"):
    name: ConstantStr
    piece: ConstantStr
    row: int
    column: int


class Sort(Predicate):
    name: ConstantStr
    sort: ConstantStr


PREDICATES: dict[str, list[type[Predicate]]] = {
    WALL: [Wall],
    FLOOR: [Floor],
    BOX: [Floor, Box],
    SPARE: [Floor, Spare],
}


def read(drawing: str) -> Marks:
    """Rows are parted by `/` or line ends."""
    rows = [row.strip() for row in re.split(r"[/\n]", drawing.strip())]
    marks = frozenset(
        (r, c, sign)
        for r, row in enumerate(rows, 1)
        for c, sign in enumerate(row, 1)
        if sign != ANY
    )
    signs = {(r, c): sign for r, c, sign in marks}
    for sign in sorted(set(signs.values()) - set(PREDICATES)):
        raise InputError(f"a shape is drawn with # - $ x and ?, not {sign!r}")
    if len(marks - having(WALL, marks)) > MAX_FLOOR or max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise InputError(f"a shape has at most {MAX_FLOOR} squares of floor, and {MAX_SIDE} a side")
    boxes = having(BOX, marks)
    if len(boxes) + bool(having(SPARE, marks)) != 1:
        raise InputError("a shape has either one box ($) or spare squares (x)")
    for r, c, _ in boxes:
        if signs.get((r, c + 1)) != FLOOR or signs.get((r, c - 1)) == WALL:
            raise InputError("the box is pushed right: it needs floor (-) ahead and no wall behind")
    return marks


def drawn(marks: Marks) -> tuple[str, ...]:
    signs = {(r, c): sign for r, c, sign in marks}
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*signs, strict=True))
    return tuple("".join(signs.get((r, c), ANY) for c in columns) for r in rows)


def having(sign: str, marks: Marks) -> Marks:
    return frozenset(mark for mark in marks if mark[2] == sign)


def centred(marks: Marks) -> Marks:
    """With its box, or else its first spare square, in row 0 and column 0."""
    top, left, _ = min(having(BOX, marks) or having(SPARE, marks))
    return frozenset((r - top, c - left, sign) for r, c, sign in marks)


def images(marks: Marks) -> set[Marks]:
    """The ways to turn and mirror it in which a box still goes right, each centred."""
    found = [marks, frozenset((-r, c, sign) for r, c, sign in marks)]
    if not having(BOX, marks):
        found += [frozenset((r, -c, sign) for r, c, sign in each) for each in found]
        found += [frozenset((c, r, sign) for r, c, sign in each) for each in found]
    return set(map(centred, found))


def facts(marks: Marks) -> list[Predicate]:
    return [predicate(r, c) for r, c, sign in sorted(marks) for predicate in PREDICATES[sign]]


def of_facts(atoms: Iterable[Floor | Wall | Box | Spare]) -> Marks:
    cells = {(type(atom), atom.row, atom.column) for atom in atoms}
    signs = {
        (r, c): sign
        for sign, predicates in PREDICATES.items()
        for predicate, r, c in cells
        if predicate is predicates[-1]
    }
    return frozenset((r, c, sign) for (r, c), sign in signs.items())


def as_table(shapes: Sequence[tuple[str, Sequence[str]]]) -> str:
    """`sort/2` and `shape/4` for each sort and drawing, with squares counted from its centre."""
    lines = []
    for number, (sort, rows) in enumerate(shapes, 1):
        name, drawing = f"{sort}{number}", "/".join(rows)
        atoms: list[Predicate] = [Sort(name, sort)]
        for r, c, sign in sorted(centred(read(drawing))):
            atoms.append(Part(name, "wall" if sign == WALL else "floor", r, c))
        lines += [f"% {drawing}", " ".join(f"{atom.raw}." for atom in atoms)]
    return "".join(f"{line}\n" for line in lines)
