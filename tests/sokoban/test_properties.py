"""Seeded properties: round trips, solve then check, and the verdicts on spoilt answers."""

import pickle
import random
from itertools import groupby, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyclingo_glue as glue
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import STEPS, Game, is_solution, placed, pushes, random_games
from tests.sokoban.sampling import SOAK

WORDS = {"l": "left", "u": "up", "r": "right", "d": "down"}
NAMES = ["no", "007 x", "a: b", "<&>", "Été 倉庫", 'say "#"', "=1+1", "lurd", "#@$.#", "x; y"]
GAMES = list(islice(random_games(3, 300), 12))


@pytest.fixture(scope="module")
def solved():
    """Solvable random levels, each with a solution that pushes something."""
    puzzles = [glue.Sokoban(level=level.text()) for level, game in GAMES if game.fewest()]
    return [(puzzle, puzzle.solve().solutions[0]) for puzzle in puzzles]


def run_lengths(text):
    return "".join(f"{len(list(run))}{sign}" for sign, run in groupby(text))


def test_yaml_and_run_lengths_read_back(solved):
    rng = random.Random(1)
    for puzzle, plan in solved:
        played = plan.moves[: rng.randrange(len(plan.moves))]
        begun = glue.Sokoban(level=puzzle.level, moves=played, name=rng.choice(NAMES))
        assert glue.loads(begun.to_yaml()) == begun == pickle.loads(pickle.dumps(begun))
        rows = "|".join(map(run_lengths, puzzle.level.splitlines()))
        assert glue.Sokoban(level=rows, moves=run_lengths(played), name=begun.name) == begun


@pytest.mark.parametrize("name", NAMES)
def test_a_saved_collection_reads_back_with_its_names_and_solutions(name, solved, write):
    named = [
        (glue.Sokoban(level=puzzle.level, name=name + "!" * place), plan)
        for place, (puzzle, plan) in enumerate(solved[:3])
    ]
    path = write("saved.sok", "\n".join(puzzle.export("sok", plan) for puzzle, plan in named))
    assert glue.load_all(path) == [puzzle for puzzle, _ in named]
    assert all(puzzle.check(path).valid for puzzle, _ in named)


@settings(max_examples=200, derandomize=True)
@given(st.text("#####   @$.*+-|()23\n\n;:x\t", max_size=60), st.sampled_from(["xsb", "slc"]))
def test_any_text_is_a_level_or_an_input_error(text, format):
    try:
        level = glue.loads(f"####\n#@ #\n####{text}", format)
    except glue.InputError:
        return
    assert glue.loads(level.to_yaml()) == level


@pytest.mark.parametrize("options", [{}, {"optimal": True}, {"depth": 12}], ids=str)
def test_what_is_solved_passes_the_check_and_the_oracle(options):
    for level, game in GAMES:
        puzzle = glue.Sokoban(level=level.text())
        result = puzzle.solve(**options)
        assert (result.status == "solved") == (game.fewest() is not None), puzzle.level
        for plan in result.solutions:
            assert puzzle.check(plan).valid
            assert is_solution(level, plan.moves)
            assert not plan.optimal or plan.pushes == game.fewest()


def test_mutated_moves_get_the_verdict_of_a_plain_replay(solved):
    rng, verdicts = random.Random(1), set()
    for puzzle, plan in solved * 8:
        place, letters = rng.randrange(len(plan.moves)), rng.choice(["", *"lurd", "ud"])
        moves = plan.moves[:place] + letters + plan.moves[place + rng.randrange(2) :]
        verdicts.add(verdict := puzzle.check({"moves": moves}).valid)
        assert verdict == is_solution(Level.parse(puzzle.level), moves), (puzzle.level, moves)
    assert verdicts == {True, False}


def shortest_line(game):
    position = game.start
    while distance := game.distance[position]:
        after = game.moves[position].items()
        push, position = next(m for m in after if game.distance.get(m[1]) == distance - 1)
        yield push


def is_line(level, line):
    position = placed(level, level.boxes, level.player)
    for push in line:
        if not (position := pushes(position).get(push)):
            return False
    return position.boxes == level.goals


def test_mutated_plans_get_the_verdict_of_a_plain_replay():
    rng, verdicts = random.Random(2), set()
    for level, game in [(level, game) for level, game in GAMES if game.fewest()] * 8:
        line = list(shortest_line(game))
        one, other = rng.randrange(len(line)), rng.randrange(len(line))
        if rng.random() < 0.5:
            line[one], line[other] = line[other], line[one]
        else:
            line[one] = line[other][0], rng.choice(list(STEPS))
        atoms = (f"push({r},{c},{WORDS[way]},{t})" for t, ((r, c), way) in enumerate(line, 1))
        verdicts.add(verdict := glue.Sokoban(level=level.text()).check(" ".join(atoms)).valid)
        assert verdict == is_line(level, line), (level.text(), line)
    assert verdicts == {True, False}


@pytest.mark.parametrize("levels", [5, pytest.param(30 * SOAK, marks=pytest.mark.slow)])
def test_odd_levels_get_one_answer_from_every_verb(levels):
    """Tiny, crowded, and with parts that the player cannot get to."""
    rng, puzzles = random.Random(5), [glue.Sokoban(level="5#|#+#$#|5#")]
    while len(puzzles) < levels:
        signs = [*rng.choice(["@", "+$"]), *"$." * rng.randrange(3), *rng.choices("##*----", k=12)]
        signs = "".join(rng.sample(signs[:12], 12))
        puzzles.append(glue.Sokoban(level=f"6#|#{signs[:4]}#|#{signs[4:8]}#|#{signs[8:]}#|6#"))
    for puzzle in puzzles:
        fewest = Game(Level.parse(puzzle.level)).fewest()
        status = "unsolvable" if fewest is None else "solved"
        assert puzzle.solve(optimal=True).claims().get("pushes") == fewest, puzzle.level
        assert puzzle.solve().status == puzzle.explain().status == status, puzzle.level
        assert puzzle.solve(depth=8).status in (status, "unknown" * (fewest is None)), puzzle.level
