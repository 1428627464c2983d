"""Published counts and existence results."""

from math import factorial

import pytest

import pyclingo_glue as glue
from tests.latin import oracle

slow = pytest.mark.slow


def series(counts, slow_from=99, first=1):
    orders = enumerate(counts, first)
    return [pytest.param(n, count, marks=[slow] * (n >= slow_from)) for n, count in orders]


@pytest.mark.parametrize(
    ("name", "grid"),
    [
        ("knuth-5", "pxmiu iupxm upimx xmupi mixup"),
        ("knuth-6", "iprxme reipxm xmpier mixerp exmrpi premix"),
        ("knuth-7", "ixelpsm mpxesil xmpiels lsimxpe elsximp pelsmxi simplex"),
    ],
)
def test_knuths_grids_are_unique(name, grid):
    result = glue.example(name).solve(models=0)
    assert [" ".join(map("".join, one.grid)) for one in result.solutions] == [grid]
    assert result.exhausted


@pytest.mark.parametrize(
    ("name", "count"),
    [("knuth-5", 66), ("knuth-6", 10_164), pytest.param("knuth-7", 2_191_560, marks=slow)],
)
def test_knuths_grids_without_their_words(name, count):
    assert glue.Latin(grid=glue.example(name).grid).count().count == count


def test_knuths_largest_grid_needs_every_clue_in_its_second_row():
    grid = [list(row) for row in glue.example("knuth-7").grid]
    grid[1][0] = "."
    assert glue.Latin(grid=grid, words={"row": 7, "from": "simplex"}).count().count == 21


@pytest.mark.parametrize(("order", "count"), series([1, 2, 12, 576, 161_280]))
def test_all_squares(order, count):
    assert glue.Latin(order=order).count().count == count


@pytest.mark.parametrize(("order", "count"), series([1, 1, 1, 4, 56, 9408]))
def test_reduced(order, count):
    assert glue.Latin(order=order, rules="reduced").count().count == count


@pytest.mark.parametrize(("order", "count"), series([1, 0, 0, 2, 8, 128], slow_from=6))
def test_diagonal(order, count):
    assert glue.Latin(order=order, rules="diagonal").count().count == count * factorial(order)


@pytest.mark.parametrize(("order", "count"), series([1, 2, 6, 96, 720]))
def test_symmetric(order, count):
    assert glue.Latin(order=order, rules="symmetric").count().count == count


@pytest.mark.parametrize(("order", "count"), series([1, 0, 1, 2, 48, 10_752]))
def test_idempotent(order, count):
    assert glue.Latin(order=order, rules="idempotent").count().count == count


@pytest.mark.parametrize(("order", "count"), series([1, 0, 72, 6912]))
def test_ordered_orthogonal_pairs(order, count):
    assert glue.Latin(order=order, orthogonal=2).count().count == count


def test_eulers_officers_are_proved_impossible():
    officers = glue.example("euler-officers")
    assert officers.solve().status == "unsolvable"
    assert officers.count().count == 0


@pytest.mark.parametrize(("order", "squares"), [(10, 2), (5, 4), (8, 3)])
def test_orthogonal_squares_are_found(order, squares):
    [solution] = glue.Latin(order=order, orthogonal=squares).solve().solutions
    grids = [solution.grid, *solution.mates]
    assert len(grids) == squares
    assert all(map(oracle.is_latin, grids))
    assert all(oracle.are_orthogonal(a, b) for i, a in enumerate(grids) for b in grids[:i])


@pytest.mark.parametrize(("order", "count"), series([0, 1, 0, 3, 0, 635], first=2))
def test_mates_of_the_cyclic_square_with_their_first_row_in_order(order, count):
    cyclic = [[(r + c) % order + 1 for c in range(order)] for r in range(order)]
    mate = [cyclic[0]] + [["."] * order] * (order - 1)
    assert glue.Latin(grid=cyclic, mates=[mate]).count().count == count
    if order <= 5:
        assert glue.Latin(grid=cyclic, orthogonal=2).count().count == count * factorial(order)


def test_sudokus_of_order_4():
    assert glue.Latin(order=4, boxes="2x2").count().count == 288


EXISTING = {"qg3": {4, 8}, "qg4": {5, 9}, "qg5": {5, 7, 8}, "qg6": {4, 8, 9}, "qg7": {5, 9}}


@pytest.mark.parametrize(
    ("law", "order"),
    [
        pytest.param(law, order, marks=[slow] * ((law, order) == ("qg3", 9)))
        for law in EXISTING
        for order in range(4, 10)
    ],
)
def test_idempotent_quasigroups(law, order):
    result = glue.Latin(order=order, rules=["idempotent", law]).solve()
    assert result.status == ("solved" if order in EXISTING[law] else "unsolvable")
    assert all(oracle.obeys(oracle.numeric(one.grid), law) for one in result.solutions)
