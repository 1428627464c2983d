"""Another program as a player, over the Go Text Protocol."""

import os
import re
import select
import shlex
import signal
import subprocess
import time
from contextlib import suppress

import psutil

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.kinds.games.notation import parse_move
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.players import Forfeit, Player, Resignation
from pyclingo_glue.kinds.games.reversi.puzzle import Reversi
from pyclingo_glue.kinds.games.search import PASS

LONGEST_REPLY = 1 << 16
_REPLY = re.compile(r"^([=?])\d*(.*?)\n\n", re.MULTILINE | re.DOTALL)


class GtpPlayer(Player):
    """After a forfeit, the program is started afresh for the next game."""

    def __init__(self, command: str, size: int, patience: float) -> None:
        self.command, self.size, self.patience = command, size, patience
        self.process: subprocess.Popen[bytes] | None = self._start()
        self.told: tuple[int, ...] | None = None  # the moves on its board, once it is set up

    def move(self, record: Record, legal: list[int]) -> int:
        try:
            if self.told is None or record.moves[: len(self.told)] != self.told:
                self._ask(f"boardsize {self.size}")
                self._ask("clear_board")
                self.told = ()
            start = self._cpu()
            for ply, move in enumerate(record.moves[len(self.told) :], len(self.told)):
                # Some engines need to hear of a pass, and others refuse it.
                [name] = record.names([move])
                self._ask(f"play {Reversi.sides[ply % 2]} {name}", may_refuse=move == PASS)
            answer = self._ask(f"genmove {Reversi.sides[record.side]}")
            self.cpu_seconds += max(self._cpu() - start, 0)
            if answer.casefold() == "resign":
                self.told = None
                raise Resignation
            move = parse_move(answer, self.size)
        except (Forfeit, InputError) as error:
            self.close()
            raise Forfeit(error) from None
        self.told = (*record.moves, move)
        return move

    def close(self) -> None:
        if self.process:
            with suppress(OSError), self.process:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process = self.told = None

    def _start(self) -> "subprocess.Popen[bytes]":
        try:
            words, pipe = shlex.split(self.command) or [""], subprocess.PIPE
            return subprocess.Popen(
                words,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )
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
        while not (reply := _REPLY.search(heard)):
            seconds = deadline - time.monotonic()
            if seconds <= 0 or not select.select([process.stdout], [], [], seconds)[0]:
                raise Forfeit(f"no answer to `{command}` within {self.patience:g} s")
            if not (data := process.stdout.read(LONGEST_REPLY)):
                raise Forfeit(f"it ended at `{command}`")
            heard = heard[-LONGEST_REPLY:] + data.decode(errors="replace").replace("\r", "")
        if reply[1] == "?" and not may_refuse:
            raise Forfeit(f"it refused `{command}`: {reply[2].strip()[:80]}")
        return reply[2].strip()

    def _cpu(self) -> float:
        with suppress(psutil.Error):
            if self.process:
                parent = psutil.Process(self.process.pid)
                return sum(sum(each.cpu_times()[:4]) for each in [parent, *parent.children(True)])
        return 0.0
