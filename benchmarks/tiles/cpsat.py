"""CP-SAT with a table for each cell and all-different over the tiles."""

import sys
from itertools import pairwise

from ortools.sat.python import cp_model

from benchmarks.peer import main
from benchmarks.tiles.problem import Problem


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells):
        super().__init__()
        self.cells, self.found = cells, []

    def on_solution_callback(self):
        self.found.append([tuple(map(self.value, sides)) for sides in self.cells])


def answer(puzzle):
    problem, model = Problem(puzzle, breaking=sys.argv[1]), cp_model.CpModel()
    most = max(label for poses in problem.poses for label in poses[0])
    joints = sorted({joint for joints in problem.joints for joint in joints})
    colour = {joint: model.new_int_var(1, most, "") for joint in joints}
    cells = [[colour[joint] for joint in joints] for joints in problem.joints]
    numbers = iter(problem.cells)
    members = [[next(numbers) for _ in range(copies)] for copies in problem.copies]

    tile = [model.new_int_var(0, len(cells) - 1, "") for _ in cells]
    for cell, candidates in enumerate(problem.candidates):
        rows = [
            (member, *labels) for tile_class, labels in candidates for member in members[tile_class]
        ]
        model.add_allowed_assignments([tile[cell], *cells[cell]], rows)
    model.add_all_different(tile)
    for cell in problem.central[1:]:
        model.add(tile[problem.central[0]] < tile[cell])
    for twins in members:  # identical tiles lie in reading order
        if len(twins) > 1:
            homes = [model.new_int_var(0, len(cells) - 1, "") for _ in twins]
            for home, member in zip(homes, twins, strict=True):
                model.add_element(home, tile, member)
            for earlier, later in pairwise(homes):
                model.add(earlier < later)

    solver, collector = cp_model.CpSolver(), Collector(cells)
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 0
    solver.parameters.cp_model_probing_level = 0  # these steps cost more than they save here
    solver.parameters.symmetry_level = 0
    solver.parameters.cp_model_presolve = False
    if solver.solve(model, collector) not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        return {"status": "unknown"}
    return problem.report(collector.found)


if __name__ == "__main__":
    main(answer)
