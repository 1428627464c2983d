"""A user's copy of one of our files is followed, or refused by name."""

import random

import clingo
import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import BUNDLED, STOCK
from tests.games import oracle

STEP = "at(Row,Col,A), at(Row+Y,Col+X,B)."
TORUS = r"at(Row,Col,A), board(N,M), at((Row+Y+N-1)\N+1,(Col+X+M-1)\M+1,B)."


@pytest.fixture
def edit(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")

    def edit(name, old, new):
        text = (BUNDLED / name).read_text()
        assert old in text
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text.replace(old, new))
        return tmp_path

    return edit


def test_the_fewest_discs_win(edit):
    old = "weight(score,won,1).\nweight(score,lost,-1)."
    folder = edit("reversi/score.lp", old, "weight(score,won,-1).\nweight(score,lost,1).")
    puzzle = glue.Reversi(board="-OX-/-OX-/-OO-/---O", to_move="black")
    result = puzzle.solve(encodings=folder)
    [solution] = result.solutions
    assert (solution.score, solution.exact) == (8, True)
    assert any("ceiling" in note and "reversi/score.lp" in note for note in result.notes)
    assert puzzle.check(solution, encodings=folder).valid
    assert not puzzle.check(solution.to_dict() | {"score": 6}, encodings=folder).valid

    value, rng = (
        oracle.solver(oracle.reversi_turn, lambda *end: -oracle.value(*end)),
        random.Random(1),
    )
    for board in (oracle.random_board(rng, 4, 7) for _ in range(8)):
        puzzle = glue.Reversi(board=board, to_move="black")
        assert puzzle.solve(encodings=folder).solutions[0].score == value(board, "X")


def test_a_torus(edit):
    folder, puzzle = edit("games/grid.lp", STEP, TORUS), glue.Reversi(size=6)
    assert puzzle.count(depth=5, encodings=folder).count == 1396
    assert puzzle.count(depth=5, encodings=folder, constraints=":- 1 = 2.").count == 1396

    wrapping = glue.Reversi(board="OO-X/----/----/----", to_move="black")
    [solution] = wrapping.solve(encodings=folder).solutions
    assert (solution.line, solution.score) == (["c1"], 16)
    assert wrapping.check("c1", encodings=folder).valid
    assert not wrapping.check("c1").valid


def test_misere_tictactoe(edit):
    folder = edit(
        "games/placing.lp",
        "(score,won,1).\nweight(score,lost,-1)",
        "(score,won,-1).\nweight(score,lost,1)",
    )
    reasons = glue.TicTacToe(moves="a1").explain(encodings=folder).reasons
    value = oracle.solver(oracle.tictactoe_turn, lambda end, _: len(oracle.has_row(end, 3, 3)))
    after = oracle.tictactoe_turn("X--------", "O")
    scores = {oracle.square_name(at, 3): -value(board, "X") for at, board in after.items()}
    assert {each.move: each.score for each in reasons} == scores


def test_an_edit_that_removes_discs_is_refused(edit):
    folder = edit("reversi/rules.lp", "foe(Q,C) :- flip(Q,C).", "")
    with pytest.raises(
        glue.InputError, match="cannot follow these rules: a turn may remove a piece"
    ):
        glue.Reversi(size=4).solve(encodings=folder)
    assert glue.Reversi(size=4).count(depth=1, encodings=folder).count == 4


def test_an_edited_entry_file_is_counted_and_checked_but_not_searched(edit):
    folder = edit("tictactoe/tictactoe.lp", "#const", ":- play(2,2,1).\n#const")
    assert glue.TicTacToe().count(depth=2, encodings=folder).count == 64
    assert not glue.TicTacToe().check("b2", encodings=folder).valid
    with pytest.raises(glue.InputError, match=r"does not read your tictactoe/tictactoe\.lp"):
        glue.TicTacToe().solve(encodings=folder)


def test_an_edited_start(edit):
    folder = edit("reversi/defaults.lp", "white,M,M; black,M,M+1;", "black,M,M; white,M,M+1;")
    moves = glue.Reversi(size=4).legal_moves(encodings=folder).moves
    assert [each["move"] for each in moves] == ["d1", "d2", "d3", "d4"]


def test_a_tree_follows_its_edited_rules(edit):
    folder = edit(
        "tree/value.lp",
        "payoff(P,worth,V) :- worth(P,V).",
        "payoff(P,worth,V) :- worth(P,V), V < 9.\nlevel(0).",
    )
    assert glue.Tree(tree=[9, 3]).solve(encodings=folder).solutions[0].score == 3


def plain_clingo(entry, facts):
    control = clingo.Control(["0", "-c", "depth=1"], logger=lambda _, text: pytest.fail(text))
    control.add(STOCK.text(entry) + facts)
    control.ground()
    with control.solve(yield_=True) as models:
        return sorted(" ".join(sorted(map(str, each.symbols(shown=True)))) for each in models)


@pytest.mark.parametrize(
    ("entry", "facts", "count"),
    [
        ("tictactoe/tictactoe.lp", "", 9),
        ("tictactoe/tictactoe.lp", "piece(x,1,1).", 8),
        ("connect4/connect4.lp", "", 7),
        ("connect4/connect4.lp", "size(4,5).", 5),
        ("reversi/reversi.lp", "", 4),
        ("reversi/reversi.lp", "size(6). to_move(white).", 4),
    ],
)
def test_absent_facts_get_their_defaults(entry, facts, count):
    answers = plain_clingo(entry, facts)
    assert len(answers) == count
    assert all(answer.startswith("play(") for answer in answers)


def test_whose_turn_it_is_follows_from_the_marks():
    marks = "piece(x,1,1). piece(x,1,2). piece(o,2,1). piece(o,2,2). piece(x,3,3)."
    assert "value(1)" in plain_clingo("tictactoe/value.lp", marks)[0]


@pytest.mark.parametrize(
    ("entry", "facts", "answer"),
    [
        ("tictactoe/tictactoe.lp", "piece(o,1,1).", "invalid(out_of_turn)"),
        ("tictactoe/value.lp", "piece(x,4,1).", "invalid(off_board(4,1))"),
        ("tictactoe/value.lp", "piece(x,1,1..3). piece(o,2,1..3).", "invalid(two_winners)"),
        ("connect4/connect4.lp", "piece(red,1,1).", "invalid(floating(1,1))"),
        ("reversi/reversi.lp", "piece(black,1,1).", "invalid(out_of_turn)"),
        ("reversi/reversi.lp", "goal(wipe_out).", "invalid(goal(wipe_out))"),
        ("reversi/endgame.lp", "", "invalid(too_early(60))"),
        ("reversi/reversi.lp", "size(4). to_move(x).", "invalid(side(x))"),
        ("tree/tree.lp", "branch(1,1,2). branch(1,2,3). worth(2,5).", "invalid(no_worth(3))"),
    ],
)
def test_bad_facts_show_why_and_no_solution(entry, facts, answer):
    assert plain_clingo(entry, facts) == [answer]
