"""The rules under clingo, on Python integers and compiled."""

import csv
import random
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.kernel import Signature, function, lift
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.game import Game, Position
from pyclingo_glue.engines.games.loading import compiled
from pyclingo_glue.engines.games.signatures import MOVE
from tests.games import oracle
from tests.games.oracle import bitboard
from tests.kernel.random_programs import clingo_function

ENGINE = glue.Reversi().search_program()
PERFT = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800]
PERFT_4X4 = [1, 4, 12, 44, 128, 424, 1256, 3624, 9116, 20044, 36540, 50704, 57436, 59564, 59980]
TABLE = Path(__file__).with_name("tricky_positions.tsv").read_text()
TRICKY = list(csv.DictReader(TABLE.splitlines(), delimiter="\t"))
# Two tournament games, from the French Othello Federation's WTHOR base.
GAMES = [
    (
        "f5d6c6f4e6d7c8b6a6e7c5b4f6c7d8e8f8g6c4b5f7b8a8d3a5b7a7g8h8a4a3h6h7g7h5h4g5g4d2",
        (43, 0),
        6,
    ),
    (
        "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5"
        "e1f2g7c2a4h8a2b7f1b3b1b2h7a7a8a1g1g2h2h1",
        (34, 30),
        2,
    ),
]


def position_of(board):
    return Position(bitboard(board, "X"), bitboard(board, "O"))


@pytest.mark.parametrize(
    ("size", "is_compiled"), [(4, False), (6, False), (8, False), (4, True), (8, True)]
)
def test_moves_on_random_boards(size, is_compiled):
    start = glue.Reversi(size=size)
    game = Game(compiled(start.search_program())) if is_compiled else start.record.game
    rng = random.Random(size)
    for _ in range(150):
        board = oracle.random_board(rng, size, rng.randrange(size * size))
        position, after = position_of(board), oracle.children(board, "X")
        passes = [0] * (not after and bool(oracle.children(board, "O")))
        assert game.moves(position) == [1 << cell for cell in after] + passes
        for cell, child in after.items():
            assert game.play(position, 1 << cell) == position_of(child)[::-1]


def test_every_word_of_the_engine_equals_clingo():
    kernel, rng = lift(ENGINE), random.Random(1)
    words = [name for name in kernel.cells if name.startswith(("counted(", "own(n", "foe(n"))]
    signature = Signature(MOVE, [*words, "over(now)", "preferred(now,_)"])
    ours, theirs = function(kernel, signature), clingo_function(ENGINE, signature)
    for _ in range(15):
        position = position_of(oracle.random_board(rng, 8, rng.randrange(40)))
        move = rng.choice(glue.Reversi().record.game.moves(position) or [0])
        assert ours(*position, move) == theirs(*position, move)


def test_the_engine_follows_a_changed_rule():
    rule = "run(P,D,B) :- own(P,A), row(D,A,B,C), foe(P,B)."
    assert rule in ENGINE
    changed = ENGINE.replace(rule, f"{rule[:-1]}, D = (Y,X), X*Y = 0.")
    engine = Engine(compiled(changed), patterns=glue.Reversi().pattern_tables())
    rng = random.Random(2)
    straight = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    differences = 0
    for board in (oracle.random_board(rng, 8, 5) for _ in range(10)):
        assert engine.find(position_of(board), 5).score == oracle.value(board, "X", straight)
        differences += oracle.value(board, "X", straight) != oracle.value(board, "X")
    assert differences > 5


def test_perft():
    assert [glue.Reversi().count(depth=depth).count for depth in range(12)] == PERFT
    assert [glue.Reversi(size=4).count(depth=depth).count for depth in range(15)] == PERFT_4X4
    assert glue.Reversi(size=4).count(depth=30).count == 60060


@pytest.mark.slow
def test_perft_6x6():
    assert glue.Reversi(size=6).count(depth=8).count == 308716


def test_clingo_counts_the_same_sequences():
    for depth in range(7):
        found = oracle.answers("reversi/reversi.lp", glue.Reversi(), f"-cdepth={depth}")
        assert len(found) == PERFT[depth]
    late = glue.Reversi(size=4, moves="b1a1a2c1d4")  # with passes and early ends
    found = oracle.answers("reversi/reversi.lp", late, "-cdepth=9")
    assert len(found) == late.count(depth=9).count
    assert any("pass" in atom for answer in found for atom in answer)


