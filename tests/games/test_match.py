import json
import math
import shlex
import sys

import pytest
from click.testing import CliRunner

import pyclingo_glue as glue
from pyclingo_glue.play import commands
from pyclingo_glue.play.gtp_server import GtpServer
from pyclingo_glue.play.player_names import player_named

FAULTY = """
import sys, time
for line in sys.stdin:
    if line.startswith("genmove white"):
        {fault}
    print("= " + ("resign" if line.startswith("genmove") else "") + "\\n", flush=True)
"""


def match(tmp_path, *arguments):
    words = [*arguments, "--json", "--out", str(tmp_path / "games.yaml")]
    result = CliRunner().invoke(commands.match, words, catch_exceptions=False)
    return json.loads(result.stdout), glue.load_all(tmp_path / "games.yaml")


def test_openings_are_paired_and_games_are_whole(tmp_path):
    figures, games = match(tmp_path, "engine:depth=3", "squares", "--games", "10")
    assert figures["score"] >= 0.8
    assert figures["forfeits"] == 0
    assert figures["elo_interval"][0] > -100
    assert all(not game.record.legal for game in games)
    openings = [game.moves[:12] for game in games]
    assert openings[::2] == openings[1::2]
    assert len(set(openings)) == 5
    assert games[1].source.startswith("black squares, white engine")


def test_equal_players_share_the_points(tmp_path):
    (tmp_path / "book.txt").write_text("# two openings\nF5D6\n\nf5 f6\n")
    book = ["--openings", str(tmp_path / "book.txt")]
    figures, games = match(tmp_path, "squares", "squares", "--games", "4", *book)
    assert (figures["score"], figures["elo"]) == (0.5, 0)
    assert {game.moves[:4] for game in games} == {"f5d6", "f5f6"}


def test_squares_takes_the_best_square_then_most_flips():
    def choice(*rows):
        puzzle = glue.Reversi(board=[*rows, *["-" * 8] * (8 - len(rows))], to_move="black")
        return puzzle.record.names(player_named("squares").play(puzzle.record).moves)

    assert choice("-OXOOO--") == ["a1"]
    assert choice("-OXXXOO-") == ["h1"]


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("print('= A1\\n', flush=True); continue", "illegal"),
        ("print('= what\\n', flush=True); continue", "not a square"),
        ("sys.exit()", "it ended"),
        ("time.sleep(60)", "no answer"),
    ],
)
def test_a_fault_forfeits_that_game_only(tmp_path, fault, verdict):
    (tmp_path / "faulty.py").write_text(FAULTY.format(fault=fault))
    player = f"gtp:{shlex.join([sys.executable, str(tmp_path / 'faulty.py')])}"
    (tmp_path / "book.txt").write_text("f5d6")
    options = ["--games", "2", "--time-limit", "1.5", "--openings", str(tmp_path / "book.txt")]
    figures, games = match(tmp_path, "squares", player, *options)
    assert (figures["score"], figures["forfeits"]) == (1, 1)
    assert verdict in games[0].source
    assert games[1].source.endswith("black resigns")


def test_our_gtp_engine_plays_through_the_referee(tmp_path):
    ours = f"gtp:{shlex.quote(sys.executable)} -m pyclingo_glue reversi gtp squares"
    _, direct = match(tmp_path, "squares", "random", "--games", "6")
    figures, games = match(tmp_path, ours, "random", "--games", "6")
    assert figures["forfeits"] == 0
    assert [game.moves for game in games] == [game.moves for game in direct]
    assert any(0 in game.record.moves for game in games)


