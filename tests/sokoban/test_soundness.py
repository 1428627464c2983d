"""No rule may condemn a solvable position, and no pruning may lose a solution."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from pyclingo_glue.kinds.sokoban.diagnosis import Diagnosis
from pyclingo_glue.kinds.sokoban.explain import RULES
from tests.sokoban.oracle import Game, normal, random_games


def audit(level, game, positions, seen):
    """Hold every finding on these positions against the exhaustive search."""
    diagnosis = Diagnosis(level, positions)
    for position in positions:
        found, distance = diagnosis.findings[position], game.distance.get(position)
        seen.update(["positions", *found.deadlocks])
        if distance is None:
            continue
        seen.update(
            ["solvable"] + ["forced"] * bool(found.forced) + ["better"] * bool(found.better)
        )
        assert diagnosis.doom(position) is None, f"{dict(found.deadlocks)}\n{position.text()}"
        left = {push: game.distance.get(after) for push, after in game.moves[position].items()}
        if found.forced:
            assert distance - 1 in [left[push] for push in found.forced], position.text()
        for push in found.better:
            assert left[push] is not None, position.text()
    if diagnosis.useless_squares:
        seen["useless"] += 1
        filled = replace(level, floor=level.floor - set(diagnosis.useless_squares))
        assert Game(filled).fewest() == game.fewest(), level.text()


def sample(seed, wanted, each, limit):
    """Mostly solvable positions, since only those can show a rule to be wrong."""
    rng, seen = random.Random(seed), Counter()
    for level, game in random_games(seed, limit):
        alive = list(game.distance)
        positions = rng.sample(alive, min(each, len(alive)))
        positions += rng.sample(game.dead, min(each // 20, len(game.dead)))
        audit(level, game, [normal(level), *positions], seen)
        if seen["solvable"] >= wanted:
            return seen
    raise AssertionError


def test_a_quick_sample_of_random_positions():
    seen = sample(seed=1, wanted=300, each=60, limit=300)
    assert seen["forced"]
    assert seen["useless"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 110))
def test_ten_thousand_solvable_positions(seed):
    seen = sample(seed, wanted=10_000, each=400, limit=1500)
    print(dict(seen))
    assert all(seen[rule] for rule in [*RULES, "forced", "better", "useless"]), seen
