from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

import pytest

import pyclingo_glue as glue
from pyclingo_glue.kinds.latin.sampling import balanced_holes, random_square
from tests.latin import oracle


def intercalates(square):
    rows, columns = combinations(square, 2), list(combinations(range(len(square)), 2))
    return sum(a[c] == b[d] and a[d] == b[c] for a, b in rows for c, d in columns)


@pytest.mark.parametrize("order", [1, 2, 3, 8, 31])
def test_random_squares_are_latin(order):
    assert oracle.is_latin(random_square(order, Random(order)))


def test_order_4_is_sampled_uniformly():
    """A quarter of its squares have 12 intercalates. The chain starts from one of the others."""
    random = Random(1)
    seen = Counter(intercalates(random_square(4, random)) for _ in range(1200))
    assert seen[12] / 1200 == pytest.approx(0.25, abs=0.04)


def test_the_chain_forgets_its_start():
    """A random square has about n(n-1)/4 intercalates, and a cyclic one of odd order has none."""
    random = Random(1)
    assert mean(intercalates(random_square(21, random)) for _ in range(10)) == pytest.approx(
        105, rel=0.1
    )


def test_holes_are_balanced():
    square = random_square(30, Random(1))
    holes = balanced_holes(square, 374, Random(2))
    assert len(holes) == 374
    for lines in zip(*((r, c, square[r][c]) for r, c in holes), strict=True):
        assert set(Counter(lines).values()) <= {11, 12, 13, 14}


def test_the_seed_decides():
    one, again, other = ([*glue.generate("latin", size=30, seed=seed)] for seed in (1, 1, 2))
    assert one == again != other
    assert len(list(one[0].clues())) == 900 - 374
    assert one[0].check(one[0].solve().solutions[0]).valid


@pytest.mark.parametrize("wishes", [{"size": 1}, {"size": 2}, {"size": 6}, {"word": "Mixup"}])
def test_a_unique_puzzle_has_no_spare_clue(wishes):
    for puzzle in glue.generate("latin", unique=True, seed=3, count=2, **wishes):
        [solution] = glue.loads(puzzle.to_yaml()).solutions()
        for _, r, c, _ in puzzle.clues():
            grid = [list(row) for row in puzzle.grid]
            grid[r - 1][c - 1] = "."
            assert glue.Latin(grid=grid, symbols=puzzle.pool).count().count > 1
        if "word" in wishes:
            assert ("".join(puzzle.grid[-1]), "".join(solution.grid[-1])) == (".....", "Mixup")


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"size": 3, "holes": 10}, "only 9 cells"),
        ({"holes": 3, "unique": True}, "--holes or --unique"),
        ({"word": "hello"}, "all differ"),
        ({"word": "word", "size": 5}, "does not fit"),
    ],
)
def test_impossible_wishes_are_refused(wishes, cause):
    with pytest.raises(glue.InputError, match=cause):
        next(glue.generate("latin", **wishes))