def test_gtp_commands():
    def ask(*lines):
        return [reply.strip() for reply in server.replies(lines)]

    server = GtpServer("squares")
    assert ask("7 protocol_version", "# note", "", "dance", "boardsize 9", "undo", "play b") == [
        "=7 2",
        "? unknown command",
        "? unacceptable size",
        "? cannot undo",
        "? syntax error",
    ]
    moves = ["f5", "f6", "d3", "g5", "h5", "h4", "f7", "h6"]
    assert set(ask(*(f"play {'BW'[ply % 2]} {move}" for ply, move in enumerate(moves)))) == {"="}
    assert ask("play black a1", "reg_genmove black", "play white C5", "undo", "genmove b") == [
        "? illegal move",
        "= pass",
        "=",
        "=",
        "= pass",
    ]
    moves = ["f5", "f4", "c3", "c6", "c5", "d6", "f3", "c4", "c7"]
    ask("clear_board", *(f"play {'bw'[ply % 2]} {move}" for ply, move in enumerate(moves)))
    assert ask("final_score", "genmove w", "quit", "name") == ["= B+64", "= pass", "="]


def test_bad_lines_get_a_message():
    noise = b"\xff\xfe\n\x1b[2J\0\n" + b"9" * 5000 + b"\n12\nplay b \xc2\xb2\n\xef\xbb\xbf"
    said = CliRunner().invoke(commands.gtp, ["random"], noise + b"name", catch_exceptions=False)
    assert [reply[0] for reply in said.output.strip().split("\n\n")] == [*"?????="]
    shown = CliRunner().invoke(commands.play, ["random"], noise + b"d3", catch_exceptions=False)
    assert shown.output.count("is not a square") == 5
    assert "\x1b" not in shown.output
    assert "--moves: d3" in shown.output


@pytest.mark.parametrize(
    "reply", ["'= resign\\n'", "'? \\0\\x1b\\n'", "'=\\n' * 99999", "'= a1\\n'"]
)
def test_a_faulty_engine_behind_our_own_commands(tmp_path, reply):
    (tmp_path / "faulty.py").write_text(FAULTY.format(fault=f"print({reply}); sys.exit()"))
    player = f"gtp:{shlex.join([sys.executable, str(tmp_path / 'faulty.py')])}"
    said = CliRunner().invoke(
        commands.gtp, [player], "play b d3\ngenmove w", catch_exceptions=False
    )
    assert said.output.startswith("= \n\n? ")
    shown = CliRunner().invoke(commands.play, [player], "d3", catch_exceptions=False)
    assert "Your opponent gives up" in shown.output
    assert match(tmp_path, "random", player, "--games", "1")[0]["wins"] == 1


def test_play():
    typed = "undo\na1\nf5\nundo\nhint\nd3\nquit\n"
    shown = CliRunner().invoke(commands.play, ["squares"], typed, catch_exceptions=False).output
    for part in ("no move to take back", "a1, is illegal", "White plays", "Try ", "--moves: d3"):
        assert part in shown
    last = ["squares", "--moves", "f5f4c3c6c5d6f3c4"]
    assert "You win by 64." in CliRunner().invoke(commands.play, last, "c7\n").output


@pytest.mark.parametrize(
    "player", ["engin", "engine:deep=3", "engine:depth=x", "gtp:", "gtp:no-such"]
)
def test_bad_players(player):
    with pytest.raises(glue.InputError):
        player_named(player)


def test_gtp_games_and_clocks():
    server = GtpServer("random")

    def ask(line):
        return next(server.replies([line])).strip()

    assert ask("list_games") == "= Othello"
    assert (ask("set_game Othello"), ask("set_game Go")) == ("=", "? unsupported game")
    assert ask("time_settings 60 x 0") == ask("time_left b -1 0") == "? syntax error"
    for command, least, most in [
        ("time_settings 60 0 0", 1, 3),
        ("time_left b 5 0", 0.1, 0.3),
        ("time_left b 10 2", 3, 5),
        ("time_settings 0 30 10", 2, 3),
        ("time_settings 0 1 0", math.inf, math.inf),
    ]:
        assert ask(command) == "="
        ask("reg_genmove b")
        assert least <= server.player.allowance <= most
