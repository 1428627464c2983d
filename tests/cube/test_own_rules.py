"""Cubes under a user's constraints and edits, and under plain clingo."""

import itertools
from random import Random

import pytest

import pyclingo_glue as glue
from tests.cube import oracle
from tests.tiles.own_rules import count_after_adding, edited, plain_answers, spellings

DEPTH = 4
QUARTERS = {"": 1, "2": 2, "'": 3}


def random_constraint(dice, scramble):
    """A rule about the number N, that number, and the same rule in Python."""
    quarters, step = QUARTERS[dice.choice(scramble)[1:]], dice.randint(1, 3)
    undoing = 4 - quarters
    return dice.choice(
        [
            (
                ":- turn(_,_,N).",
                undoing,
                lambda moves: all(QUARTERS[m[1:]] != undoing for m in moves),
            ),
            (":- not turn(N,_,_).", step, lambda moves: len(moves) >= step),
            (":- turn(N,u,_).", 1, lambda moves: not moves or moves[0][0] != "U"),
            (":- not turn(N,f,1).", step, lambda moves: moves[step - 1 : step] == ("F",)),
        ]
    )


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 30))]
)
def test_constraints_filter_as_brute_force_does(seed):
    dice = Random(seed)
    scramble = dice.choices(oracle.MOVES, k=dice.randint(1, 2))
    puzzle, cube = glue.Cube(scramble=scramble), oracle.play(oracle.SOLVED, scramble)
    template, number, holds = random_constraint(dice, scramble)
    plain, rules = spellings(dice, template, number)
    everything = [
        moves
        for length in range(DEPTH + 1)
        for moves in itertools.product(oracle.MOVES, repeat=length)
        if oracle.is_solved(oracle.play(cube, moves))
    ]
    kept = [*filter(holds, everything)]
    shortest = {moves for moves in kept if len(moves) == len(kept[0])}

    result = puzzle.solve(models=0, depth=DEPTH, constraints=rules)
    assert {tuple(solution.moves) for solution in result.solutions} == shortest
    assert result.status == ("solved" if shortest else "unknown")
    assert puzzle.count(depth=DEPTH, constraints=rules).count == (len(shortest) or None)
    for control, length in (puzzle.control(), len(everything[0])), (puzzle.control(depth=3), 3):
        assert count_after_adding(control, plain) == sum(len(moves) == length for moves in kept)
    for moves in dice.choices(everything, k=3):
        assert puzzle.check({"moves": moves}, constraints=rules).valid == holds(moves)
        claimed = puzzle.check({"moves": moves, "optimal": True}, constraints=rules)
        assert claimed.valid == (moves in shortest)


def test_a_face_may_be_turned_twice_running():
    solutions = glue.Cube(scramble="R2").solutions(constraints=":- turn(_,_,2).")
    assert sorted(solution.moves for solution in solutions) == [["R", "R"], ["R'", "R'"]]


def test_a_constant_named_like_a_face_is_the_users_own():
    [solution] = glue.Cube(scramble="R U").solve(constraints="#const r = 2.").solutions
    assert solution.moves == ["U'", "R'"]


def test_constraints_see_the_turns_of_all_six_faces():
    puzzle = glue.Cube(scramble="R U")
    assert puzzle.check("U' L'", constraints=":- turn(_,r,_).").valid
    assert not puzzle.check("U' L'", constraints=":- turn(_,l,_).").valid


def test_edited_turns_are_followed(tmp_path):
    folder = edited(tmp_path, "cube/cube.lp", "Q = 1..3", "Q = (1;3)")
    puzzle = glue.Cube(scramble="R2")
    assert len(puzzle.solve(encodings=folder).solutions[0].moves) == 2
    assert puzzle.check("R2", encodings=folder).valid is False


def test_an_edited_goal_is_followed(tmp_path):
    goal = "shows((F,_),K,N), shows((F,_),L,N)"
    folder = edited(tmp_path, "cube/cube.lp", goal, goal.replace("F", "d"))
    assert glue.Cube(scramble="U R").solve(encodings=folder).solutions[0].moves == ["R'"]


@pytest.mark.parametrize("entry", ["cube/cube.lp", "cube/planner.lp"])
@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("scramble(1,r,1). scramble(2,u,-1).", "no_turn(2)"),
        ("scramble(1,r,1). scramble(3,u,1).", "step(3)"),
        ("scramble(0,r,1).", "step(0)"),
        ("sticker((u;l;f;r;b),1..4,1). sticker(d,1..3,1).", "sticker(d,4)"),
    ],
)
def test_plain_clingo_shows_why_facts_are_invalid(entry, facts, cause):
    assert plain_answers(entry, facts) == [[f"invalid({cause})"]]
