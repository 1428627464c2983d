"""A compiled backtracker: fill row by row, looking tiles up by their top and left colours."""

import numba
import numpy as np

from benchmarks.peer import main
from benchmarks.tiles.problem import Problem


@numba.njit("(i8[:, :], i8[:, :, :], i8[:, :, :], i8[:], i8)", cache=True)
def search(table, starts, ends, stock, columns):
    """A row of `table` is a class of tiles and four labels. In a look-up, 0 stands for any."""
    cells, found = len(starts), []
    at, last = np.zeros(cells, np.int64), np.zeros(cells, np.int64)
    cell, at[0], last[0] = 0, starts[0, 0, 0], ends[0, 0, 0]
    while cell >= 0:
        if at[cell] == last[cell]:
            cell -= 1
            if cell >= 0:
                stock[table[at[cell], 0]] += 1
                at[cell] += 1
        elif stock[table[at[cell], 0]] == 0:
            at[cell] += 1
        elif cell == cells - 1:
            found.append(at.copy())
            at[cell] += 1
        else:
            stock[table[at[cell], 0]] -= 1
            cell += 1
            top = table[at[cell - columns], 3] if cell >= columns else 0
            left = table[at[cell - 1], 2] if cell % columns else 0
            at[cell], last[cell] = starts[cell, top, left], ends[cell, top, left]
    return found


def answer(puzzle):
    problem = Problem(puzzle)
    labels = 1 + max(label for poses in problem.poses for label in poses[0])
    starts, ends = np.zeros((2, len(problem.cells), labels, labels), np.int64)
    table = []
    for cell, candidates in enumerate(problem.candidates):
        has_top, has_left = cell >= problem.columns, cell % problem.columns > 0
        keyed = (
            (sides[0] * has_top, sides[3] * has_left, tile_class, sides)
            for tile_class, sides in candidates
        )
        for top, left, tile_class, sides in sorted(keyed):
            if not ends[cell, top, left]:
                starts[cell, top, left] = len(table)
            table.append((tile_class, *sides))
            ends[cell, top, left] = len(table)
    found = search(np.array(table), starts, ends, np.array(problem.copies), problem.columns)
    return problem.report([table[row][1:] for row in rows] for rows in found)


if __name__ == "__main__":
    main(answer)
