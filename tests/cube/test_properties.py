"""Random cubes, solved and checked by the encodings and by moving stickers in space."""

from random import Random

import pytest

import pyclingo_glue as glue
from tests.cube import oracle

TURNS = [face + suffix for face in "UDLRFB" for suffix in ("", "2", "'")]
OPPOSITE = str.maketrans("UDLRFB", "DURLBF")


def assert_shortest(puzzle, cube):
    solutions = puzzle.solve(models=0).solutions
    assert (len(solutions[0].moves), len(set(solutions))) == oracle.shortest(cube)
    assert all(oracle.is_solved(oracle.play(cube, solution.moves)) for solution in solutions)
    assert puzzle.check(solutions[0]).valid


@pytest.mark.parametrize("count", [3, pytest.param(20, marks=pytest.mark.slow)])
def test_random_cubes_get_every_shortest_solution(count):
    for puzzle in glue.generate("cube", count=count, seed=1):
        assert_shortest(puzzle, oracle.play(oracle.SOLVED, puzzle.scramble.split()))


def test_a_cube_that_needs_eleven_turns():
    puzzle = glue.example("eleven-turns")
    assert_shortest(puzzle, oracle.play(oracle.SOLVED, puzzle.scramble.split()))


@pytest.mark.parametrize("seed", range(8))
def test_cubes_are_written_and_read_back(seed):
    [scrambled] = glue.generate("cube", seed=seed)
    seen = glue.Cube(name="seen", faces=str(scrambled))
    for puzzle in (scrambled, seen):
        assert glue.loads(puzzle.to_yaml()) == puzzle
    assert str(seen) == str(scrambled)


@pytest.mark.parametrize("seed", range(6))
def test_check_judges_mutants_as_the_stickers_do(seed):
    dice = Random(seed)
    scramble = dice.choices(TURNS, k=12)
    puzzle, cube = glue.Cube(scramble=scramble), oracle.play(oracle.SOLVED, scramble)
    moves = puzzle.solve().solutions[0].moves
    at, verdicts = dice.randrange(len(moves) - 1), set()
    for mutant in (
        [*moves[:at], dice.choice(TURNS), *moves[at + 1 :]],
        [*moves[:at], moves[at + 1], moves[at], *moves[at + 2 :]],
        [*moves[:at], *moves[at + 1 :]],
        [*moves, dice.choice(TURNS)],
        [*moves[:-1], moves[-1].translate(OPPOSITE)],
    ):
        verdicts.add(is_right := oracle.is_solved(oracle.play(cube, mutant)))
        assert puzzle.check({"moves": mutant}).valid == is_right
    assert verdicts == {True, False}
