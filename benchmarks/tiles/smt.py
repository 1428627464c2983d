"""Z3 on the natural SMT model: each tile has a position and a turn, each side of a cell a colour.

Positions are distinct, a tile gives its colours to its position, and neighbouring sides agree.
"""

from collections import defaultdict
from itertools import pairwise

import z3

from benchmarks.peer import main
from benchmarks.tiles.problem import Problem


def solutions(problem):
    solver = z3.Solver()
    colours = [z3.Ints([f"colour_{cell}_{side}" for side in range(4)]) for cell in problem.cells]
    meeting = defaultdict(list)
    for joints, sides in zip(problem.joints, colours, strict=True):
        for joint, side in zip(joints, sides, strict=True):
            meeting[joint].append(side)
    solver.add([one == other for sides in meeting.values() for one, other in pairwise(sides)])

    positions = []
    for tile_class, copies in enumerate(problem.copies):
        twins = z3.Ints([f"position_{tile_class}_{copy}" for copy in range(copies)])
        solver.add([earlier < later for earlier, later in pairwise(twins)])
        positions += twins
        for position in twins:
            turn, choices = z3.FreshInt(), []
            for cell in problem.cells:
                for index, labels in enumerate(problem.poses[tile_class]):
                    if (tile_class, labels) in problem.candidates[cell]:
                        choices.append(z3.And(position == cell, turn == index))
                        given = [a == b for a, b in zip(colours[cell], labels, strict=True)]
                        solver.add(z3.Implies(choices[-1], z3.And(given)))
            solver.add(z3.Or(choices))
    solver.add(z3.Distinct(positions))

    while (verdict := solver.check()) == z3.sat:
        model = solver.model()
        yield [tuple(model[side].as_long() for side in sides) for sides in colours]
        solver.add(z3.Or([side != model[side] for sides in colours for side in sides]))
    if verdict != z3.unsat:
        raise SystemExit("Z3 gave up")


def answer(puzzle):
    problem = Problem(puzzle)
    return problem.report(solutions(problem))


if __name__ == "__main__":
    main(answer)
