"""Random squares: written and read, solved and checked, and checked again after a mutation."""

from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyclingo_glue as glue
from tests.latin import oracle

RULES = ["reduced", "diagonal", "symmetric", "idempotent", "qg3", "qg4", "qg6", "boxes"]


def random_case(random):
    """Order 4, with clues from a square that obeys the rules."""
    rules = random.sample(RULES, random.randrange(2))
    square = random.choice(oracle.completions(4, {}, rules))
    cells = random.sample(list(product(range(4), repeat=2)), random.randrange(5))
    clues = {(r, c): square[r][c] for r, c in cells}
    puzzle = glue.Latin(
        name="random",
        order=4,
        symbols="1-4",
        grid=oracle.typed(4, clues),
        rules=[rule for rule in rules if rule != "boxes"],
        boxes="2x2" if "boxes" in rules else None,
    )
    return puzzle, oracle.completions(4, clues, rules)


def mutants(square, random):
    """One cell changed; and two rows, columns or symbols exchanged, which keeps it Latin."""
    r, c = random.randrange(4), random.randrange(4)
    yield tuple(
        tuple((s + ((y, x) == (r, c))) % 4 for x, s in enumerate(row))
        for y, row in enumerate(square)
    )
    for a, b in random.sample(list(combinations(range(4), 2)), 2):
        swap = [{a: b, b: a}.get(i, i) for i in range(4)]
        yield tuple(square[i] for i in swap)
        yield tuple(tuple(row[i] for i in swap) for row in square)
        yield tuple(tuple(swap[s] for s in row) for row in square)


@pytest.mark.parametrize("seed", range(16))
def test_check_accepts_exactly_the_completions(seed):
    random = Random(seed)
    puzzle, completions = random_case(random)
    assert glue.loads(puzzle.to_yaml()) == puzzle
    [solution] = puzzle.solve().solutions
    assert puzzle.check(solution).valid
    assert oracle.numeric(solution.grid) in completions
    for mutant in mutants(oracle.numeric(solution.grid), random):
        grid = [[symbol + 1 for symbol in row] for row in mutant]
        assert puzzle.check({"grid": grid}).valid == (mutant in completions)


@pytest.mark.parametrize("size", [1, 2, 7, 12, 21])
def test_generated_squares_are_read_back_and_solved(size):
    [puzzle] = glue.generate("latin", size=size, seed=size)
    assert glue.loads(puzzle.to_yaml()) == puzzle
    [solution] = puzzle.solve().solutions
    assert oracle.is_latin(solution.grid)
    assert puzzle.check(str(solution)).valid


@settings(derandomize=True)
@given(st.lists(st.text(min_size=1, max_size=3), min_size=1, max_size=4), st.randoms())
def test_any_symbols_survive_a_round_trip(symbols, random):
    grid = [[random.choice([*symbols, "."]) for _ in symbols] for _ in symbols]
    try:
        puzzle = glue.Latin(name="any", symbols=symbols, grid=grid)
    except glue.InputError:
        return
    assert glue.loads(puzzle.to_yaml()) == puzzle