@pytest.mark.parametrize("row", TRICKY, ids=lambda row: row["name"])
def test_tricky_positions(row):
    puzzle = glue.Reversi(board=row["board"], to_move=row["side"])
    assert (",".join(each["move"] for each in puzzle.legal_moves().moves) or "end") == row["legal"]
    if row["exact_score_for_side"]:
        [solution] = puzzle.solve().solutions
        assert (solution.score, solution.exact) == (int(row["exact_score_for_side"]), True)
        assert puzzle.check(solution.to_dict() | {"exact": False}).valid


@pytest.mark.parametrize(("transcript", "discs", "passes"), GAMES)
def test_real_games(transcript, discs, passes):
    puzzle = glue.Reversi(moves=transcript)
    assert tuple(word.bit_count() for word in puzzle.record.pieces) == discs
    assert puzzle.record.moves.count(0) == passes
    assert puzzle.solve().solutions[0].move is None
    assert glue.Reversi().check(transcript).valid


def test_goals():
    [solution] = glue.Reversi(size=4, goal="pass").solve(depth=12).solutions
    assert solution.line[-1] == "pass"
    shorter = glue.Reversi(size=4, goal="pass").solve(depth=len(solution.line) - 1)
    assert shorter.status == "unknown"

    target = "\n".join(glue.Reversi(moves="f5d6c3d3c4f4f6f3").record.board())
    puzzle = glue.Reversi(target=target, depth=20)
    lines = [solution.line for solution in puzzle.solutions()]
    assert ["f5", "d6", "c3", "d3", "c4", "f4", "f6", "f3"] in lines
    assert all(puzzle.check(" ".join(line)).valid for line in lines)
    assert not puzzle.check("f5 d6").valid
    assert glue.Reversi(target=target.replace("O", "X"), depth=20).solve().status == "unsolvable"


@pytest.mark.slow
def test_the_228_shortest_games():
    assert glue.example("wipeout").count().count == 228


def test_users_rules_run_under_clingo():
    assert glue.Reversi().count(depth=3, constraints=":- not play(5,6,1).").count == 14
    [solution] = glue.Reversi().solve(depth=2, constraints=":- not play(6,4,2).").solutions
    assert solution.line[1] == "d6"


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("f5 f5", "move 2, at row 5, column 6, is illegal"),
        ("f5 pass", "move 2 is a pass"),
        ("f5f4c3c6c5d6f3c4c7 a1", "move 10 comes after the end"),
        ("play(5,6,2)", "follows no move"),
        ("play(5,6,1) play(3,4,1)", "two moves"),
        ({"move": "d3", "line": ["f5"]}, "does not begin with"),
        ({"score": 3}, "no move is given"),
        ({"line": ["z9"]}, "not a square"),
    ],
)
def test_check_rejects(answer, problem):
    assert problem in glue.Reversi().check(answer).problems[0]


def test_check_rejects_false_claims():
    puzzle = glue.example("ffo-1")
    assert puzzle.check({"move": "g8", "score": 18, "exact": True}).valid
    assert "not +20" in puzzle.check({"move": "g8", "score": 20, "exact": True}).problems[0]
    assert "not best" in puzzle.check({"move": "h1", "score": 18, "exact": True}).problems[0]


@pytest.mark.parametrize(
    ("atoms", "problem"),
    [
        ("value(64) best((9,9))", "the exact score is -20, not +64"),
        ("value(-20) best((9,9))", "best((9,9)) is no legal move"),
        ("value(-20) best(pass)", "best(pass) is no legal move"),
        ("value(-20)", "no move is given"),
        ("", "no move is given"),
    ],
)
def test_claims_in_clingos_output_are_verified(atoms, problem):
    verdict = glue.example("last-three").check(f"Answer: 1\n{atoms}\nSATISFIABLE\n")
    assert verdict.valid is False
    assert problem in verdict.problems[0]


def test_just_the_best_moves_of_minimax_lp_are_valid():
    puzzle = glue.TicTacToe(moves="b2")
    [answer] = oracle.answers("tictactoe/value.lp", puzzle)
    assert puzzle.check(" ".join(sorted(answer))).valid
    assert "b1, is not best" in puzzle.check("value(0) best((1,1)) best((1,2))").problems[0]
