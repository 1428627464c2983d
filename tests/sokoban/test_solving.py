"""The search and the planner, against exhaustive search and published figures."""

import itertools
import random
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.sokoban import search
from pyclingo_glue.kinds.sokoban.bound import ANY_SIDE, Assignment, Distances
from pyclingo_glue.kinds.sokoban.corrals import CorralEngine
from pyclingo_glue.kinds.sokoban.engine import bits, number
from pyclingo_glue.kinds.sokoban.features import FeatureSearch
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import Game, is_solution, random_games

HERE = Path(__file__).parent
MICROBAN = glue.load_all(HERE.parents[1] / "benchmarks/sokoban/microban-fewest.yaml")


def solved(level, **options):
    result = level.solve(**options)
    assert result.status == "solved", level.name
    assert level.check(result.solutions[0]).problems == []
    return result.solutions[0]


@pytest.mark.parametrize("method", ["search", "planner"])
def test_the_first_thirty_of_microban(method):
    for level in MICROBAN[:30]:
        solution = solved(level, method=method)
        assert not solution.optimal or solution.pushes == level.expect["pushes"]


@pytest.mark.parametrize("place", [*range(1, 21), 145])
def test_fewest_pushes(place):
    solution = solved(MICROBAN[place - 1], optimal=True)
    assert (solution.pushes, solution.optimal) == (MICROBAN[place - 1].expect["pushes"], True)


@pytest.mark.slow
@pytest.mark.parametrize("level", MICROBAN, ids=lambda level: level.name)
def test_all_of_microban(level):
    solved(level)
    if level.expect and level.name != "microban#139":  # that one takes minutes
        assert solved(level, optimal=True).pushes == level.expect["pushes"]


def test_the_planner_finds_the_fewest_pushes_too():
    assert solved(MICROBAN[0], method="planner", optimal=True).claims() == {"pushes": 8}


def test_a_short_horizon_proves_nothing():
    result = MICROBAN[0].solve(depth=2)
    assert (result.status, result.stopped) == ("unknown", "no plan within 2 steps")


def test_users_rules_go_to_the_planner():
    level = glue.Sokoban(level="######\n#    #\n# $  #\n#@ . #\n#    #\n######")
    assert "RurD" in solved(level, constraints=":- push(3,3,down,_).", depth=1).moves
    assert "DldR" in solved(level, constraints=":- push(3,3,right,_).", depth=1).moves
    with pytest.raises(glue.InputError, match="need --method planner"):
        level.solve(method="search", constraints=":- push(3,3,down,_).")


@pytest.mark.parametrize(
    "options", [{"constraints": ":- push(3,3,right,1)."}, {"clingo_options": "-c single=0"}]
)
def test_a_plan_under_other_rules_is_not_called_optimal(options):
    level = glue.Sokoban(level="8#|#6-#|#@$-.2-#|#6-#|#6-#|8#")
    plan = solved(level, method="planner", optimal=True, **options)
    assert not plan.optimal


def test_one_solution_is_never_said_to_be_all():
    for method in ("search", "planner"):
        result = MICROBAN[0].solve(models=3, method=method)
        assert (result.status, result.exhausted) == ("solved", False)


def test_fewest_pushes_cut_short_is_unknown():
    result = MICROBAN[138].solve(optimal=True, time_limit=1)
    assert result.status == "unknown"
    assert all(not best.optimal and MICROBAN[138].check(best).valid for best in result.solutions)


@pytest.mark.parametrize("level", glue.load_all(HERE / "pruning_traps.xsb"), ids=lambda x: x.name)
def test_pruning_traps_get_the_answer_of_an_unpruned_search(level, monkeypatch):
    agree(Level.parse(level.level), Game(Level.parse(level.level)), monkeypatch)
    status = level.solve().status
    assert level.solve(method="planner").status == level.explain().status == status


def agree(level, game, monkeypatch):
    """With the quick stage skipped, so that the corrals and the features are at work."""
    monkeypatch.setattr(search, "_quick_turns", lambda _: 0)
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
    for position, distance in game.distance.items():
        boxes = sum(1 << r * engine.width + c for r, c in position.boxes)
        man = 1 << position.player[0] * engine.width + position.player[1]
        whole = sum(1 << r * engine.width + c for r, c in level.floor)
        ways = engine.worthwhile(boxes, engine.reach(man, whole ^ boxes) & engine.floor)
        left = [(engine.cell(b), way) for way, w in zip("lurd", ways, strict=True) for b in bits(w)]
        after = [game.distance.get(game.moves[position][push]) for push in left]
        assert not distance or distance - 1 in after, position.text()
    return len(game.distance)


@pytest.mark.parametrize(
    ("levels", "limit"), [(20, 300), pytest.param(1000, 1500, marks=pytest.mark.slow)]
)
def test_random_levels_get_the_answer_of_an_unpruned_search(levels, limit, monkeypatch):
    positions = 0
    for level, game in itertools.islice(random_games(2, limit), levels):
        agree(level, game, monkeypatch)
        positions += prunes_soundly(level, game)
    print(positions, "solvable positions")
    assert positions > 10 * levels


def test_the_planner_agrees_on_random_levels():
    for level, game in itertools.islice(random_games(3, 300), 15):
        puzzle = glue.Sokoban(level=level.text())
        if game.fewest() is None:
            assert puzzle.solve(depth=6).status != "solved"
        else:
            solved(puzzle, method="planner")


@pytest.mark.parametrize("place", [36, 78, 107])
def test_the_feature_search_solves_levels_by_itself(place):
    engine = CorralEngine(Level.parse(MICROBAN[place - 1].level))
    found = next(filter(None, FeatureSearch(engine, Distances(engine)).search(engine.ends())))
    assert found[0] == engine.goals


def test_the_assignment_stays_least_as_boxes_move():
    rng = random.Random(4)
    table = {(ANY_SIDE, s): [rng.randrange(9) for _ in range(5)] for s in range(12)}
    boxes = 0b11111
    assignment = Assignment.of(boxes, lambda *spot: table[spot])
    for _ in range(200):
        rows = [table[ANY_SIDE, number(box)] for box in bits(boxes)]
        orders = itertools.permutations(range(5))
        assert assignment.total == min(sum(map(list.__getitem__, rows, order)) for order in orders)
        old, new = rng.choice(list(bits(boxes))), rng.choice(list(bits(0xFFF ^ boxes)))
        boxes, assignment = (
            boxes ^ old ^ new,
            assignment.moved(old, new, table[ANY_SIDE, number(new)]),
        )


@pytest.mark.parametrize("levels", [6, pytest.param(400, marks=pytest.mark.slow)])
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
