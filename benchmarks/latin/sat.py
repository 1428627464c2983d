"""Completion by a SAT solver of python-sat, with exactly-one clauses for cells, rows and columns.

python -m benchmarks.latin.sat kissat404 INSTANCE
"""

import sys
from itertools import combinations

import pysat
from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

from benchmarks.latin.exact_cover import completion, solved
from benchmarks.peer import main

LONGEST_PAIRWISE = 20


def answer(puzzle):
    candidates, groups = completion(puzzle)
    solver, top = Solver(name=sys.argv[1]), len(candidates)
    for group in groups:
        solver.add_clause([index + 1 for index in group])
        if len(group) <= LONGEST_PAIRWISE:
            clauses = combinations([-index - 1 for index in group], 2)
        else:
            counter = CardEnc.atmost([i + 1 for i in group], 1, top, encoding=EncType.seqcounter)
            clauses, top = counter.clauses, counter.nv
        for clause in clauses:
            solver.add_clause(clause)
    fields = {"status": "unsolvable"}
    if solver.solve():
        values = zip(candidates, solver.get_model(), strict=False)
        fields = solved(puzzle, (candidate for candidate, value in values if value > 0))
    return fields | {"versions": {"python-sat": pysat.__version__}}


if __name__ == "__main__":
    main(answer)
