from itertools import product
from random import Random

import pytest

import pyclingo_glue as glue
from tests.latin import oracle


@pytest.mark.parametrize("seed", range(25))
def test_explanations_agree_with_brute_force(seed):
    random = Random(seed)
    rules = random.choice([[], [], ["diagonal"], ["symmetric"]])
    square = random.choice(oracle.completions(4, {}, rules))
    cells = random.sample(list(product(range(4), repeat=2)), random.randrange(2, 8))
    clues = {(r, c): square[r][c] for r, c in cells} | {cells[0]: random.randrange(4)}
    puzzle = glue.Latin(grid=oracle.typed(4, clues), rules=rules)
    solutions, explanation = oracle.completions(4, clues, rules), puzzle.explain()
    [reason] = explanation.reasons
    named = {(r - 1, c - 1) for r, c in reason.cells or []}
    assert reason.rule == ["clues", "unique", "ambiguous"][min(len(solutions), 2)]
    if not solutions:
        assert not oracle.completions(4, {cell: clues[cell] for cell in named}, rules)
        for spared in named:
            assert oracle.completions(4, {cell: clues[cell] for cell in named - {spared}}, rules)
    elif len(solutions) > 1:
        one, other = (oracle.numeric(solution.grid) for solution in explanation.solutions)
        assert {one, other} <= set(solutions)
        assert named == {(r, c) for r, c in product(range(4), repeat=2) if one[r][c] != other[r][c]}


def test_a_clash_in_a_huge_grid_is_named_without_grounding_the_empty_one():
    grid = [[(r + c) % 90 + 1 for c in range(90)] for r in range(90)]
    grid[0][0], grid[0][89] = 90, "."
    explanation = glue.Latin(grid=grid).explain(memory_limit=300, isolated=True)
    assert explanation.reasons[0].cells == [[1, 1], [90, 1]]


def test_rules_that_fail_alone_blame_no_clue():
    explanation = glue.Latin(grid=["1....."] + ["......"] * 5, orthogonal=2).explain()
    assert (explanation.status, explanation.reasons[0].rule) == ("unsolvable", "rules")


def test_a_mates_clue_names_its_square():
    puzzle = glue.Latin(grid=["1..", ".1.", "..."], mates=[["2..", ".2.", "..."]])
    assert puzzle.explain().reasons[0].cells == [[1, 1], [2, 2], [1, 1, 2], [2, 2, 2]]


def test_users_rules_are_part_of_the_conflict():
    explanation = glue.Latin(grid=["1 .", "2 ."]).explain(constraints=":- cell(1,2,2).")
    assert len(explanation.reasons[0].cells) == 1


def test_the_command_marks_the_clues(cli, write, tmp_path):
    path = write("p.yaml", "kind: latin\ngrid: [1 ., . 2]")
    ended = cli("explain", path, "--picture", tmp_path / "p.svg")
    assert "[1]  .\n .  [2]" in ended.stdout
    assert (tmp_path / "p.svg").read_text().count("#d62839") == 2
