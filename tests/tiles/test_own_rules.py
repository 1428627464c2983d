"""Tiles under a user's constraints and edits, and under plain clingo."""

import itertools
from random import Random

import pytest

import pyclingo_glue as glue
from tests.tiles.own_rules import count_after_adding, edited, plain_answers, spellings
from tests.tiles.test_properties import RULES, random_case


def layouts(oracle):
    """Every solution, with each naming of it: a (tile, turns, flipped) for each cell."""
    for laid in oracle.solutions():
        choices = [
            [
                (tile, *pose)
                for tile, faces in enumerate(oracle.tiles)
                for pose, labels in oracle.poses(faces).items()
                if (oracle.classes[tile], labels) == placed
            ]
            for placed in laid
        ]
        for cells in itertools.product(*choices):
            if len({tile for tile, _, _ in cells}) == len(cells) and all(
                cells[cell][0] == tile and (turns is None or cells[cell][1:] == (turns, flipped))
                for tile, cell, turns, flipped in oracle.written_pins
            ):
                yield laid, cells


def small_case(dice):
    while True:
        puzzle, oracle = random_case(dice, *dice.choice(RULES))
        cells, poses = len(oracle.board.centres), len(oracle.poses(oracle.tiles[0]))
        is_small = cells > 1 and (len(oracle.tiles) * poses) ** cells < 100_000
        if is_small and (found := list(layouts(oracle))):
            return puzzle, found


def random_constraint(dice, example):
    """A rule about cell N, that cell, and the same rule in Python."""
    cell, other = dice.sample(range(len(example)), 2)
    tile, turns, flipped = example[cell]
    template, holds = dice.choice(
        [
            (f":- place(N,{tile + 1},_,_).", lambda cells: cells[cell][0] != tile),
            (f":- place(N,_,{turns},_).", lambda cells: cells[cell][1] != turns),
            (
                f":- not place(N,{tile + 1},{turns},{flipped}).",
                lambda cells: cells[cell] == example[cell],
            ),
            (
                f":- place(N,T,_,_), place({other + 1},U,_,_), T < U.",
                lambda cells: cells[cell][0] > cells[other][0],
            ),
        ]
    )
    return template, cell + 1, holds


def as_json(cells):
    return {"cells": [{"tile": t + 1, "turns": k, "flipped": bool(f)} for t, k, f in cells]}


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 60))]
)
def test_constraints_filter_as_brute_force_does(seed):
    dice = Random(seed)
    puzzle, everything = small_case(dice)
    template, cell, holds = random_constraint(dice, dice.choice(everything)[1])
    plain, rules = spellings(dice, template, cell)
    kept = {cells: laid for laid, cells in everything if holds(cells)}
    count = len(set(kept.values()))

    assert puzzle.count(constraints=rules).count == count
    assert count_after_adding(puzzle.control(), plain) == count
    solutions = puzzle.solve(models=0, constraints=rules).solutions
    found = [tuple((c.tile - 1, c.turns, c.flipped) for c in each.cells) for each in solutions]
    assert len({kept[cells] for cells in found}) == len(found) == count
    for _, cells in dice.choices(everything, k=4):
        assert puzzle.check(as_json(cells), constraints=rules).valid == holds(cells)
    assert all(puzzle.check(solution, constraints=rules).valid for solution in solutions[:1])


def test_control_has_no_symmetry_breaking():
    control = glue.example("hundespiel").control()
    assert count_after_adding(control, ":- not place(5,7,1,0).") == 1


def test_an_added_rule_is_followed(tmp_path):
    folder = edited(tmp_path, "tiles/tiles.lp", "#show.", "#show. :- not place(5,7,1,0).")
    dogs = glue.example("hundespiel")
    counted = dogs.count(encodings=folder)
    assert (counted.count, counted.up_to_symmetry) == (1, None)
    assert any("symmetry breaking" in note for note in counted.notes)
    verdicts = [
        dogs.check(each, encodings=folder).valid for each in dogs.solutions(constraints="a.")
    ]
    assert sorted(verdicts) == [False] * 7 + [True]


def test_a_looser_rule_is_followed(tmp_path):
    folder = edited(tmp_path, "tiles/tiles.lp", ":- meets(C,S,D,T), shows", "% shows")
    puzzle = glue.Tiles(board="1x2", match="equal", turn="none", tiles=["a a a a", "b b b b"])
    assert (puzzle.count().count, puzzle.count(encodings=folder).count) == (0, 2)


TWO_TILES = "board(1,2). match(equal). tile(1..2,1..4,a)."


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        (f"{TWO_TILES} turn(yes).", "setting(turn,yes)"),
        (f"{TWO_TILES} pin(1,3).", "pin_cell(0,3,2)"),
        (f"{TWO_TILES} pin(1,1,4,0).", "pin_turns(0,3)"),
        (f"{TWO_TILES} pin(1..2,1).", "two_pins(0,cell,1)"),
        (f"{TWO_TILES} tile(3,0..3,a).", "sides(3,4)"),
        (f"{TWO_TILES} wrap. rim(b).", "torus_rim"),
        ("board(1,2). tile(1..2,1..4,a).", "no_match"),
        ("board(2,2). match(equal). tile(1..2,1..4,a).", "few_tiles(2,4)"),
        ("match(equal). tile(1..2,1..4,a).", "no_board"),
    ],
)
def test_plain_clingo_shows_why_facts_are_invalid(facts, cause):
    assert plain_answers("tiles/tiles.lp", facts) == [[f"invalid({cause})"]]


def test_an_answer_without_its_labels_has_a_cost():
    dogs, objective = glue.example("hundespiel"), ":~ place(1,T,_,_). [T]"
    result = dogs.solve(constraints=objective)
    cells = [cell.model_dump(exclude={"labels"}) for cell in result.solutions[0].cells]
    assert dogs.check({"cells": cells}, constraints=objective).cost == result.cost == [1]
