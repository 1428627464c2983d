"""Completion and orthogonal pairs by CP-SAT, on one thread.

python -m benchmarks.latin.cp_sat INSTANCE
"""

from itertools import product

import ortools
from ortools.sat.python import cp_model

from benchmarks.latin.exact_cover import completion, solved
from benchmarks.peer import main


def complete(puzzle, model, solver):
    candidates, groups = completion(puzzle)
    chosen = [model.new_bool_var("") for _ in candidates]
    for group in groups:
        model.add_exactly_one(chosen[index] for index in group)
    # Presolve, probing and the linear relaxation cost more than they save on these models.
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    solver.parameters.linearization_level = 0
    return lambda: solved(
        puzzle, (one for one, x in zip(candidates, chosen, strict=True) if solver.value(x))
    )


def orthogonal_pair(puzzle, model, solver):
    """X and Y are orthogonal if Z[r][X[r][c]] = Y[r][c] is Latin too. With our normal form."""
    if puzzle.orthogonal != 2 or puzzle.rules or any(puzzle.clues()):
        raise SystemExit("this peer only finds a pair of blank squares")
    n = puzzle.order
    squares = [
        [[model.new_int_var(0, n - 1, "") for _ in range(n)] for _ in range(n)] for _ in range(3)
    ]
    x, y, z = squares
    for square in squares:
        for line in (*square, *zip(*square, strict=True)):
            model.add_all_different(line)
    for r, c in product(range(n), repeat=2):
        model.add_element(x[r][c], z[r], y[r][c])
    for i in range(n):
        for variable in x[0][i], y[0][i], x[i][0]:
            model.add(variable == i)
        model.add(y[i][0] <= i + 1)
    solver.parameters.linearization_level = 0

    def decode():
        grid, mate = ([[puzzle.pool[solver.value(v)] for v in row] for row in s] for s in (x, y))
        return {"status": "solved", "solutions": [{"grid": grid, "mates": [mate]}]}

    return decode


def answer(puzzle):
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    decode = (orthogonal_pair if puzzle.orthogonal > 1 else complete)(puzzle, model, solver)
    status = solver.solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        fields = decode()
    else:
        fields = {"status": "unsolvable" if status == cp_model.INFEASIBLE else "unknown"}
    return fields | {"versions": {"ortools": ortools.__version__}}


if __name__ == "__main__":
    main(answer)
