"""Counts packings as an exact cover: `python -m benchmarks.packing.peers SOLVER FILE`.

Each piece must be single and of its own shape. Like our encoding, the model keeps the piece with
the fewest placements to one placement of each orbit under the board's symmetries.
"""

import sys
from collections import defaultdict

from benchmarks.peer import main

SOLVER = sys.argv[1]
if SOLVER == "cp-sat":
    from ortools.sat.python import cp_model
else:
    import exact_cover
    import numpy as np


def images(cells, turn):
    """The cells under each allowed motion, still in their order."""
    for flip in (1, -1) if turn == "flip" else (1,):
        moved = [(row, flip * column) for row, column in cells]
        for _ in range(1 if turn == "none" else 4):
            yield moved
            moved = [(column, -row) for row, column in moved]


def placed(cells, anchor):
    top, left = min(cells)
    return [(row - top + anchor[0], column - left + anchor[1]) for row, column in cells]


def model(puzzle):
    """The placements of each piece, and the board's symmetries as maps of cells."""
    board = set(puzzle.board)
    moved = (placed(image, min(board)) for image in images(puzzle.board, puzzle.turn))
    symmetries = [dict(zip(puzzle.board, to, strict=True)) for to in moved if set(to) == board]
    placements = {}
    for name, squares in puzzle.pieces.items():
        poses = {tuple(sorted(placed(image, (0, 0)))) for image in images(squares, puzzle.turn)}
        everywhere = (tuple(placed(pose, cell)) for pose in sorted(poses) for cell in puzzle.board)
        placements[name] = [cells for cells in everywhere if board.issuperset(cells)]
    return placements, symmetries


def cp_sat(rows):
    problem, covering = cp_model.CpModel(), defaultdict(list)
    for items in rows:
        chosen = problem.new_bool_var("")
        for item in items:
            covering[item].append(chosen)
    for variables in covering.values():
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


def dancing_links(rows):
    items = list({item: None for row in rows for item in row})
    return exact_cover.get_solution_count(np.array([[i in row for i in items] for row in rows]))


def answer(puzzle):
    placements, symmetries = model(puzzle)
    lead = min(placements, key=lambda name: len(placements[name]))
    by_orbit_size = defaultdict(list)
    for cells in placements.pop(lead):
        orbit = {tuple(sorted(motion[cell] for cell in cells)) for motion in symmetries}
        if cells == min(orbit):
            by_orbit_size[len(orbit)].append((lead, *cells))
    others = [(name, *cells) for name in placements for cells in placements[name]]
    solve = cp_sat if SOLVER == "cp-sat" else dancing_links
    count = sum(size * solve(leads + others) for size, leads in by_orbit_size.items())
    return {"status": "solved" if count else "unsolvable", "count": count}


main(answer)
