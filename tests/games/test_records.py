import struct
from pathlib import Path

import pytest

import pyclingo_glue as glue

HERE = Path(__file__).parent
WIPEOUT = "f5f4c3c6c5d6f3c4c7"
START = "---------------------------O*------*O---------------------------"


def each(tmp_path, name, text):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return glue.load_each(tmp_path / name)


@pytest.mark.parametrize("name", ["reversi-game.pgn", "reversi-game.ggf"])
def test_the_samples(name):
    game = glue.load(HERE / name)
    assert game.record == glue.Reversi(moves="f5 d6 c3 d3").record
    assert game.result is None
    assert glue.loads(game.to_yaml()) == game


def test_pgn(tmp_path):
    text = """\
[Event "Club night"]
[Date "2024.01.05"]
[Black "Ann \\"A\\""]
[White "Bo"]
[Result "64-0"]
1. F5 F4 {a comment,
over two lines (} 2.C3?! (2. E3 (2. D3) F6) 2... C6 $4 ; to the line's end
3. C5 D6 4. F3 C4 5. C7 64-0

[Black "Cy"]
1. F5 D6
2. A1 D3 *
[Black "Di"]
[Black "Ed"]
1. f5 (1. c4
[Black "Flo"]
1. d3 0-1
"""
    first, illegal, empty, unclosed, last = each(tmp_path, "club.pgn", text)
    assert (first.black, first.white, first.result) == ('Ann "A"', "Bo", "64-0")
    assert (first.source, first.record.transcript()) == ("Club night, 2024.01.05", WIPEOUT)
    assert (illegal.line, illegal.cause[:22]) == (12, "move 3, a1, is illegal")
    assert (empty.black, empty.record.moves) == ("Di", ())
    assert (unclosed.line, unclosed.cause) == (14, "a variation of this game is not closed")
    assert (last.black, last.result, last.record.transcript()) == ("Flo", "0-1", "d3")


def test_ggf(tmp_path):
    text = f"""\
2 (;GM[Othello]PB[a]PW[b]RE[-4.000:r]TY[8]BO[8 {START} *]B[F5/1.5/2]W[d6];)(;GM[Go]B[aa];)
(;GM[Othello]TY[8a]BO[8 {START} *];)
(;GM[Othello]BO[8 {START} *]B[f5]
(;GM[Othello]BO[4 *O-- ---- ---- ---- O]W[PA]B[c1];)
(;GM[Othello]B[f5]W d6;)
"""
    first, go, anti, cut, small, stray = each(tmp_path, "server.ggf", text)
    assert (first.players(), first.result) == ({"black": "a", "white": "b"}, "-4.000:r")
    assert first.record.transcript() == "f5d6"
    assert [error.line for error in (go, anti, cut, stray)] == [1, 2, 3, 5]
    assert small.record.board()[0] == "XXX-"


def test_a_side_moves_twice_in_ggf_only_after_a_forced_pass(tmp_path):
    text = "(;B[f5]\nB[d6];)\n(;W[f5];)\n(;BO[4 *O-- ---- *O-- ---- *]B[c1]B[c3];)"
    twice, white_first, forced = each(tmp_path, "sides.ggf", text)
    assert "sides.ggf:2: move 2, a pass or a turn left out, is illegal" in str(twice)
    assert "sides.ggf:3: move 1, a pass or a turn left out, is illegal" in str(white_first)
    assert forced.record.names(forced.record.moves) == ["c1", "pass", "c3"]


def test_wthor(tmp_path):
    def game(black, white, discs, moves):
        return struct.pack("<HHHBB60s", 0, black, white, discs, discs, bytes(moves))

    header = struct.pack("<4BIHH4B", 20, 24, 1, 5, 4, 0, 2023, 8, 0, 22, 0)
    wipeout = [56, 46, 33, 63, 53, 64, 36, 43, 73]
    data = header + game(1, 0, 64, wipeout) + game(0, 1, 9, [56, 11]) + game(0, 7, 32, [56]) + b"8"
    assert each(tmp_path, "WTH_2023.wtb", data)[0].black == "player 1"

    names = b"".join(name.encode("latin-1").ljust(20, b"\0") for name in ("Bo", "Zoé"))
    (tmp_path / "WTHOR.JOU").write_bytes(bytes(16) + names)
    first, illegal, third, end = each(tmp_path, "WTH_2023.wtb", data)
    assert (first.black, first.white, first.result) == ("Zoé", "Bo", "64-0")
    assert (first.source, first.record.transcript()) == ("tournament 0, 2023", WIPEOUT)
    assert "WTH_2023.wtb#2" in str(illegal)
    assert third.white == "player 7"
    assert end.cause == "it breaks off after 3 of 4 games"
    for other in (b"", b"kind: reversi\nmoves: f5\n"):
        assert "no WTHOR file" in each(tmp_path, "other.wtb", other)[0].cause


def test_transcripts(tmp_path):
    text = f"# club night\n{WIPEOUT.upper()} 64-0\n\nf5 f5\n1. f5 d6\n2. c3 d3  +4 # agreed\n"
    first, illegal, last = each(tmp_path, "games.txt", text)
    assert (first.record.transcript(), first.result) == (WIPEOUT, "64-0")
    assert illegal.line == 4
    assert (last.record.transcript(), last.result) == ("f5d6c3d3", "+4")
