"""A level as sets of cells, and the translation between pushes and the player's moves.

Whether a move is legal is for `check.lp` to say: here moves are only carried out.
"""

from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import clorm

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.text import plural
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
    walls: frozenset[Cell]
    floor: frozenset[Cell]
    goals: frozenset[Cell]
    boxes: frozenset[Cell]
    player: Cell

    @classmethod
    def parse(cls, text: str) -> Self:
        """An error's place is its line in `text`, from 0."""
        rows, lines = read_board(text)
        signs = {(r, c): sign for r, row in enumerate(rows, 1) for c, sign in enumerate(row, 1)}
        walls, goals, boxes, players = (
            frozenset(cell for cell, sign in signs.items() if sign in wanted)
            for wanted in ("#", ".*+", "$*", "@+")
        )
        if not players:
            raise InputError("there is no player; write @, or + on a goal", 0)
        player, *others = sorted(players)
        if others:
            row, column = others[0]
            raise InputError(f"a second player stands in column {column}", lines[row - 1])
        if len(boxes) != len(goals):
            counts = f"{plural(len(boxes), 'box', 'boxes')} and {plural(len(goals), 'goal')}"
            raise InputError(f"the level has {counts}; it needs as many of each", 0)
        inside = _routes(player, signs.keys() - walls)
        for row, column in inside:
            if any(beside((row, column), letter) not in signs for letter in HEADINGS):
                cause = f"the level is open at row {row}, column {column}; close it with #"
                raise InputError(cause, lines[row - 1])
        return cls(walls, goals.union(boxes, inside), goals, boxes, player)

    def facts(self) -> list[clorm.Predicate]:
        parts = (Floor, self.floor), (Goal, self.goals), (Box, self.boxes), (Player, [self.player])
        return [predicate(*cell) for predicate, cells in parts for cell in sorted(cells)]

    def pushed(self, push: BoxPush) -> Self:
        box, letter = push
        return replace(self, player=box, boxes=self.boxes - {box} | {beside(box, letter)})

    def history(self, moves: str) -> Iterator[Self]:
        """The level as it is, and after each move."""
        yield (level := self)
        for letter in moves.lower():
            cell = beside(level.player, letter)
            is_push = cell in level.boxes
            level = level.pushed((cell, letter)) if is_push else replace(level, player=cell)
            yield level

    def after(self, moves: str) -> Self:
        return deque(self.history(moves), maxlen=1).pop()

    def spelt(self, moves: str) -> str:
        """The moves with capitals for the pushes, and only for them."""
        turns = zip(moves.lower(), pairwise(self.history(moves)), strict=True)
        return "".join(
            move.upper() if now.player in was.boxes else move for move, (was, now) in turns
        )

    def moves_for(self, pushes: Iterable[BoxPush]) -> str:
        """LURD for these pushes, with a shortest walk before each."""
        vacant, player, moves = set(self.floor - self.boxes), self.player, []
        for box, letter in pushes:
            stance = beside(box, letter, -1)
            moves += [_routes(player, vacant, stance)[stance], letter.upper()]
            vacant ^= {box, beside(box, letter)}
            player = box
        return "".join(moves)

    def size(self) -> tuple[int, int]:
        rows, columns = zip(*self.walls | self.floor, strict=True)
        return max(rows), max(columns)

    def text(self, marks: dict[Cell, str] | None = None) -> str:
        signs = dict.fromkeys(self.walls, "#") | dict.fromkeys(self.goals, ".")
        signs |= {box: "*" if box in self.goals else "$" for box in self.boxes}
        signs |= {self.player: "+" if self.player in self.goals else "@"} | (marks or {})
        rows, columns = self.size()
        return "\n".join(
            "".join(signs.get((r, c), " ") for c in range(1, columns + 1)).rstrip() or "-"
            for r in range(1, rows + 1)
        )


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
