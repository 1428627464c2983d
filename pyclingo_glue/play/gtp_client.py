"""Another program as a player, over the Go Text Protocol."""

import os
import re
import select
import shlex
import signal
import time
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

import psutil

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.puzzle import Reversi
from pyclingo_glue.play.players import Forfeit, Player, Resignation

LONGEST_REPLY = 1 << 16
_REPLY = re.compile(r"^([=?])\d*(.*?)(\n\n|\Z)", re.MULTILINE | re.DOTALL)


class GtpPlayer(Player):
    """After a forfeit, the program is started afresh for the next game."""

    def __init__(self, command: str, patience: float) -> None:
        super().__init__(self._genmove)
        self.command, self.patience = command, patience
        self.process: Popen[bytes] | None = self._start()
        self.told: tuple[int, ...] | None = None  # the moves on its board, once it is set up

    def play(self, record: Record) -> Record:
        try:
            if self.told is None or record.moves[: len(self.told)] != self.told:
                self._ask(f"boardsize {record.grid.rows}")
                self._ask("clear_board")
                self.told = ()
            return super().play(record)
        except (Forfeit, InputError) as fault:
            self.close()
            raise fault if isinstance(fault, Forfeit) else Forfeit(fault) from None

    def close(self) -> None:
        if self.process:
            with suppress(OSError), self.process:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process = self.told = None

    def _genmove(self, record: Record) -> int:
        for ply, move in [*enumerate(record.moves)][len(self.told or ()) :]:
            # Some engines need to hear of a pass, and others refuse it.
            self._ask(f"play {Reversi.sides[ply % 2]} {record.name(move)}", may_refuse=move == PASS)
        answer = self._ask(f"genmove {Reversi.sides[record.side]}")
        if answer.casefold() == "resign":
            raise Resignation("it resigns")
        self.told = (*record.moves, record.parse_move(answer))
        return self.told[-1]

    def _start(self) -> "Popen[bytes]":
        try:
            words = shlex.split(self.command) or [""]
            return Popen(words, 0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, process_group=0)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise InputError(f"cannot start {self.command!r}: {cause}") from None

    def _ask(self, command: str, may_refuse: bool = False) -> str:
        process = self.process = self.process or self._start()
        assert process.stdin
        assert process.stdout
        deadline, heard = time.monotonic() + self.patience, ""
        with suppress(BrokenPipeError):  # then its output has ended too
            process.stdin.write(f"{command}\n".encode())
        while not ((reply := _REPLY.search(heard)) and reply[3]):
            seconds = deadline - time.monotonic()
            if seconds <= 0 or not select.select([process.stdout], [], [], seconds)[0]:
                raise Forfeit(f"no answer to `{command}` within {self.patience:g} s")
            if not (data := process.stdout.read(LONGEST_REPLY)):
                raise Forfeit(f"it ended at `{command}`")
            heard = heard[-LONGEST_REPLY:] + data.decode(errors="replace").replace("\r", "")
        if reply[1] == "?" and not may_refuse:
            raise Forfeit(f"it refused `{command}`: {reply[2].strip()[:80]!r}")
        return reply[2].strip()

    def _clock(self) -> float:
        with suppress(psutil.Error):
            if self.process:
                parent = psutil.Process(self.process.pid)
                return sum(sum(each.cpu_times()[:4]) for each in [parent, *parent.children(True)])
        return 0.0
