"""One of our players, for other people's referees and boards, over the Go Text Protocol."""

import dataclasses
import inspect
import re
import time
from collections.abc import Callable, Iterable, Iterator

from pyclingo_glue import __version__
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.puzzle import SIZES, Reversi
from pyclingo_glue.play.clock import Clock
from pyclingo_glue.play.player_names import player_named
from pyclingo_glue.play.players import Forfeit

_COLOURS = {"b": 0, "black": 0, "w": 1, "white": 1}
_GAMES = ("Othello", "Reversi")  # two names of one game; a board would list both


class GtpServer:
    """Passes may be sent or left out. A command raises `InputError` to answer with `?`."""

    def __init__(self, player: str, seed: int = 0) -> None:
        self.description, self.seed = player, seed
        self.player, self.history = player_named(player, seed=seed), [Reversi().record]
        self.full_clock = Clock()
        self.clocks = [Clock(), Clock()]
        self.commands: dict[str, Callable[..., str | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: "pyclingo-glue",
            "version": lambda: __version__,
            "known_command": lambda name: str(name in self.commands).lower(),
            "list_commands": lambda: "\n".join(self.commands),
            "quit": lambda: None,
            "list_games": lambda: _GAMES[0],
            "set_game": self.set_game,
            "time_settings": self.time_settings,
            "time_left": self.time_left,
            "boardsize": self.boardsize,
            "clear_board": lambda: self.boardsize(str(self.record.grid.rows)),
            "komi": lambda _: None,
            "play": self.play,
            "genmove": self.genmove,
            "reg_genmove": self.reg_genmove,
            "undo": self.undo,
            "showboard": lambda: f"\n{self.record.text()}",
            "final_score": self.final_score,
        }

    def replies(self, lines: Iterable[str]) -> Iterator[str]:
        for line in lines:
            if not (words := line.partition("#")[0].casefold().split()):
                continue
            number = words.pop(0) if words[0].isdecimal() else ""
            try:
                yield f"={number} {self._obey(*words) or ''}\n"
            except (InputError, Forfeit) as error:
                yield f"?{number} {error}\n"
            if words == ["quit"]:
                return

    def close(self) -> None:
        self.player.close()

    def _obey(self, name: str = "", *arguments: str) -> str | None:
        if name not in self.commands:
            raise InputError("unknown command")
        if len(arguments) != len(inspect.signature(self.commands[name]).parameters):
            raise InputError("syntax error")
        return self.commands[name](*arguments)

    @property
    def record(self) -> Record:
        return self.history[-1]

    def set_game(self, name: str) -> None:
        if name.capitalize() not in _GAMES:
            raise InputError("unsupported game")

    def time_settings(self, main: str, period: str, period_moves: str) -> None:
        clock = Clock(_number(main), 0, _number(period), int(_number(period_moves)))
        is_unlimited = clock.period and not clock.period_moves  # as the protocol has it
        self.full_clock = Clock() if is_unlimited else clock
        self._wind_clocks()

    def time_left(self, colour: str, seconds: str, moves: str) -> None:
        clock = self.clocks[_side(colour)]
        clock.seconds, clock.moves = _number(seconds), int(_number(moves))

    def _wind_clocks(self) -> None:
        self.clocks = [dataclasses.replace(self.full_clock) for _ in Reversi.sides]

    def boardsize(self, size: str) -> None:
        if size not in map(str, SIZES):
            raise InputError("unacceptable size")
        if int(size) != self.record.grid.rows:
            self.player.close()
            self.player = player_named(self.description, int(size), self.seed)
        self.history = [Reversi(size=int(size)).record]
        self._wind_clocks()

    def play(self, colour: str, square: str) -> None:
        record, move = self._turn_of(colour), self.record.parse_move(square)
        if move not in (record.legal or [PASS]):
            raise InputError("illegal move")
        self.history.append(record.then(move) if record.legal else record)

    def reg_genmove(self, colour: str) -> str:
        record = self._turn_of(colour)
        self.player.allowance = self.clocks[_side(colour)].allowance(
            record.game.empties(record.position)
        )
        move = self.player.play(record).moves[-1] if record.legal else PASS
        return record.name(move).upper() if move else "pass"

    def genmove(self, colour: str) -> str:
        start = time.monotonic()
        square = self.reg_genmove(colour)
        self.clocks[_side(colour)].charge(time.monotonic() - start)
        self.play(colour, square)
        return square

    def undo(self) -> None:
        if len(self.history) == 1:
            raise InputError("cannot undo")
        self.history.pop()

    def final_score(self) -> str:
        if self.record.legal:
            raise InputError("cannot score")
        lead = self.record.score(0)
        return f"{'B' if lead > 0 else 'W'}+{abs(lead)}" if lead else "0"

    def _turn_of(self, colour: str) -> Record:
        """The game with that colour to move, after a pass that was left out."""
        if _side(colour) == self.record.side or not self.record.legal:
            return self.record
        if self.record.legal != [PASS]:
            raise InputError(f"illegal move: it is {Reversi.sides[self.record.side]}'s turn")
        return self.record.then(PASS)


def _side(colour: str) -> int:
    if colour not in _COLOURS:
        raise InputError("syntax error")
    return _COLOURS[colour]


def _number(word: str) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?", word):
        raise InputError("syntax error")
    return float(word)
