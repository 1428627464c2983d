"""Random small packings, counted and checked by the encodings and by brute force."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

import pyclingo_glue as glue
from tests.packing.oracle import classes, partitions, squares

BOARDS = ["###/###/###", "####/####", "###/#.#/###", ".##./####/.##.", "####/###."]
SMALL = ["#", "##", "###", "##/#.", "#./##", "##/##", "###/.#.", "###/#..", ".##/##.", "##./.##"]


def random_case(seed):
    """The puzzle, the squares of its board, and the name and squares of each copy of a piece."""
    dice = Random(seed)
    drawing, turn, drawn = dice.choice(BOARDS), ["none", "rotate", "flip"][seed % 3], []
    while (room := drawing.count("#") - sum(piece.count("#") for piece in drawn)) > 0:
        drawn.append(dice.choice([piece for piece in SMALL if piece.count("#") <= room]))
    names = [f"p{place if seed % 2 else SMALL.index(piece)}" for place, piece in enumerate(drawn)]
    puzzle = glue.Packing(
        name="random",
        board=drawing,
        pieces=dict(zip(names, drawn, strict=True)),
        copies={name: names.count(name) for name in names},
        turn=turn,
    )
    return puzzle, squares(drawing), list(zip(names, map(squares, drawn), strict=True))


@pytest.mark.parametrize("seed", range(45))
@pytest.mark.parametrize("method", ["clingo", "search"])
def test_both_counts_agree_with_brute_force(seed, method):
    puzzle, board, pieces = random_case(seed)
    assert glue.loads(puzzle.to_yaml()) == puzzle
    solutions = partitions(board, [shape for _, shape in pieces], puzzle.turn)
    counted = puzzle.count(method=method)
    assert counted.count == puzzle.count(constraints="true.").count == len(solutions)
    assert counted.up_to_symmetry == len(classes(board, solutions, puzzle.turn))
    result = puzzle.solve(models=0, method=method)
    assert len(set(result.solutions)) == counted.up_to_symmetry
    assert not result.solutions or puzzle.check(result.to_dict()).valid


def is_right(grid, pieces, turn):
    parts = defaultdict(set)
    for r, c in product(range(len(grid)), range(len(grid[0]))):
        parts[grid[r][c]].add((r, c))
    parts.pop(None, None)
    laid = [(label.partition("#")[0], frozenset(cells)) for label, cells in parts.items()]
    return sorted(name for name, _ in laid) == sorted(name for name, _ in pieces) and all(
        partitions(cells, [dict(pieces)[name]], turn) for name, cells in laid
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 125))
def test_check_judges_mutants_as_brute_force_does(seed):
    while not (solutions := (case := random_case(seed))[0].solve().solutions):
        seed += 101
    (puzzle, board, pieces), dice = case, Random(seed)
    for is_swap in [True, True, True, False] * 2:
        grid = [list(row) for row in solutions[0].grid]
        (r, c), (s, d) = dice.sample(sorted(board), 2)
        grid[r][c], grid[s][d] = grid[s][d], grid[r][c] if is_swap else grid[s][d]
        assert puzzle.check({"grid": grid}).valid == is_right(grid, pieces, puzzle.turn)
