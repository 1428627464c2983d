"""CaDiCaL on placements, joint colours and support clauses, with a blocking clause per solution."""

import sys
from collections import defaultdict
from itertools import combinations

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver

from benchmarks.peer import main
from benchmarks.tiles.problem import Problem


def exactly(literals, number, pool):
    if number == 1:  # pairwise clauses beat a sequential counter here
        return [literals, *([-a, -b] for a, b in combinations(literals, 2))]
    return CardEnc.equals(literals, number, vpool=pool).clauses


def clauses(problem, pool):
    colours, homes = defaultdict(set), defaultdict(dict)
    for cell, candidates in enumerate(problem.candidates):
        yield [pool.id((cell, *candidate)) for candidate in candidates]
        givers, poses = defaultdict(list), defaultdict(list)
        for tile_class, labels in candidates:
            put = pool.id((cell, tile_class, labels))
            poses[tile_class].append(put)
            for joint, label in zip(problem.joints[cell], labels, strict=True):
                givers[joint, label].append(put)
                colours[joint].add(label)
                yield [-put, pool.id((joint, label))]
        for tile_class, puts in poses.items():
            at = homes[tile_class][cell] = (
                puts[0] if len(puts) == 1 else pool.id(("at", cell, tile_class))
            )
            if len(puts) > 1:
                yield [-at, *puts]
                yield from ([-put, at] for put in puts)
        labels = {label for poses in problem.poses for label in poses[0]}
        for joint in problem.joints[cell]:
            yield from ([-pool.id((joint, label)), *givers[joint, label]] for label in labels)
    for joint, labels in colours.items():
        yield from exactly([pool.id((joint, label)) for label in labels], 1, pool)
    for tile_class, copies in enumerate(problem.copies):
        yield from exactly(list(homes[tile_class].values()), copies, pool)
    for cell in problem.central[1:]:
        first = problem.central[0]
        for lesser, greater in combinations(sorted(homes), 2):
            if cell in homes[lesser] and first in homes[greater]:
                yield [-homes[lesser][cell], -homes[greater][first]]


def solutions(problem):
    pool = IDPool()
    with Solver(name=sys.argv[1], bootstrap_with=clauses(problem, pool)) as solver:
        while solver.solve():
            true = set(solver.get_model())
            laid = [
                (cell, *candidate)
                for cell, candidates in enumerate(problem.candidates)
                for candidate in candidates
                if pool.id((cell, *candidate)) in true
            ]
            yield [labels for _, _, labels in laid]
            solver.add_clause([-pool.id(put) for put in laid])


def answer(puzzle):
    problem = Problem(puzzle, breaking=sys.argv[2])
    return problem.report(solutions(problem))


if __name__ == "__main__":
    main(answer)
