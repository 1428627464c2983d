"""Counts packings as an exact cover: `python -m benchmarks.packing.peers SOLVER FILE`.

The cells must be squares or cubes, and each piece single, of its own shape and flat. Like ours,
the model keeps the piece with the fewest placements to one placement of each orbit under the
board's symmetries. Building the model is left out of a peer's time; grounding counts in ours.
"""

import importlib
import sys
import time
from collections import defaultdict
from itertools import permutations, product

import numpy as np

from benchmarks.peer import main
from pyclingo_glue.kinds.packing.figures import cells_of


def images(cells, is_solid):
    """The cells under each motion, still in their order."""
    for axes in permutations(range(3)) if is_solid else [(0, 1, 2), (0, 2, 1)]:
        for signs in product((1, -1) if is_solid else (1,), (1, -1), (1, -1)):
            turned = [*zip(signs, axes, strict=True)]
            yield [tuple(sign * cell[axis] for sign, axis in turned) for cell in cells]


def placed(cells, anchor):
    dz, dy, dx = (to - start for to, start in zip(anchor, min(cells), strict=True))
    return [(z + dz, y + dy, x + dx) for z, y, x in cells]


def model(puzzle):
    """The placements of each piece, and the board's symmetries as maps of cells."""
    is_solid, cells = puzzle.shape == "cube", [*cells_of(puzzle.board)]
    assert is_solid or (puzzle.shape, puzzle.turn) == ("square", "flip")
    board = set(cells)
    moved = (placed(image, cells[0]) for image in images(cells, is_solid))
    symmetries = [dict(zip(cells, to, strict=True)) for to in moved if set(to) == board]
    placements = {}
    for name, drawing in puzzle.pieces.items():
        turned = images(cells_of(drawing), is_solid)
        poses = {tuple(sorted(placed(image, (0, 0, 0)))) for image in turned}
        everywhere = (tuple(placed(pose, cell)) for pose in sorted(poses) for cell in cells)
        placements[name] = [each for each in everywhere if board.issuperset(each)]
    return placements, symmetries


def cp_sat(cp_model, items, rows):
    problem, covering = cp_model.CpModel(), [[] for _ in range(items)]
    for row in rows:
        chosen = problem.new_bool_var("")
        for item in row:
            covering[item].append(chosen)
    for variables in covering:
        problem.add_exactly_one(variables)

    class Counter(cp_model.CpSolverSolutionCallback):
        found = 0

        def on_solution_callback(self):
            self.found += 1

    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 0  # the LP only slows an enumeration down
    assert solver.solve(problem, counter) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return counter.found


def exact_cover(library, items, rows):
    matrix = np.zeros((len(rows), items), dtype=bool)
    matrix[np.arange(len(rows))[:, None], rows] = True
    return library.get_solution_count(matrix)


def miniexact(library, items, rows):
    solver, found = library.miniexacts_x(), 0
    numbers = [solver.primary(str(item)) for item in range(items)]
    for row in rows:
        solver.add([numbers[item] for item in row])
    while solver.solve() == 10:
        found += 1
    return found


def pyxcc(library, items, rows):
    names = [*map(str, range(items))]
    options = [library.Option(f"o{i}", [names[n] for n in row], []) for i, row in enumerate(rows)]
    return library.solve(library.Problem(names, [], options), True).count()


MODULE, SOLVE = {
    "cp-sat": ("ortools.sat.python.cp_model", cp_sat),
    "exact-cover": ("exact_cover", exact_cover),
    "miniexact": ("miniexact", miniexact),
    "pyxcc": ("pyxcc", pyxcc),
}[sys.argv[1]]
LIBRARY = importlib.import_module(MODULE)


def answer(puzzle):
    started = time.process_time()
    placements, symmetries = model(puzzle)
    numbers = {item: number for number, item in enumerate([*placements, *cells_of(puzzle.board)])}

    def row(name, cells):
        return [numbers[item] for item in (name, *cells)]

    lead = min(placements, key=lambda name: len(placements[name]))
    by_orbit_size = defaultdict(list)
    for cells in placements.pop(lead):
        orbit = {tuple(sorted(motion[cell] for cell in cells)) for motion in symmetries}
        if cells == min(orbit):
            by_orbit_size[len(orbit)].append(row(lead, cells))
    others = [row(name, cells) for name in placements for cells in placements[name]]
    stats = {"startup_seconds": time.process_time() - started}
    count = sum(
        size * SOLVE(LIBRARY, len(numbers), leads + others) for size, leads in by_orbit_size.items()
    )
    return {"status": "solved" if count else "unsolvable", "count": count, "stats": stats}


main(answer)
