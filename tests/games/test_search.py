import random
import subprocess
import sys
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.loading import compiled, uncompiled
from tests.games import oracle

ALGORITHMS = ("minimax", "alphabeta", "negascout", "mtdf")
ENGINE = glue.Reversi().search_program()
PATTERNS = glue.Reversi().pattern_tables()
FFO = Path(__file__).parents[2] / "benchmarks/reversi/ffo.yaml"
# fmt: off
FFO_MOVES = [
    "g8", "a4", "d1", "h8/a5", "g8", "a1/h3", "a6", "e1", "g7/a4", "b2", "b3", "b7", "b7", "a3",
    "g3/b8", "f8", "f8", "g2", "b6", "a2", "h4", "g2", "g3/c7", "d2/b8",
]
# fmt: on


def random_puzzle(rng, empties, size=8):
    return glue.Reversi(board=oracle.random_board(rng, size, empties), to_move="black")


def best_atom(move):
    return "best(pass)" if move == "pass" else f"best(({move[1]},{ord(move[0]) - 96}))"


@pytest.mark.parametrize(
    "place", [*range(20), *(pytest.param(place, marks=pytest.mark.slow) for place in range(20, 24))]
)
def test_ffo(place):
    [puzzle] = glue.load_each(FFO, only=[place + 1])
    [solution] = puzzle.solve(time_limit=300, threads=1 + place % 2).solutions
    assert (solution.score, solution.exact) == (puzzle.expect["score"], True)
    assert solution.move in FFO_MOVES[place].split("/")
    end = puzzle.record.then(*puzzle.line_of(solution))
    assert not end.legal
    assert end.score(puzzle.record.side) == solution.score


@pytest.mark.parametrize("seed", range(5))
def test_all_algorithms_agree_with_minimax_lp_on_reversi(seed):
    rng = random.Random(seed)
    puzzle = random_puzzle(rng, 3 + seed % 2, rng.choice([4, 8]))
    [answer] = oracle.answers("reversi/endgame.lp", puzzle)
    assert f"value({oracle.value(''.join(puzzle.record.board()), 'X')})" in answer
    for algorithm in ALGORITHMS:
        [solution] = puzzle.solve(algorithm=algorithm).solutions
        assert f"value({solution.score})" in answer
        assert solution.move is None or best_atom(solution.move) in answer


@pytest.mark.parametrize("moves", ["b2 a2", "a1 b2 c3", "a1 b1 b2", "a1 a2 b1 b2 c1"])
def test_all_algorithms_agree_with_minimax_lp_on_tictactoe(moves):
    puzzle = glue.TicTacToe(moves=moves)
    [answer] = oracle.answers("tictactoe/value.lp", puzzle)
    for algorithm in ALGORITHMS:
        [solution] = puzzle.solve(algorithm=algorithm).solutions
        assert f"value({solution.score})" in answer
        assert solution.move is None or best_atom(solution.move) in answer
        assert puzzle.check(solution).valid


def test_tictactoe():
    puzzle = glue.TicTacToe()
    assert puzzle.count().count == 255168
    results = [puzzle.solve(algorithm=algorithm) for algorithm in ALGORITHMS]
    assert [result.solutions[0].score for result in results] == [0, 0, 0, 0]
    assert 549946 == results[0].stats["nodes"] > results[1].stats["nodes"]
    assert results[1].stats["nodes"] > results[2].stats["nodes"]
    assert "after the end" in puzzle.check("a1 a2 b1 b2 c1 c2").problems[0]


@pytest.mark.parametrize("boards", [40, pytest.param(300, marks=pytest.mark.slow)])
def test_pruning_changes_no_value(boards):
    """Tables, null windows, ceilings and threads, on boards where they all come into play."""
    rng, functions = random.Random(3), compiled(ENGINE)
    plain = Engine(functions, "alphabeta", patterns=PATTERNS)
    clever = [Engine(functions, name, 2, 6, PATTERNS) for name in ("negascout", "mtdf")]
    for _ in range(boards):
        position = random_puzzle(rng, rng.randint(1, 13)).record.position
        for depth in (rng.randint(1, 6), 13):
            found = {each.find(position, depth, rng.randint(-6400, 6400)).value for each in clever}
            assert found == {plain.find(position, depth).value}


