"""The search and the planner, against exhaustive search and published figures."""

from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.sokoban import searching
from pyclingo_glue.kinds.sokoban.level import Level
from tests.conftest import ROOT
from tests.sokoban.oracle import is_solution
from tests.sokoban.sampling import sampled

BENCHMARKS = Path(__file__).parents[2] / "benchmarks/sokoban"
MICROBAN = glue.load_all(BENCHMARKS / "microban-fewest.yaml")
# These take seconds each, and are left to the benchmark optimal.yaml.
SLOW_TO_PROVE = {f"microban#{place}" for place in (93, 99, 111, 112, 123, 139, 144, 153)}


def solved(level, **options):
    result = level.solve(**options)
    assert result.status == "solved", level.name
    assert level.check(result.solutions[0]).problems == []
    return result.solutions[0]


@pytest.mark.parametrize("method", ["search", "planner"])
@pytest.mark.parametrize("start", sampled(range(4), every=4))
def test_the_first_thirty_of_microban(method, start):
    for level in MICROBAN[start:30:4]:
        solution = solved(level, method=method)
        assert not solution.optimal or solution.pushes == level.expect["pushes"]


@pytest.mark.parametrize("place", sampled([*range(1, 21), 145], every=4))
def test_fewest_pushes(place):
    solution = solved(MICROBAN[place - 1], optimal=True)
    assert (solution.pushes, solution.optimal) == (MICROBAN[place - 1].expect["pushes"], True)


@pytest.mark.slow
@pytest.mark.parametrize("level", MICROBAN, ids=lambda level: level.name)
def test_all_of_microban(level):
    assert is_solution(Level.parse(level.level), level.solve().solutions[0].moves)
    if level.expect and level.name not in SLOW_TO_PROVE:
        assert level.solve(optimal=True).claims()["pushes"] == level.expect["pushes"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "places", "options", "searched", "in_all"),
    [
        ("microban-fewest.yaml", range(1, 156, 7), {}, 6_100, 78_000),
        ("microban-fewest.yaml", [144], {}, 4_100, 6_600),  # by features
        ("microban-fewest.yaml", range(61, 71), {"optimal": True}, 3_800, 19_000),
        ("microban-3.slc", range(1, 92, 10), {}, 2_100, 27_000),
        ("boxoban-hard.txt", range(1, 21), {}, 3_300, 31_000),
    ],
)
def test_the_search_needs_no_more_positions_than_it_did(
    file, places, options, searched, in_all, monkeypatch
):
    """The published times rest on these counts, which no machine or load changes. The polish has
    most of the positions, so the search is also counted without it."""
    glue.Sokoban._warm_up()  # a search that starts plain counts some positions twice
    levels = glue.load_all(BENCHMARKS / file)

    def positions():
        run = Run(glue.Options(**options), lambda *event: None)
        for place in places:
            assert next(searching.plans(Level.parse(levels[place - 1].level), run))
        return run.stats["positions"]

    assert positions() <= in_all
    monkeypatch.setattr(searching, "_shortened", lambda level, run, plan, *rest: plan)
    assert positions() <= searched


def test_the_planner_finds_the_fewest_pushes_too():
    assert solved(MICROBAN[0], method="planner", optimal=True).claims() == {"pushes": 8}


def test_a_short_horizon_proves_nothing():
    result = MICROBAN[0].solve(depth=2)
    assert (result.status, result.stopped) == ("unknown", "no plan within 2 steps")


def test_users_rules_go_to_the_planner():
    level = glue.Sokoban(level="######\n#    #\n# $  #\n#@ . #\n#    #\n######")
    assert "RurD" in solved(level, constraints=":- push(3,3,down,_).", depth=2).moves
    assert "DldR" in solved(level, constraints=":- push(3,3,right,_).", depth=2).moves
    with pytest.raises(glue.InputError, match="need --method planner"):
        level.solve(method="search", constraints=":- push(3,3,down,_).")


def test_the_fewest_pushes_are_those_that_a_users_rules_allow():
    level = glue.Sokoban(level="8#|#6-#|#@$-.2-#|#6-#|#6-#|8#")
    (plan,) = level.solve(optimal=True, constraints=":- push(3,3,right,1).").solutions
    assert (plan.pushes, plan.optimal) == (4, True)
    assert level.check(plan).problems == ["it is not optimal: the fewest is 2"]
    with pytest.raises(glue.InputError, match="what the answers mean"):
        level.solve(method="planner", optimal=True, clingo_options="-c single=0")


def test_one_solution_is_never_said_to_be_all():
    for method in ("search", "planner"):
        result = MICROBAN[0].solve(models=3, method=method)
        assert (result.status, result.exhausted) == ("solved", False)


def test_fewest_pushes_cut_short_is_unknown():
    hard = glue.load(ROOT / "benchmarks/sokoban/microban-3.slc", only=58)
    result = hard.solve(optimal=True, time_limit=0.5)
    assert result.status == "unknown"
    assert all(not best.optimal and hard.check(best).valid for best in result.solutions)


def test_check_counts_the_moves_and_pushes():
    verdict = glue.Sokoban(level="7#|#@-$-.#|7#").check("rrr")
    assert verdict.to_dict()["lengths"] == {"moves": 3, "pushes": 2}
    assert str(verdict) == "valid\nmoves: 3, pushes: 2"


def test_a_whole_result_can_be_improved():
    level = glue.example("microban-1")
    result = level.solve()
    for given in result, result.solutions[0]:
        assert level.improve(given).solutions[0].fewest_moves
