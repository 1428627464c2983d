from itertools import product
from random import Random

import pytest

import pyclingo_glue as glue
from tests.latin import oracle

RULES = ["reduced", "diagonal", "symmetric", "idempotent", "qg3", "qg4", "qg5", "qg6", "qg7"]


def written(square):
    return [[str(symbol + 1) for symbol in row] for row in square]


@pytest.mark.parametrize("rule", [*RULES, "boxes"])
def test_each_rule_is_judged_as_brute_force_judges_it(rule):
    keys = {"boxes": "2x2"} if rule == "boxes" else {"rules": rule}
    puzzle = glue.Latin(order=4, **keys)
    right = oracle.completions(4, {}, [rule])[:3]
    for square in right + Random(rule).sample(oracle.all_squares(4), 8):
        assert puzzle.check({"grid": written(square)}).valid == oracle.obeys(square, rule)


def test_mates_must_be_present_and_orthogonal():
    puzzle, first = glue.Latin(order=3, orthogonal=2), oracle.all_squares(3)[0]
    assert not puzzle.check({"grid": written(first)}).valid
    for mate in oracle.all_squares(3):
        verdict = puzzle.check({"grid": written(first), "mates": [written(mate)]})
        assert verdict.valid == oracle.are_orthogonal(first, mate)


def test_every_changed_cell_is_rejected():
    puzzle = glue.example("knuth-5")
    [solution] = puzzle.solve().solutions
    assert puzzle.check(solution).valid
    for r, c in product(range(5), repeat=2):
        grid = [list(row) for row in solution.grid]
        grid[r][c] = [grid[r][c - 1], "z", ".", "7"][(r + c) % 4]
        assert not puzzle.check({"grid": grid}).valid


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("b a\na b", "row 1, column 1 does not keep its clue"),
        ("a b\nc a", "3 different symbols are used, and order 2 has only 2"),
        ("a a\nb b", "row 1 has the same symbol in columns 1 and 2"),
        ("a b\nb .", "row 2, column 2 is empty"),
        ("a b c\nb c a\nc a b", "row 3, column 3 is outside the puzzle"),
        ("cell(1,1,1) cell(1,1,2)", "row 1, column 1 holds two symbols"),
    ],
)
def test_problems_say_where(answer, problem):
    assert problem in glue.Latin(grid=["a .", ". ."]).check(answer).problems


@pytest.mark.parametrize("name", ["sudoku", "orthogonal-10", "knuth-6"])
def test_a_printed_solution_is_read_back(name):
    puzzle = glue.example(name)
    assert puzzle.check(str(puzzle.solve().solutions[0]).upper()).valid


def test_a_problem_names_its_square_where_there_are_several():
    verdict = glue.Latin(order=2, orthogonal=2).check("1 2\n2 1\n\n1 1\n2 2")
    assert "square 2: row 1 has the same symbol in columns 1 and 2" in verdict.problems
