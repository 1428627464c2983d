import functools
import pickle
import random

import pytest

import pyclingo_glue as glue
from tests.games import oracle

Connect4 = glue.kind("connect4")

# From the test sets of Pascal Pons's solver: a win, a draw or a loss for the side to move.
KNOWN = {
    "2252576253462244111563365343671351441": -1,
    "3575316255751336464276636772271112": -1,
    "12514726155174536522772517671": -1,
    "43745416472735": -1,
    "23163416124767223154467471272416755633": 0,
    "7422341735647741166133573473242566": 1,
    "326615663752621323655335514271": 1,
    "24617524315172127": 1,
}


def random_board(rng, empties):
    """One that a game reaches, and that is not yet won."""
    while True:
        board, side = "-" * 42, "X"
        while board.count("-") > empties:
            boards = oracle.connect4_turn(board, side).values()
            if not (going := [each for each in boards if not oracle.has_row(each, 7, 4)]):
                break
            board, side = rng.choice(going), oracle.OTHER[side]
        else:
            return board, side


def test_perft():
    counts = [Connect4().count(depth=depth).count for depth in range(8)]
    assert counts == [*(7**depth for depth in range(7)), 7**7 - 7]


@pytest.mark.parametrize(("moves", "score"), KNOWN.items())
def test_known_positions(moves, score):
    puzzle = Connect4(moves=moves)
    [solution] = puzzle.solve(time_limit=60).solutions
    assert (solution.score, solution.exact) == (score, True)
    end = puzzle.record.then(*puzzle.line_of(solution))
    assert (end.legal, end.score(puzzle.record.side)) == ([], score)
    assert puzzle.check(solution).valid


@pytest.mark.parametrize("seed", range(12))
def test_against_the_oracle(seed):
    board, side = random_board(random.Random(seed), 7 + seed % 5)
    value = oracle.solver(oracle.connect4_turn, lambda end, _: -len(oracle.has_row(end, 7, 4)))
    puzzle, after = Connect4(board=board), oracle.connect4_turn(board, side)
    scores = {oracle.square_name(at, 7): -value(after[at], oracle.OTHER[side]) for at in after}
    assert {each.move: each.score for each in puzzle.explain().reasons} == scores
    for algorithm in ("minimax", "alphabeta", "negascout"):
        [solution] = puzzle.solve(algorithm=algorithm).solutions
        assert (solution.score, solution.exact) == (max(scores.values()), True)
        assert scores[solution.move] == solution.score
    for move, score in scores.items():
        assert puzzle.check({"move": move, "exact": True}).valid == (score == solution.score)
    lines = list(oracle.sequences(oracle.connect4_turn, board, side, 5))
    assert puzzle.count(depth=5).count == len(lines)
    assert len(oracle.answers("connect4/connect4.lp", puzzle, "-cdepth=5")) == len(lines)


def test_a_win_in_one_is_taken_at_once():
    result = Connect4(moves="112233").solve()
    [solution] = result.solutions
    assert (solution.line, solution.score, solution.exact, solution.depth) == (["d6"], 1, True, 1)
    assert result.stats["all_nodes"] < 20


def test_the_quickest_win_is_played_and_a_threat_is_blocked():
    [solution] = Connect4(moves="4454").solve().solutions
    assert (solution.score, len(solution.line)) == (1, 3)
    [solution] = Connect4(moves="12171").solve(depth=2).solutions
    assert (solution.move, solution.exact) == ("a3", False)


def test_a_slower_win_is_no_mistake():
    *_, slower = Connect4(moves="4455337").explain(review=True, depth=4).reasons
    assert (slower.score, slower.loss, slower.exact) == (1, 0, True)


@pytest.mark.parametrize("moves", ["4453", "4 4 5 3", "[4, 4, 5, 3]", "1. 4 4 2. 5 3", "d6d5e6c6"])
def test_moves_by_column(moves):
    puzzle = glue.loads(f"kind: connect4\nmoves: {moves}")
    assert puzzle.record.transcript() == "d6d5e6c6"
    assert glue.loads(puzzle.to_yaml()) == puzzle == pickle.loads(pickle.dumps(puzzle))


def test_boards_of_other_sizes():
    drawn = Connect4(board=[".....", ".....", "..Y..", "..RR."])
    assert drawn.facts() == Connect4(rows=4, columns=5, moves="334").facts()
    turn = functools.partial(oracle.connect4_turn, columns=5)
    lines = oracle.sequences(turn, "".join(drawn.record.board()), "O", 4)
    assert drawn.count(depth=4, constraints=":- 1 = 2.").count == len(list(lines))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("moves: 1111111", ":2: move 7, a1, is illegal"),
        ("moves: 48", ":2: '8' is not a square; write a1 to g6, or a column from 1 to 7"),
        ("moves: 12121212", "move 8, b1, comes after the end"),
        ("board: ..../.X../..../O...", ":2: the disc at row 2, column 2 has nothing below it"),
        ("board: ..../..../OOOO/XXXX", ":2: both sides have four in a row"),
        ("rows: 9\ncolumns: 8", ":2: a board may have 64 cells, and 9x8 has 72"),
        ("rows: 5\nboard: ..../..../..../....", ":3: the board has 4 rows of 4 cells"),
        ("to_move: blue", ":2: to_move: 'blue' is not known"),
    ],
)
def test_errors(text, error):
    with pytest.raises(glue.InputError, match=error):
        glue.loads(f"kind: connect4\n{text}")


def test_check():
    assert Connect4().check("1212121").valid
    assert "move 7, at row 1, column 1, is illegal" in Connect4().check("1111111").problems[0]
    assert "is illegal" in Connect4().check("d5").problems[0]
    assert "after the end" in Connect4().check("a6b6a5b5a4b4a3 b3").problems[0]
