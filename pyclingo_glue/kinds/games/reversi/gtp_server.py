"""One of our players, for other people's referees and boards, over the Go Text Protocol."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator

from pyclingo_glue import __version__
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.games.game import Game, rules_of
from pyclingo_glue.kinds.games.notation import parse_move
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.players import hire
from pyclingo_glue.kinds.games.reversi.puzzle import SIZES, Reversi
from pyclingo_glue.kinds.games.search import PASS

_COLOURS = {"b": 0, "black": 0, "w": 1, "white": 1}


class GtpServer:
    """Passes may be sent or left out. A command raises `InputError` to answer with `?`."""

    def __init__(self, player: str, seed: int = 0) -> None:
        self.description, self.seed, self.size = player, seed, 8
        self.player = hire(player, self.size, seed)
        self.clear_board()
        self.commands: dict[str, Callable[..., str | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: "pyclingo-glue",
            "version": lambda: __version__,
            "known_command": lambda name: str(name in self.commands).lower(),
            "list_commands": lambda: "\n".join(self.commands),
            "quit": lambda: None,
            "boardsize": self.boardsize,
            "clear_board": self.clear_board,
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
            number, *words = re.split(r"\s+", re.sub(r"^\s*(\d*)\s*", r"\1 ", line.split("#")[0]))
            if not (words := [word.casefold() for word in words if word]):
                continue
            try:
                yield f"={number} {self._obey(*words) or ''}\n"
            except InputError as error:
                yield f"?{number} {error}\n"
            if words == ["quit"]:
                return

    def _obey(self, name: str, *arguments: str) -> str | None:
        if name not in self.commands:
            raise InputError("unknown command")
        if len(arguments) != len(inspect.signature(self.commands[name]).parameters):
            raise InputError("syntax error")
        return self.commands[name](*arguments)

    @property
    def record(self) -> Record:
        return self.history[-1]

    def boardsize(self, size: str) -> None:
        if size not in map(str, SIZES):
            raise InputError("unacceptable size")
        if int(size) != self.size:
            self.player.close()
            self.size, self.player = int(size), hire(self.description, int(size), self.seed)
        self.clear_board()

    def clear_board(self) -> None:
        self.game: Game = rules_of("reversi", self.size)
        self.history = [Reversi(size=self.size).record]

    def play(self, colour: str, square: str) -> None:
        record, move = self._turn_of(colour), parse_move(square, self.size)
        legal = self.game.moves(record.position)
        if move not in (legal or [PASS]):
            raise InputError("illegal move")
        self.history.append(record.then(self.game, move) if legal else record)

    def reg_genmove(self, colour: str) -> str:
        record = self._turn_of(colour)
        legal = self.game.moves(record.position)
        move = self.player.move(record, legal) if any(legal) else PASS
        return record.names([move])[0].upper() if move else "pass"

    def genmove(self, colour: str) -> str:
        square = self.reg_genmove(colour)
        self.play(colour, square)
        return square

    def undo(self) -> None:
        if len(self.history) == 1:
            raise InputError("cannot undo")
        self.history.pop()

    def final_score(self) -> str:
        if self.game.moves(self.record.position):
            raise InputError("cannot score")
        lead = self.game.score(self.record.position) * (-1) ** self.record.side
        return f"{'B' if lead > 0 else 'W'}+{abs(lead)}" if lead else "0"

    def _turn_of(self, colour: str) -> Record:
        """The game with that colour to move, after a pass that was left out."""
        if colour not in _COLOURS:
            raise InputError("syntax error")
        legal = self.game.moves(self.record.position)
        if _COLOURS[colour] == self.record.side or not legal:
            return self.record
        if legal != [PASS]:
            raise InputError(f"illegal move: it is {Reversi.sides[self.record.side]}'s turn")
        return self.record.then(self.game, PASS)
