"""A level as sets of cells, and the translation between pushes and the player's moves.

Whether a move is legal is for `check.lp` to say: here moves are only carried out.
"""

import functools
from collections import deque
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Self

import clorm

from pyclingo_glue.core.errors import InputError, WrongAnswer
from pyclingo_glue.kinds.sokoban.notation import read_board
from pyclingo_glue.kinds.sokoban.predicates import Box, Floor, Goal, Player

Cell = tuple[int, int]
"""A row and a column, from 1."""
BoxPush = tuple[Cell, str]
"""Where a box is, and the letter of the direction in which it is pushed."""

HEADINGS = {"l": (0, -1), "u": (-1, 0), "r": (0, 1), "d": (1, 0)}


def beside(cell: Cell, letter: str, distance: int = 1) -> Cell:
    down, right = HEADINGS[letter]
    return cell[0] + distance * down, cell[1] + distance * right


@dataclass(frozen=True)
class Level:
    """What a drawing shows. Whether it may be played is for `invalid.lp` to say."""

    walls: frozenset[Cell]
    floor: frozenset[Cell]
    goals: frozenset[Cell]
    boxes: frozenset[Cell]
    players: frozenset[Cell]

    @classmethod
    def parse(cls, text: str) -> Self:
        """An error's place is its line in `text`, from 0."""
        rows, lines = read_board(text)
        signs = {(r, c): sign for r, row in enumerate(rows, 1) for c, sign in enumerate(row, 1)}
        walls, goals, boxes, players = (
            frozenset(cell for cell, sign in signs.items() if sign in wanted)
            for wanted in ("#", ".*+", "$*", "@+")
        )
        inside = _routes(min(players), signs.keys() - walls) if players else {}
        if any(beside(cell, letter) not in signs for cell in inside for letter in HEADINGS):
            row, column = _gap(min(players), walls, len(rows), max(map(len, rows)))
            cause = f"the level is open at row {row}, column {column}; close it with #"
            raise InputError(cause, lines[row - 1])
        return cls(walls, goals.union(boxes, players, inside), goals, boxes, players)

    def facts(self) -> list[clorm.Predicate]:
        parts = (Floor, self.floor), (Goal, self.goals), (Box, self.boxes), (Player, self.players)
        return [_fact(predicate, cell) for predicate, cells in parts for cell in sorted(cells)]

    def size(self) -> tuple[int, int]:
        rows, columns = zip((0, 0), *self.walls | self.floor, strict=True)
        return max(rows), max(columns)

    def text(self, marks: Mapping[Cell, str] = {}) -> str:
        signs = dict.fromkeys(self.walls, "#") | dict.fromkeys(self.goals, ".")
        signs |= {box: "*" if box in self.goals else "$" for box in self.boxes}
        signs |= {player: "+" if player in self.goals else "@" for player in self.players}
        signs |= marks
        rows, columns = self.size()
        return "\n".join(
            "".join(signs.get((r, c), " ") for c in range(1, columns + 1)).rstrip() or "-"
            for r in range(1, rows + 1)
        )

    @property
    def player(self) -> Cell:
        [player] = self.players
        return player

    def inside(self) -> frozenset[Cell]:
        """The part of the floor that the player is in."""
        return _area(self.player, self.floor)

    def with_player(self, cell: Cell, **changes: frozenset[Cell]) -> Self:
        return replace(self, players=frozenset([cell]), **changes)

    def pushed(self, push: BoxPush) -> Self:
        box, letter = push
        return self.with_player(box, boxes=self.boxes - {box} | {beside(box, letter)})

    def history(self, moves: str) -> Iterator[Self]:
        """The level as it is, and after each move."""
        yield (level := self)
        for letter in moves.lower():
            cell = beside(level.player, letter)
            is_push = cell in level.boxes
            level = level.pushed((cell, letter)) if is_push else level.with_player(cell)
            yield level

    def after(self, moves: str) -> Self:
        return deque(self.history(moves), maxlen=1).pop()

    def spelt(self, moves: str) -> str:
        """The moves with capitals for the pushes, and only for them."""
        turns = zip(moves.lower(), pairwise(self.history(moves)), strict=True)
        return "".join(
            move.upper() if now.player in was.boxes else move for move, (was, now) in turns
        )

    def pushes_in(self, moves: str) -> list[BoxPush]:
        turns = zip(moves.lower(), pairwise(self.history(moves)), strict=True)
        return [(now.player, move) for move, (was, now) in turns if now.player in was.boxes]

    def moves_for(self, pushes: Iterable[BoxPush]) -> str:
        """LURD for these pushes, with a shortest walk before each."""
        vacant, player, moves = set(self.floor - self.boxes), self.player, []
        for box, letter in pushes:
            stance = beside(box, letter, -1)
            if (walk := _routes(player, vacant, stance).get(stance)) is None:
                raise WrongAnswer(f"the player cannot get to row {stance[0]}, column {stance[1]}")
            moves += [walk, letter.upper()]
            vacant ^= {box, beside(box, letter)}
            player = box
        return "".join(moves)


@functools.cache
def _fact(predicate: type[clorm.Predicate], cell: Cell) -> clorm.Predicate:
    """Levels share most of their facts, and clorm is slow to make one."""
    return predicate(*cell)


@functools.lru_cache(maxsize=1)
def _area(cell: Cell, floor: frozenset[Cell]) -> frozenset[Cell]:
    return frozenset(_routes(cell, floor))


def _gap(player: Cell, walls: frozenset[Cell], rows: int, columns: int) -> Cell:
    """Where a wall is missing: on the shortest way out, the last cell between two walls that
    has a clear view outside, or else the last cell of all."""
    cells = set(product(range(1, rows + 1), range(1, columns + 1))) - walls
    routes = _routes(player, cells)
    way = [player]
    for letter in next(routes[r, c] for r, c in routes if r in (1, rows) or c in (1, columns)):
        way.append(beside(way[-1], letter))
    distances = range(1, max(rows, columns))
    for cell in reversed(way):
        is_door = any(all(beside(cell, side) in walls for side in axis) for axis in ("lr", "ud"))
        views = ([beside(cell, letter, distance) for distance in distances] for letter in HEADINGS)
        if is_door and any(map(walls.isdisjoint, views)):
            return cell
    return way[-1]


def _routes(start: Cell, cells: Container[Cell], end: Cell | None = None) -> dict[Cell, str]:
    """A shortest walk over `cells` to each of them, or as far as `end`."""
    routes, queue = {start: ""}, [start]
    for cell in queue:
        if cell == end:
            break
        for letter, (down, right) in HEADINGS.items():
            neighbour = cell[0] + down, cell[1] + right
            if neighbour in cells and neighbour not in routes:
                routes[neighbour] = routes[cell] + letter
                queue.append(neighbour)
    return routes
