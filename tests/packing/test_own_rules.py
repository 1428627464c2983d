"""Packings under a user's constraints and edits, and under plain clingo."""

import itertools
from random import Random

import pytest

import pyclingo_glue as glue
from tests.packing.oracle import partitions
from tests.packing.test_properties import random_case
from tests.tiles.own_rules import count_after_adding, edited, plain_answers, spellings


def namings(parts, pieces, turn):
    """Every way to hand out the pieces' names: for each cell, the name and the part's number."""
    parts = sorted(parts, key=min)
    shapes, names = dict(pieces), sorted(name for name, _ in pieces)
    fitting = [
        [name for name in shapes if partitions(part, [shapes[name]], turn)] for part in parts
    ]
    for chosen in itertools.product(*fitting):
        if sorted(chosen) == names:
            yield {cell: (chosen[i], i) for i, part in enumerate(parts) for cell in part}


def as_json(puzzle, naming):
    _, rows, columns = puzzle.size
    labels = {cell: f"{name}#{part + 1}" for cell, (name, part) in naming.items()}
    return {"grid": [[labels.get((r, c)) for c in range(columns)] for r in range(rows)]}


@pytest.mark.parametrize(
    "seed", [*range(10), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(10, 50))]
)
def test_constraints_filter_as_brute_force_does(seed):
    dice = Random(seed)
    while True:
        puzzle, board, pieces = random_case(dice.randrange(10**6))
        solutions = partitions(board, [shape for _, shape in pieces], puzzle.turn)
        if len(pieces) <= 5 and 0 < len(solutions) < 300:
            break
    everything = [(parts, n) for parts in solutions for n in namings(parts, pieces, puzzle.turn)]
    (row, column), name = dice.choice(sorted(board)), dice.choice(list(puzzle.pieces))
    is_demanded = dice.random() < 0.5
    atom = f"cover(N,{column + 1},{list(puzzle.pieces).index(name) + 1})"
    plain, rules = spellings(dice, f":- not {atom}." if is_demanded else f":- {atom}.", row + 1)

    def holds(naming):
        return (naming[row, column][0] == name) == is_demanded

    count = len({parts for parts, naming in everything if holds(naming)})
    assert puzzle.count(constraints=rules).count == count
    assert count_after_adding(puzzle.control(), plain) == count
    found = puzzle.solve(models=0, constraints=rules).solutions
    assert len(set(found)) == len(found) == count
    assert all((each.grid[row][column].partition("#")[0] == name) == is_demanded for each in found)
    for _, naming in dice.choices(everything, k=4):
        assert puzzle.check(as_json(puzzle, naming), constraints=rules).valid == holds(naming)


def test_a_looser_rule_is_followed(tmp_path):
    exact, loose = "not { lies(P,C) } = 1.", "{ lies(P,C) } > 1."
    folder = edited(tmp_path, "packing/packing.lp", exact, loose)
    puzzle = glue.Packing(board="2x2", pieces={"D": "##"})
    assert (puzzle.count().count, puzzle.count(encodings=folder).count) == (0, 4)
    assert puzzle.explain(encodings=folder).status == "solved"
    assert puzzle.check("D D\n. .", encodings=folder).valid


def test_plain_facts_have_the_defaults_of_yaml():
    flipped = "drawn(1,1..2). drawn(2,2..3). piece(1,1,2..3). piece(1,2,1..2)."
    [answer] = plain_answers("packing/packing.lp", flipped)
    assert {"cover(1,1,1)", "cover(2,3,1)"} <= set(answer)
    assert plain_answers("packing/packing.lp", f"{flipped} turn(rotate).") == []
    assert plain_answers("packing/check.lp", f"{flipped} {'. '.join(answer)}.") == [[]]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("board(1,1). piece(1,1,1). copies(1,-1).", "copies(1)"),
        ("board(1,1). piece(1,1,1). copies(2,1).", "no_piece(2)"),
        ("board(1,1). piece(1,1,1). turn(yes).", "turn"),
        ("piece(1,1,1).", "board"),
        ("board(1,1).", "no_pieces"),
    ],
)
def test_plain_clingo_shows_why_facts_are_invalid(facts, cause):
    assert plain_answers("packing/packing.lp", facts) == [[f"invalid({cause})"]]
