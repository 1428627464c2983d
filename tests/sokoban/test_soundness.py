"""No rule may condemn a solvable position, and no pruning may lose a solution."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.sokoban import search
from pyclingo_glue.kinds.sokoban.corrals import CorralEngine
from pyclingo_glue.kinds.sokoban.diagnosis import MAX_FORCED, Diagnosis
from pyclingo_glue.kinds.sokoban.engine import bits
from pyclingo_glue.kinds.sokoban.explain import RULES
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import Game, is_solution, random_games

TRAPS = glue.load_all(Path(__file__).parent / "pruning_traps.xsb")


@pytest.fixture(autouse=True)
def no_quick_stage(monkeypatch):
    """So that the corrals and the features are at work."""
    monkeypatch.setattr(search, "_quick_turns", lambda _: 0)


def rules_hold(level, game, positions, depth):
    """Hold every finding on these positions against the exhaustive search, and count them."""
    diagnosis, seen = Diagnosis(level, positions, depth), Counter()
    for position in positions:
        found, distance = diagnosis.findings[position], game.distance.get(position)
        seen.update(list(found.deadlocks))
        if distance is None:
            continue
        seen.update(solvable=1, forced=bool(found.forced), better=bool(found.better))
        assert diagnosis.doom(position) is None, f"{found.deadlocks}\n{position.text()}"
        left = {push: game.distance.get(after) for push, after in game.moves[position].items()}
        if found.forced:
            assert distance - 1 in [left[push] for push in found.forced], position.text()
        for push in found.better:
            assert left[push] is not None, position.text()
    if diagnosis.useless_squares:
        seen["useless"] += 1
        filled = replace(level, floor=level.floor - set(diagnosis.useless_squares))
        assert Game(filled).fewest() == game.fewest(), level.text()
    return seen


def searches_agree(level, game):
    run = Run(glue.Options(), print)
    first = search.any_solution(level, run)
    assert (first is None) == (game.fewest() is None), level.text()
    shortest = search.fewest_pushes(level, run, limit=1000)
    assert (shortest is None) == (first is None), level.text()
    for found in [first, shortest] if first else []:
        assert is_solution(level, found.moves), level.text()
        assert not found.optimal or found.pushes == game.fewest(), level.text()


def prunes_soundly(level, game):
    """At each solvable position the engine leaves a push that starts a shortest solution."""
    engine = CorralEngine(level)
    whole = sum(1 << r * engine.width + c for r, c in level.floor)
    for position, distance in game.distance.items():
        boxes = sum(1 << r * engine.width + c for r, c in position.boxes)
        man = 1 << position.player[0] * engine.width + position.player[1]
        ways = engine.worthwhile(boxes, engine.reach(man, whole ^ boxes) & engine.floor)
        left = [(engine.cell(b), way) for way, w in zip("lurd", ways, strict=True) for b in bits(w)]
        after = [game.distance.get(game.moves[position][push]) for push in left]
        assert not distance or distance - 1 in after, position.text()


def audit(seed, wanted, limit, depth):
    """Every solvable position of random levels, since only those can show a rule to be wrong,
    and a few dead ones to show that each rule fires."""
    rng, seen, games = random.Random(seed), Counter(), random_games(seed, limit)
    while seen["solvable"] < wanted:
        level, game = next(games)
        dead = rng.sample(game.dead, min(3, len(game.dead)))
        seen += rules_hold(level, game, [*game.distance, *dead], depth) + Counter(levels=1)
        searches_agree(level, game)
        prunes_soundly(level, game)
    print(dict(seen))
    return seen


def test_a_quick_sample_of_random_positions():
    seen = audit(seed=1, wanted=300, limit=300, depth=MAX_FORCED)
    assert seen["forced"]
    assert seen["useless"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 110))
def test_ten_thousand_solvable_positions(seed):
    """Forced pushes need not be followed: one of them leads to a position that is audited too."""
    seen = audit(seed, wanted=10_000, limit=1500, depth=0)
    assert all(seen[rule] for rule in [*RULES, "forced", "better", "useless"]), seen


@pytest.mark.parametrize("puzzle", TRAPS, ids=lambda puzzle: puzzle.name)
def test_pruning_traps_get_the_answer_of_an_unpruned_search(puzzle):
    level = Level.parse(puzzle.level)
    searches_agree(level, Game(level))
    assert puzzle.solve(method="planner").status == puzzle.explain().status == puzzle.solve().status
