"""A packing as facts. Among cubes, a row is a pair."""

from clingo import parse_term
from clorm import ConstantStr, Predicate, Raw

from pyclingo_glue.core import boards
from pyclingo_glue.kinds.packing.figures import cells_of
from pyclingo_glue.kinds.packing.instance import PackingKeys


class Box(Predicate, name="board"):
    layers: int
    rows: int
    columns: int


class Drawn(Predicate):
    row: int | tuple[int, int]
    column: int


class Piece(Predicate):
    piece: int
    row: int | tuple[int, int]
    column: int


class Inverted(Predicate):
    figure: Raw


class Copies(Predicate):
    piece: int
    number: int


class Name(Predicate):
    piece: int
    text: str


class Spare(Predicate):
    what: ConstantStr


class Label(Predicate):
    row: int | tuple[int, int]
    column: int
    text: str


class Leave(Predicate):
    label: str


class LeaveOne(Predicate, name="leave"):
    among: int
    label: str


def all_facts(puzzle: PackingKeys) -> list[Predicate]:
    facts: list[Predicate] = [] if puzzle.shape == "square" else [boards.Shape(puzzle.shape)]
    facts += [boards.Turn(puzzle.turn), *_inversion("board", puzzle.board)]
    if "." in puzzle.board:
        facts += [Drawn(*spot) for spot in puzzle._spots(puzzle.board)]
    else:
        facts += [Box(*puzzle.size) if puzzle.shape == "cube" else boards.Board(*puzzle.size[1:])]
    for number, (name, drawing) in enumerate(puzzle.pieces.items(), 1):
        facts += [Name(number, name), Copies(number, puzzle._copies(name))]
        facts += [Piece(number, *spot) for spot in puzzle._spots(drawing)]
        facts += _inversion(f"piece({number})", drawing)
    facts += [Spare(puzzle.spare)] if puzzle.spare else []
    facts += [Label(*spot, text) for spot, text in puzzle._grid_spots(puzzle.labels).items()]
    for number, left in enumerate(puzzle.leave, 1):
        if isinstance(left, str):
            facts.append(Leave(left))
        else:
            facts += [LeaveOne(number, label) for label in left]
    return facts


def _inversion(figure: str, drawing: str) -> list[Inverted]:
    (_, row, column), mark = next(iter(cells_of(drawing).items()))
    is_inverted = boards.is_inverted((row, column), mark)
    return [Inverted(Raw(parse_term(figure)))] if is_inverted else []