def test_uncompiled_search_is_the_same_search():
    rng = random.Random(4)
    fast, slow = (Engine(load(ENGINE), patterns=PATTERNS) for load in (compiled, uncompiled))
    for empties, depth in [(8, 8), (9, 9), (20, 3), (30, 2), (40, 2), (50, 2)]:
        position = random_puzzle(rng, empties).record.position
        assert slow.find(position, depth) == fast.find(position, depth)


def test_limits_give_the_best_move_so_far():
    [deep] = glue.Reversi().solve(depth=5).solutions
    assert (deep.depth, deep.exact, len(deep.line)) == (5, False, 5)
    for options in ({}, {"threads": 2}, {"algorithm": "minimax"}):
        result = glue.Reversi().solve(time_limit=0.2, **options)
        assert (result.status, result.solutions[0].exact) == ("solved", False)
    count = glue.Reversi().count(depth=16, time_limit=0.2)
    assert (count.status, count.count) == ("unknown", None)
    assert count.at_least > 0


@pytest.mark.slow
def test_a_cold_cache_fills_in_the_course_of_short_jobs(tmp_path, monkeypatch):
    monkeypatch.setenv("PYCLINGO_GLUE_CACHE", str(tmp_path))
    script = """if True:
        import pyclingo_glue as glue
        results = (glue.TicTacToe(moves="b2 a2").solve(time_limit=0.5) for _ in range(200))
        print(next(each for each in results if each.solutions and not each.notes).claims()["score"])
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
    assert len(list(tmp_path.glob("*.kernel"))) == 1


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_seed_chooses_among_the_best_moves(algorithm):
    def moves(puzzle, **options):
        results = (puzzle.solve(seed=seed, algorithm=algorithm, **options) for seed in range(12))
        return [result.solutions[0].move for result in results]

    corner = glue.TicTacToe(moves="b2")
    assert set(moves(corner)) == {"a1", "c1", "a3", "c3"}
    assert moves(corner) == moves(corner)
    assert set(moves(glue.Reversi(), depth=1)) == {"d3", "c4", "f5", "e6"}


def test_explain_scores_every_move():
    reasons = glue.example("ffo-1").explain().reasons
    scores = {"g8": 18, "h1": 12, "h7": 6, "a2": 6, "a3": 4, "b1": -4, "a4": -22, "g2": -24}
    assert {reason.move: reason.score for reason in reasons} == scores


@pytest.mark.parametrize("depth", [1, 4, 7])
def test_explain_splits_estimates_into_features(depth):
    puzzle = glue.Reversi(moves="f5d6c3d3c4f4f6f3e6e7")
    reasons = puzzle.explain(depth=depth).reasons
    assert reasons[0].score == puzzle.solve(depth=depth).solutions[0].score
    for reason in reasons:
        assert sum(reason.features.values()) == pytest.approx(reason.score)
    assert glue.Reversi().explain(depth=depth).reasons[0].measures["openness"] == 5


def test_estimates_stay_within_the_possible_scores():
    puzzle = glue.Reversi(board=f"{'X' * 40}XOOOOOOX{'-' * 8}--O--O--", to_move="black")
    [solution] = puzzle.solve(depth=1).solutions
    assert (solution.score, solution.exact) == (63.99, False)
    for reason in puzzle.explain(depth=1).reasons:
        assert abs(reason.score) < 64
        assert sum(reason.features.values()) == pytest.approx(reason.score)


def test_a_wipeout_is_exact_as_soon_as_it_is_seen():
    [solution] = glue.Reversi(moves="f5f4c3c6c5d6f3c4").solve().solutions
    assert (solution.line, solution.score, solution.exact, solution.depth) == (["c7"], 64, True, 1)


def test_numbas_switch_runs_it_uncompiled(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.setenv("PYCLINGO_GLUE_CACHE", str(tmp_path))
    ended = cli("solve", "instances/reversi/last-three.yaml")
    assert "score -20 (exact)" in ended.stdout
    assert (ended.stderr, list(tmp_path.glob("*.kernel"))) == ("", [])
