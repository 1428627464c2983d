import random

import pytest

import pyclingo_glue as glue
from tests.games import oracle


def random_tree(rng, levels):
    if levels == 0 or rng.random() < 0.15:
        return rng.randint(-6, 6)
    return [random_tree(rng, levels - 1) for _ in range(rng.randint(1, 4))]


def value(tree, pick=max):
    if isinstance(tree, int):
        return tree
    return pick(value(child, min if pick is max else max) for child in tree)


@pytest.mark.parametrize("seed", range(20))
def test_all_algorithms_agree_with_minimax_lp(seed):
    rng = random.Random(seed)
    tree = [random_tree(rng, rng.randint(0, 4)) for _ in range(3)]
    puzzle = glue.Tree(tree=tree)
    best = [move for move, child in enumerate(tree, 1) if value(child, min) == value(tree)]
    atoms = {f"value({value(tree)})", *(f"best({move})" for move in best)}
    assert oracle.answers("tree/tree.lp", puzzle) == [atoms]
    for algorithm in ("minimax", "alphabeta", "negascout"):
        [solution] = puzzle.solve(algorithm=algorithm).solutions
        assert (solution.score, solution.move) == (value(tree), best[0])
        assert puzzle.check(solution).valid
    assert not puzzle.check(solution.to_dict() | {"score": solution.score + 1}).valid
    for move in {1, 2, 3, 4} - set(best):
        assert not puzzle.check({"move": move, "score": solution.score}).valid


def test_cuts_on_equality():
    puzzle = glue.Tree(tree=[[3, 9], [3, 7]])
    result = puzzle.solve()
    assert result.stats["nodes"] == 6
    assert "7 (cut off)" in str(result)
    assert "≤3" in puzzle.picture(result.solutions[0])
    assert puzzle.solve(algorithm="minimax").stats["nodes"] == 7


def test_a_single_leaf():
    [solution] = glue.Tree(tree=4).solve().solutions
    assert (solution.move, solution.score, solution.line) == (None, 4, [])


@pytest.mark.parametrize(
    ("rows", "error"),
    [("- [1, 2]\n- [3, x]", ":4: 'x' is not a leaf"), ("- []\n- [1]", ":3: a node has 1 to 64")],
)
def test_bad_trees(rows, error):
    with pytest.raises(glue.InputError, match=error):
        glue.loads(f"kind: tree\ntree:\n{rows}\n")
