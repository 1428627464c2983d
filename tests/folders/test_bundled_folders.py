"""Queens and nonograms, against brute force."""

import random
from itertools import groupby, permutations, product

import pytest

import pyclingo_glue as glue

Queens, Nonogram = glue.kind("queens"), glue.kind("nonogram")


def runs(line):
    return [len(list(run)) for is_black, run in groupby(line) if is_black] or [0]


def clues_of(picture):
    return [*map(runs, picture)], [*map(runs, zip(*picture, strict=True))]


def black(picture):
    return [[r, c] for r, row in enumerate(picture, 1) for c, x in enumerate(row, 1) if x]


def pictures(height, width):
    return product(product((0, 1), repeat=width), repeat=height)


def queens(size):
    for columns in permutations(range(1, size + 1)):
        found = [[*place] for place in enumerate(columns, 1)]
        if len({r + c for r, c in found}) == len({r - c for r, c in found}) == size:
            yield found


def test_known_counts_of_queens():
    assert [Queens(size=n).count().count for n in range(1, 10)] == [1, 0, 0, 2, 10, 4, 40, 92, 352]


@pytest.mark.parametrize("seed", range(12))
def test_constraints_filter_the_solutions(seed):
    """The constants are named like terms and predicates of the encodings."""
    draw = random.Random(seed)
    if seed % 2:
        puzzle, name, side, everything = Queens(size=7), "queen", 7, list(queens(7))
    else:
        puzzle, name, side = Nonogram(rows=[1] * 4, columns=[1] * 4), "black", 4
        everything = [[[*each] for each in enumerate(p, 1)] for p in permutations(range(1, 5))]
    row, column, low = (draw.randint(1, side) for _ in range(3))
    rules = f"#const row = {row}. #const column = {column}. #const size = {low}. {{ extra }}."
    rules += f":- {name}(row,column). :- {name}(1,C), C < size."
    wanted = [each for each in everything if [row, column] not in each and each[0][1] >= low]
    found = puzzle.solve(models=0, constraints=rules).solutions
    assert sorted(getattr(each, name) for each in found) == sorted(wanted)
    assert puzzle.count(constraints=rules).count == len(wanted)
    control = puzzle.control(constraints=rules)
    control.configuration.solve.models = 0
    assert sum(1 for _ in control.solve(yield_=True)) == len(wanted)
    for each in everything[:4]:
        assert puzzle.check({name: each}, constraints=rules).valid == (each in wanted)


@pytest.mark.parametrize("seed", range(20))
def test_nonograms(seed):
    draw = random.Random(seed)
    everything = list(pictures(*draw.choice([(3, 4), (2, 6), (4, 3), (1, 5)])))
    rows, columns = clues_of(draw.choice(everything))
    if seed % 3 == 0:
        columns = clues_of(draw.choice(everything))[1]
    puzzle = Nonogram(rows=rows, columns=columns)
    wanted = [black(each) for each in everything if clues_of(each) == (rows, columns)]
    assert sorted(each.black for each in puzzle.solutions()) == sorted(wanted)
    for cells in [*wanted, *map(black, draw.sample(everything, 4))]:
        assert puzzle.check({"black": cells}).valid == (cells in wanted)
    if not wanted:
        blamed = [(atom[0] == "c", int(atom[-4])) for atom in puzzle.explain().reasons[0].atoms]

        def can_hold(lines):
            given = rows, columns
            clues = map(clues_of, everything)
            return any(all(c[w][i - 1] == given[w][i - 1] for w, i in lines) for c in clues)

        assert not can_hold(blamed)
        assert all(can_hold(set(blamed) - {line}) for line in blamed)


def test_a_clue_that_is_too_long_is_blamed_alone():
    explanation = Nonogram(rows=["1 1", "0"], columns=[1, 1]).explain()
    assert (explanation.status, explanation.reasons[0].atoms) == ("unsolvable", ["rows(1,2)"])


def test_the_checker_of_queens_names_the_fault():
    verdict = Queens(size=4, placed=[[1, 2]]).check("queen(1,1) queen(2,2) queen(5,1)")
    assert verdict.problems == [
        "the queen that was placed in row 1, column 2 is gone",
        "there are 3 queens, not 4",
        "row 5, column 1 is not on the board",
        "the queens in row 1, column 1 and row 2, column 2 attack each other",
        "the queens in row 1, column 1 and row 5, column 1 attack each other",
    ]
