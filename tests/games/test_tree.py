import pytest

import pyclingo_glue as glue


def test_cuts_on_equality():
    puzzle = glue.Tree(tree=[[3, 9], [3, 7]])
    result = puzzle.solve()
    assert result.stats["nodes"] == 6
    assert "7 (cut off)" in str(result)
    assert "≤3" in puzzle.picture(result.solutions[0])
    assert puzzle.solve(algorithm="minimax").stats["nodes"] == 7


def test_the_line_must_begin_with_the_move():
    verdict = glue.Tree(tree=[3, 3]).check({"score": 3, "move": 1, "line": [2]})
    assert verdict.problems == ["the line begins with 2, which is not the move that is given"]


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


def test_an_answer_that_names_one_of_two_best_moves_has_a_cost():
    tree, objective = glue.Tree(tree=[[3, 4], [3, 5]]), ":~ line(M,1). [M]"
    assert tree.check(tree.solve(constraints=objective), constraints=objective).cost == [1]
    second = {"move": 2, "score": 3, "line": [2, 1]}
    assert tree.check(second, constraints=objective).cost == [2]
