"""For the designer of a dead level: how near it comes to a solution, and what would mend it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban.engine import OutOfTurns
from pyclingo_glue.kinds.sokoban import searching
from pyclingo_glue.kinds.sokoban.level import HEADINGS, Cell, Level, beside

POSITIONS = 50_000
TURNS_A_WALL = 1000
MOST_WALLS = 40


def most_on_goals(level: Level, run: Run) -> int | None:
    """None if there are too many positions to visit."""
    with suppress(OutOfTurns):
        return searching.most_on_goals(level, run, POSITIONS)
    return None


def mending_walls(level: Level, run: Run) -> Iterator[Cell]:
    """Walls without which a short search solves the level."""
    for wall in _inner_walls(level)[:MOST_WALLS]:
        opened = replace(level, walls=level.walls - {wall}, floor=level.floor | {wall})
        with suppress(OutOfTurns):
            if searching.any_solution(opened, run, TURNS_A_WALL):
                yield wall


def _inner_walls(level: Level) -> list[Cell]:
    """Those beside the player's floor whose removal leaves the level closed."""
    inside = level.inside()
    closed = level.walls | inside
    around = {wall: {beside(wall, letter) for letter in HEADINGS} for wall in sorted(level.walls)}
    return [wall for wall, cells in around.items() if cells & inside and cells <= closed]
