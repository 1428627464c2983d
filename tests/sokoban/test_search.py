"""The parts of the search, its two ways of running, and the two measures of a solution."""

import heapq
import itertools
import json
import random
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import STOCK
from pyclingo_glue.core.kernel import lift
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban import bound, loading, records, rules, search
from pyclingo_glue.engines.sokoban.workspace import LoadedLevel, Workspace
from pyclingo_glue.kinds.sokoban import searching
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import is_solution, random_games
from tests.sokoban.sampling import SOAK, sampled

BENCHMARKS = Path(__file__).parents[2] / "benchmarks/sokoban"
MICROBAN = glue.load_all(BENCHMARKS / "microban-fewest.yaml")
HALL = glue.Sokoban(level="8#|#6-#|#@$-.2-#|#6-#|#6-#|8#")


def workspace(level, exact=False):
    run = Run(glue.Options(), print)
    with searching._game(level, run) as game:
        return Workspace(LoadedLevel(game, run), exact)


def best_by_steps(level, metric):
    """Dijkstra over single moves: the least (moves, pushes), or (pushes, moves)."""
    queue, seen = [(0, 0, level.player, tuple(sorted(level.boxes)))], set()
    while queue:
        major, minor, (r, c), boxes = heapq.heappop(queue)
        if set(boxes) == level.goals:
            return major, minor
        if (r, c, boxes) in seen:
            continue
        seen.add((r, c, boxes))
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            cell, beyond = (r + down, c + right), (r + 2 * down, c + 2 * right)
            is_push = cell in boxes
            if cell in level.floor and (not is_push or beyond in level.floor - set(boxes)):
                moved = tuple(sorted(beyond if box == cell else box for box in boxes))
                more = (1, is_push) if metric == "moves" else (is_push, 1)
                heapq.heappush(queue, (major + more[0], minor + more[1], cell, moved))
    return None


@pytest.mark.parametrize("levels", [12, pytest.param(100 * SOAK, marks=pytest.mark.slow)])
@pytest.mark.parametrize("metric", ["moves", "pushes"])
def test_each_metric_agrees_with_a_search_by_single_moves(metric, levels):
    games = (level for level, game in random_games(3, 300) if game.fewest())
    for level in itertools.islice(games, levels):
        run = Run(glue.Options(optimal=True, metric=metric), lambda *event: None)
        plan = next(searching.plans(level, run))
        found = len(plan.moves), plan.pushes
        assert is_solution(level, plan.moves)
        assert best_by_steps(level, metric) == (found if metric == "moves" else found[::-1])
        assert plan.fewest_moves if metric == "moves" else plan.optimal


@pytest.mark.parametrize("metric", ["moves", "pushes"])
@pytest.mark.parametrize("planned", [{"method": "planner"}, {"constraints": ":- push(1,1,up,1)."}])
def test_the_planner_refuses_a_metric_whose_moves_it_does_not_count(metric, planned):
    with pytest.raises(glue.InputError, match="--metric need the search"):
        MICROBAN[0].solve(optimal=True, metric=metric, **planned)


@pytest.mark.parametrize(("place", "moves"), [(1, 33), (2, 16), (3, 41), (4, 23), (29, 104)])
def test_the_published_fewest_moves(place, moves):
    level = MICROBAN[place - 1]
    for result in level.solve(optimal=True, metric="moves"), level.improve():
        (plan,) = result.solutions
        assert (len(plan.moves), plan.fewest_moves) == (moves, True)
    assert level.check(plan).valid


def test_a_false_claim_of_the_fewest_moves_is_refuted():
    problems = HALL.check({"moves": "udRR", "fewest_moves": True}).problems
    assert problems == ["it has not the fewest moves, which are 2"]


def test_improve_shortens_a_solution_and_refuses_a_wrong_one(cli, write):
    level = write("hall.xsb", HALL.level)
    ended = cli("improve", level, write("moves.txt", "udRR"), "--json")
    assert json.loads(ended.stdout)["solutions"][0]["moves"] == "RR"
    assert "2 moves (the fewest), 2 pushes" in cli("improve", level).stdout
    with pytest.raises(glue.InputError, match="no solution to improve"):
        HALL.improve("R")
    with pytest.raises(glue.InputError, match="need the search"):
        HALL.improve("RR", constraints=":- push(3,3,right,1).")


def test_improve_heeds_a_users_deadlock_rule(tmp_path):
    own = tmp_path / "sokoban/deadlocks/own.lp"
    own.parent.mkdir(parents=True)
    own.write_text("deadlock(P,mine,B) :- box_on(P,B), square(3,4,B).")
    (plan,) = HALL.improve(encodings=tmp_path).solutions
    assert all((3, 4) not in now.boxes for now in Level.parse(HALL.level).history(plan.moves))


