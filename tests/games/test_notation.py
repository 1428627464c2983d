import pytest

import pyclingo_glue as glue

FOUR = "----\n-OX-\n-XO-\n----"
OBF = "-" * 27 + "OX------XO" + "-" * 27


@pytest.mark.parametrize(
    "moves",
    [
        "F5D6C3",
        "f5 d6 c3",
        "1. f5 d6 2. c3",
        "1.F5 2.D6 3.C3",
        "f5,d6;c3",
        "f5-d6-c3",
        "1.f52.d63.c3",
        "[f5, d6, c3]",
        "|\n  1 f5\n  2 d6\n  3 c3",
    ],
)
def test_transcripts(moves):
    assert glue.loads(f"kind: reversi\nmoves: {moves}").record.transcript() == "f5d6c3"


@pytest.mark.parametrize("word", ["", "pass", "PA", "ps", "--"])
def test_passes_may_be_left_out(word):
    record = glue.Reversi(moves=f"f5f6d3g5h5h4f7h6{word}c5").record
    assert record.names(record.moves[-2:]) == ["pass", "c5"]


@pytest.mark.parametrize(
    "board",
    [
        "|\n  ....\n  .ox.\n  .xo.\n  ....",
        "-----OX--XO-----",
        "[----, -OX-, -XO-, ----]",
        "|\n    a b c d\n  1 . . . .\n  2 . O X .\n  3 . X O .\n  4 . . . .",
        "|\n   A B C D\n  1 - - - - 1\n  2 - O * - 2\n  3 - * O - 3\n  4 - - - - 4\n   A B C D",
    ],
)
def test_boards(board):
    puzzle = glue.loads(f"kind: reversi\nto_move: Black\nboard: {board}")
    assert puzzle.board == FOUR
    assert glue.loads(puzzle.to_yaml()) == puzzle


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("moves: |\n  f5 d6\n  c3 a1", ":4: move 4, a1, is illegal; the legal moves are"),
        ("moves: f5 pass", ":2: move 2, a pass or a turn left out, is illegal"),
        ("moves: f5 i9", ":2: 'i9' is not a square"),
        ("moves: 56 64 33", ":2: '56' is not a square"),
        ("moves: f5 d61", ":2: 'd61' is not a square"),
        ("moves: f5f4c3c6c5d6f3c4c7a1", "move 10, a1, comes after the end"),
        ("size: 5", ":2: a reversi board has 4, 6 or 8 rows"),
        ("to_move: x\nboard: |\n  ----\n  -OX\n  -XO-\n  ----", ":5: row 2 has 3 cells"),
        ("to_move: x\nboard: |\n  ----\n  -OX-\n  -XQ-\n  ----", ":6: 'Q' is not a piece"),
        ("board: -----OX--XO-----", ":2: say whose turn it is"),
        ("target: -----OX--XO-----", ":2: the target must have 8 rows"),
    ],
)
def test_errors(text, error):
    with pytest.raises(glue.InputError, match=error):
        glue.loads(f"kind: reversi\n{text}")


@pytest.mark.parametrize(
    "rows",
    [
        ["X| | ", "-+-+-", " | | ", "-+-+-", " | |O"],
        ["X| |", "-----", " | |", "-----", " | |O"],
        [" X |   |", "---|---|---", "   |   |", "---|---|---", "   |   | O"],
        ["    a   b   c", "1 | X |   |   |", "  +---+---+---+", "2 |   |   |   |", "3 | | | O |"],
        ["┌─┬─┬─┐", "│X│ │ │", "├─┼─┼─┤", "│ │ │ │", "├─┼─┼─┤", "│ │ │O│", "└─┴─┴─┘"],
        ["|X - -|", "|- - -|", "|- - O|"],
        ["X|-|-", "-|-|-", "-|-|O"],
        ["x../.../..o"],
    ],
)
def test_tictactoe_drawings(rows):
    puzzle = glue.loads("\n  ".join(["kind: tictactoe\nboard: |", *rows]))
    assert (puzzle.board, puzzle.mover) == ("X--\n---\n--O", "x")


@pytest.mark.parametrize(
    ("board", "error"),
    [
        ("|X    |\n|  O  |\n|     |", "for an empty cell"),
        ("XXX/OOO/...", "both sides"),
        ("XX./.../...", "out of turn"),
        ("O../.../...", "out of turn"),
    ],
)
def test_bad_tictactoe_boards(board, error):
    with pytest.raises(glue.InputError, match=error):
        glue.TicTacToe(board=board)


def test_to_move_overrides_the_count():
    assert glue.TicTacToe(board="X../.../...").mover == "o"
    assert glue.TicTacToe(board="XX./.../...", to_move="x").solve().solutions[0].score == 1


def test_obf(tmp_path):
    path = tmp_path / "some.OBF"
    path.write_text(f"% a comment\r\n{OBF} X; D3:-2; F5:+0;\r\n\r\n{OBF} o\r\n{OBF[1:]} X;\r\n")
    first, second, broken = glue.load_each(path)
    assert (first.record, first.expect) == (glue.Reversi().record, {"score": 0})
    assert second.to_move == "white"
    assert "some.OBF:5: expected 64 squares" in str(broken)
    puzzle = glue.example("ffo-1")
    again = glue.loads(puzzle.export("obf", puzzle.solve().solutions[0]), "obf")
    assert (again.record, again.expect) == (puzzle.record, {"score": 18})


@pytest.mark.parametrize(("tail", "score"), [(" +18;", 18), ("-4", -4), (" +2; G8:+6;", 6)])
def test_an_obf_score_needs_no_move(tail, score):
    assert glue.loads(f"{OBF} X;{tail}", "obf").expect == {"score": score}
