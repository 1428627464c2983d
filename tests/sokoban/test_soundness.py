"""No rule may condemn a solvable position, and no pruning may lose a solution."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.kernel.bitboards import cells
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban import search
from pyclingo_glue.engines.sokoban.workspace import LoadedLevel, Workspace
from pyclingo_glue.kinds.sokoban import searching
from pyclingo_glue.kinds.sokoban.diagnosis import MAX_FORCED, Diagnosis
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import RULES, Game, is_solution, random_games
from tests.sokoban.sampling import SOAK, sampled

TRAPS = glue.load_all(Path(__file__).parent / "pruning_traps.xsb")


@pytest.fixture(autouse=True)
def no_quick_stage(monkeypatch):
    """So that the corrals and the features are at work."""
    monkeypatch.setattr(search, "QUICK_WORK", 0)


def rules_hold(level, game, positions, depth):
    """Hold every finding on these positions against the exhaustive search, and count them."""
    diagnosis, seen = Diagnosis(level, positions, depth), Counter()
    for position in positions:
        found, distance = diagnosis.findings[position], game.distance.get(position)
        seen.update(list(found.deadlocks))
        if distance is None:
            continue
        seen.update(solvable=1, forced=bool(found.forced), better=bool(found.better))
        assert diagnosis.losing_line(position) is None, f"{found.deadlocks}\n{position.text()}"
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
    first = searching.any_solution(level, run)
    assert (first is None) == (game.fewest() is None), level.text()
    shortest = searching.fewest_pushes(level, run, limit=1000)
    assert (shortest is None) == (first is None), level.text()
    for found in [first, shortest] if first else []:
        assert is_solution(level, found.moves), level.text()
        assert not found.optimal or found.pushes == game.fewest(), level.text()


def prunes_soundly(level, game):
    """At each solvable position the search leaves a push that starts a shortest solution."""
    run = Run(glue.Options(), print)
    with pytest.MonkeyPatch.context() as patch, searching._game(level, run) as lifted:
        patch.setenv("NUMBA_DISABLE_JIT", "1")  # only the plain search shows its inner functions
        space = Workspace(loaded := LoadedLevel(lifted, run), exact=True)
    floor = sum(1 << loaded.number(cell) for cell in loaded.tables.walkable)
    for position, distance in game.distance.items():
        boxes = sum(1 << loaded.number(box) for box in position.boxes)
        reach = floor & sum(1 << loaded.number(cell) for cell in reachable(position))
        ways = zip("lurd", space.call("worthwhile", boxes, reach), strict=True)
        left = [(loaded.cell(box), way) for way, boxes in ways for box in cells(boxes)]
        after = [game.distance.get(game.moves[position][push]) for push in left]
        assert not distance or distance - 1 in after, position.text()


def reachable(position):
    return replace(position, floor=position.floor - position.boxes).inside()


def audit(level, game, depth=0):
    """Every solvable position, since only those can show a rule to be wrong, and a few dead ones
    to show that each rule fires. Forced pushes need no `depth`: one leads to a position here."""
    searches_agree(level, game)
    prunes_soundly(level, game)
    return rules_hold(level, game, [*game.distance, *game.dead[:3]], depth)


@pytest.mark.parametrize(
    ("levels", "depth"),
    [
        (6, MAX_FORCED),
        pytest.param(15, MAX_FORCED, marks=pytest.mark.slow),
        pytest.param(100 * SOAK, 0, marks=pytest.mark.slow),
    ],
)
def test_random_levels_get_the_answer_of_an_unpruned_search(levels, depth):
    seen = Counter()
    for level, game in islice(random_games(1, 300), levels):
        seen += audit(level, game, depth)
    print(dict(seen))
    assert seen["solvable"] > 5 * levels
    assert seen["forced"]
    assert seen["useless"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SOAK))
def test_many_solvable_positions(seed):
    """From levels that have many: to ground a level costs as much as sixty positions."""
    seen, games = Counter(), random_games(100 + seed, 2500, from_afar=True)
    while seen["solvable"] < 10_000:
        level, game = next(games)
        if len(game.distance) >= 60:
            seen += audit(level, game)
    print(dict(seen))
    assert all(seen[rule] for rule in [*RULES, "forced", "better", "useless"]), seen


@pytest.mark.parametrize("puzzle", sampled(TRAPS, every=3), ids=lambda puzzle: puzzle.name)
def test_pruning_traps_get_the_answer_of_an_unpruned_search(puzzle):
    level = Level.parse(puzzle.level)
    searches_agree(level, Game(level))
    assert puzzle.solve(method="planner").status == puzzle.explain().status == puzzle.solve().status


@pytest.mark.slow
@pytest.mark.parametrize("quick_work", [0, search.QUICK_WORK])
def test_the_compiled_search_gets_the_answer_of_an_unpruned_one(quick_work, monkeypatch, compiled):
    monkeypatch.setattr(search, "QUICK_WORK", quick_work)
    for level, game in islice(random_games(2, 300), 100 * SOAK):
        searches_agree(level, game)