@pytest.mark.parametrize("place", sampled([7, 36, 78, 107], every=4))
@pytest.mark.parametrize("strategy", range(len(search.STRATEGIES) + 1))
def test_each_feature_search_solves_levels_by_itself(place, strategy):
    level = Level.parse(MICROBAN[place - 1].level)
    space = workspace(level, exact=True)
    for tree in records.FORWARD, records.BACKWARD:
        space.call("new_side", tree)
    node = space.advance("by_features", search.begin_features(space, strategy), work=10**6)
    assert is_solution(level, level.moves_for(search._joined(space, node)))


def test_the_assignment_stays_least_as_boxes_move():
    level = Level.parse("9#|#@6-#|#-$$$$--#|#-.-#-.-#|#--.--.-#|#7-#|9#")
    space, rng = workspace(level), random.Random(4)
    columns, memory = space.call("new_assignment"), space.memory
    squares = [
        space.level.number((r, c)) for r, c in sorted(level.floor) if 2 < r < 6 and 2 < c < 8
    ]
    man = memory[rules.START_MAN]
    for _ in range(200):
        boxes = rng.sample(squares, 4)
        rows = [memory[space.call("spot_of", box, man) + bound.TO_GOALS] for box in boxes]
        least = min(
            sum(memory[row + goal] for row, goal in zip(rows, order, strict=True))
            for order in itertools.permutations(range(4))
        )
        assert space.call("bound_of", columns, sum(1 << box for box in boxes), man, False) == least


def test_a_seed_varies_the_answer_repeatably():
    answers = [MICROBAN[6].solve(seed=seed).solutions[0].moves for seed in (*range(5), 0)]
    assert all(is_solution(Level.parse(MICROBAN[6].level), moves) for moves in answers)
    assert answers[0] == answers[-1]
    assert len(set(answers)) > 1


@pytest.mark.slow
@pytest.mark.parametrize("threads", sampled([2, 5], every=2))
def test_threads_give_a_right_and_repeatable_answer(threads, compiled, monkeypatch):
    """The one quick test that compiles."""
    monkeypatch.setattr(search, "QUICK_WORK", 0)
    run = Run(glue.Options(threads=threads), print)
    for level, game in itertools.islice(random_games(4, 300), 30):
        plan = searching.any_solution(level, run)
        assert is_solution(level, plan.moves) if plan else game.fewest() is None
    level = Level.parse(MICROBAN[138].level)
    plan = searching.any_solution(level, run)
    assert is_solution(level, plan.moves)
    assert plan == searching.any_solution(level, run)


@pytest.mark.slow
@pytest.mark.parametrize("board", loading.COMPILED_BOARDS)
def test_compiled_and_plain_give_the_same_answer(board, monkeypatch):
    monkeypatch.setattr(search, "QUICK_WORK", 2000)
    loading.compiled(board)
    for puzzle in MICROBAN[:150:15]:
        level, run = Level.parse(puzzle.level), Run(glue.Options(), print)
        with monkeypatch.context() as patch:
            patch.setattr(loading, "compiled_board", lambda least: None)
            plain = searching.any_solution(level, run)
            patch.setattr(loading, "compiled_board", lambda least: board)
            assert searching.any_solution(level, run) == plain


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"threads": 2}, {"optimal": True, "metric": "moves"}])
def test_a_level_that_is_not_solved_stays_within_the_memory_limit(options, compiled):
    level = glue.load(BENCHMARKS / "microban-3.slc", only=58)
    result = level.solve(memory_limit=250, stats=True, isolated=True, **options)
    assert result.stopped == "memory limit reached"
    assert result.stats["peak_mb"] <= 250


@pytest.mark.slow
def test_a_wide_open_level_is_solved_by_going_straight_down():
    puzzle = glue.load(BENCHMARKS.parent / "paths/sokoban/large.xsb")
    result = puzzle.solve(time_limit=300)
    assert is_solution(Level.parse(puzzle.level), result.solutions[0].moves)
    assert result.stats["positions"] < 5000


@pytest.mark.parametrize("rows", [7, 8, 15])
def test_a_few_rows_stand_for_a_whole_board(rows):
    whole = lift(STOCK.text("sokoban/any_level.lp"), rows=rows, columns=9)
    stretched = loading.lifted_for(loading.Board(rows, 9))
    names = [name for name in whole.shapes if not name.startswith(("lane", "#"))]  # unfolded
    assert "reach(now,_)" in names
    for name in names:
        assert stretched.possible(name) == whole.possible(name)
        assert stretched.shapes[name] == whole.shapes[name]
