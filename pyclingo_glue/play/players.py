"""What a player is, and the one that searches."""

import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import Field

from pyclingo_glue.core.console import warn
from pyclingo_glue.core.errors import LimitReached
from pyclingo_glue.core.schema import Model
from pyclingo_glue.engines.games.engine import Engine, Finding
from pyclingo_glue.engines.games.loading import COMPILING, compiled
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi import Reversi

DEFAULT_SECONDS = 0.2
LAST_START = 0.5  # with more of the time gone, the next depth would hardly be finished


class Forfeit(Exception):
    """A player crashed, hung or broke the rules."""


class Resignation(Forfeit):
    """A player gave the game up."""


class Player:
    def __init__(self, choose: Callable[[Record], int]) -> None:
        self.choose, self.cpu_seconds = choose, 0.0

    def play(self, record: Record) -> Record:
        """The game after its move, which it chooses on its own clock, unless it is forced."""
        if len(legal := record.legal) == 1:
            return record.then(*legal)
        start = self._clock()
        move = self.choose(record)
        self.cpu_seconds += max(self._clock() - start, 0)
        return record.then(move)

    def _clock(self) -> float:
        return time.process_time()

    def close(self) -> None:
        """Let go of what it holds."""


class EngineSettings(Model):
    depth: int | None = Field(None, ge=1, le=60)
    time: float | None = Field(None, gt=0, le=1e6)
    threads: int = Field(1, ge=1, le=64)


class EnginePlayer(Player):
    def __init__(self, size: int, settings: EngineSettings) -> None:
        super().__init__(lambda record: self.think(record).move or PASS)
        self.depth = settings.depth
        self.seconds = settings.time or (float("inf") if settings.depth else DEFAULT_SECONDS)
        table_bits = 15 if self.seconds < 0.05 else min((self.depth or 60) + 6, 20)
        functions = compiled(Reversi(size=size).search_program(), lambda: warn(COMPILING))
        self.engine = Engine(functions, threads=settings.threads, table_bits=table_bits)

    def think(self, record: Record) -> Finding:
        start = time.monotonic()
        self.engine.seconds_left = lambda: start + self.seconds - time.monotonic()
        if self.depth:  # a fixed depth plays the same move whatever came before
            self.engine.forget()
        with suppress(LimitReached):  # never the first, quick depth
            for finding in self.engine.deepen(record.position, self.depth):
                best = finding
                if time.monotonic() - start > LAST_START * self.seconds:
                    break
        return best
