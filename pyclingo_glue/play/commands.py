"""`reversi match`, `reversi gtp` and `reversi play`."""

import itertools
import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import click

from pyclingo_glue.core.console import FILE, json_option, progress, say, warn
from pyclingo_glue.core.files import Source, refuse_overwriting, write_whole
from pyclingo_glue.kinds.games.reversi.puzzle import SIZES, Reversi
from pyclingo_glue.play import referee
from pyclingo_glue.play.gtp_server import GtpServer
from pyclingo_glue.play.player_names import player_named

size_option = click.option("--size", type=click.Choice(SIZES), default=8, help="Rows. Default: 8.")
seed_option = click.option("--seed", default=0, metavar="N", help="For whatever is random.")


@click.command()
@click.argument("names", metavar="A B", nargs=2)
@click.option("--games", type=click.IntRange(1), default=20, metavar="N", help="Default: 20.")
@click.option("--openings", metavar="FILE", help="A transcript on each line. Default: random ones.")
@click.option("--out", type=FILE, help="For the transcripts. Default: a new match-N.yaml.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 1_000_000, min_open=True),
    default=30,
    metavar="SECONDS",
    help="A GTP engine that is silent for this long forfeits the game. Default: 30.",
)
@size_option
@seed_option
@json_option
def match(
    names: tuple[str, str],
    games: int,
    openings: str | None,
    out: Path | None,
    time_limit: float,
    size: int,
    seed: int,
    as_json: bool,
) -> None:
    """Referee a match between two players.

    A player is random, squares, engine, engine:depth=6, engine:time=0.1 or gtp:COMMAND.

    \b
    pyclingo-glue reversi match engine:depth=4 squares --games 10
    """
    refuse_overwriting([openings], out)
    book = referee.random_openings(size, seed)
    if openings:
        book = referee.listed_openings(Source.read(openings), size, seed)
    starts = list(itertools.islice(book, (games + 1) // 2))
    unused = (Path(f"match-{number}.yaml") for number in itertools.count(1))
    path = out or next(path for path in unused if not path.exists())

    outcomes: list[referee.Outcome] = []
    with ExitStack() as stack:
        players = [
            stack.enter_context(closing(player_named(name, size, seed + seat, time_limit)))
            for seat, name in enumerate(names)
        ]
        stack.callback(_save, path, outcomes, names)  # after Ctrl-C too
        with progress("games", games) as advance:
            for number in range(games):
                outcomes.append(referee.referee(players, starts[number // 2], number % 2))
                if outcomes[-1].is_forfeit:
                    warn(f"game {number + 1}: {outcomes[-1].verdict}")
                if number == 0:  # a file that cannot be written should not cost a whole match
                    _save(path, outcomes, names)
                advance()
    figures = {"players": names, **referee.summary(outcomes, players), "transcripts": str(path)}
    say(json.dumps(figures) if as_json else referee.summary_text(figures))


def _save(path: Path, outcomes: list[referee.Outcome], names: tuple[str, str]) -> None:
    if games := [game.to_yaml(f"game {number}", names) for number, game in enumerate(outcomes, 1)]:
        write_whole(path, "---\n".join(games))


def _typed() -> Iterator[str]:
    for line in sys.stdin.buffer if sys.stdin else ():
        yield line.decode("utf-8-sig", "replace")


@click.command()
@click.argument("player", default="engine")
@seed_option
def gtp(player: str, seed: int) -> None:
    """Be an engine for other programs, over the Go Text Protocol.

    PLAYER is any player of `match`. Default: engine.
    """
    with closing(GtpServer(player, seed)) as server:
        for reply in server.replies(_typed()):
            say(reply)


@click.command()
@click.argument("opponent", default="engine:depth=4")
@click.option(
    "--colour",
    "--color",
    type=click.Choice(Reversi.sides, False),
    default="black",
    metavar="SIDE",
    help="Yours: black (default) or white.",
)
@click.option("--moves", default="", metavar="f5d6…", help="Take up a game after these moves.")
@size_option
@seed_option
def play(opponent: str, colour: str, moves: str, size: int, seed: int) -> None:
    """Play in the terminal, with hints and undo.

    OPPONENT is any player of `match`. Default: engine:depth=4.
    """
    from pyclingo_glue.play.terminal import TerminalGame

    record = Reversi(size=size, moves=moves).record
    with closing(player_named(opponent, size, seed)) as player:
        TerminalGame(record, Reversi.sides.index(colour), player, _typed()).play()


COMMANDS = {"reversi": [match, gtp, play]}
