"""Who can sit at the board: `random`, `squares`, `engine:…` and `gtp:COMMAND`."""

import random
import time
from contextlib import suppress

from pydantic import Field

from pyclingo_glue.core.console import warn
from pyclingo_glue.core.errors import InputError, LimitReached, suggestion
from pyclingo_glue.core.kernel import function, lift
from pyclingo_glue.core.rules import encoding_text
from pyclingo_glue.core.schema import Model
from pyclingo_glue.kinds.games.engine import Engine, Finding
from pyclingo_glue.kinds.games.engines import COMPILING, compiled
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.signatures import engine_signatures

DEFAULT_SECONDS = 0.2
LAST_START = 0.5  # with more of the time gone, the next depth would hardly be finished


class Forfeit(Exception):
    """A player crashed, hung or broke the protocol."""


class Resignation(Exception):
    """A player gave the game up."""


class Player:
    """Is asked only when there is a move to make, never for a pass."""

    cpu_seconds = 0.0

    def move(self, record: Record, legal: list[int]) -> int:
        """Choose, on the player's own clock."""
        start = time.process_time()
        move = legal[0] if len(legal) == 1 else self._choose(record, legal)
        self.cpu_seconds += time.process_time() - start
        return move

    def _choose(self, record: Record, legal: list[int]) -> int:
        raise NotImplementedError

    def close(self) -> None:
        """Let go of what it holds."""


class RandomPlayer(Player):
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def _choose(self, record: Record, legal: list[int]) -> int:
        return self.random.choice(legal)


class SquaresPlayer(Player):
    def __init__(self, size: int) -> None:
        kernel = lift(encoding_text("reversi/baseline.lp"), n=size)
        self.worth = function(kernel, engine_signatures(kernel)["order"])

    def _choose(self, record: Record, legal: list[int]) -> int:
        return max(legal, key=lambda move: self.worth(*record.position, move))


class EngineSettings(Model):
    depth: int | None = Field(None, ge=1, le=60)
    time: float | None = Field(None, gt=0, le=1e6)
    threads: int = Field(1, ge=1, le=64)


class EnginePlayer(Player):
    def __init__(self, size: int, settings: EngineSettings) -> None:
        functions = compiled(encoding_text("reversi/engine.lp"), size, lambda: warn(COMPILING))
        self.depth = settings.depth
        self.seconds = settings.time or (float("inf") if settings.depth else DEFAULT_SECONDS)
        table_bits = 15 if self.seconds < 0.05 else min((self.depth or 60) + 6, 20)
        self.engine = Engine(functions, threads=settings.threads, table_bits=table_bits)

    def think(self, record: Record) -> Finding:
        start = time.monotonic()
        self.engine.deadline = start + self.seconds
        if self.depth:  # a fixed depth plays the same move whatever came before
            self.engine.forget()
        findings = self.engine.deepen(record.position, self.depth)
        best = next(findings)
        with suppress(LimitReached, StopIteration):
            while time.monotonic() - start < LAST_START * self.seconds:
                best = next(findings)
        return best

    def _choose(self, record: Record, legal: list[int]) -> int:
        return self.think(record).move or legal[0]


def hire(description: str, size: int = 8, seed: int = 0, patience: float = 60) -> Player:
    """`patience` is how many seconds a GTP engine may take over one command."""
    name, _, details = description.partition(":")
    name = name.strip().casefold()
    if name == "gtp":
        from pyclingo_glue.kinds.games.reversi.gtp_client import GtpPlayer

        return GtpPlayer(details, size, patience)
    if name == "engine":
        pairs = [pair.replace(" ", "").partition("=") for pair in details.split(",") if pair]
        try:
            return EnginePlayer(size, EngineSettings(**{key: value for key, _, value in pairs}))
        except InputError as error:
            raise InputError(f"{description}: {error.cause}") from None
    if name in ("random", "squares") and not details:
        return RandomPlayer(seed) if name == "random" else SquaresPlayer(size)
    known = ["random", "squares", "engine", "engine:depth=6", "engine:time=0.1", "gtp:COMMAND"]
    raise InputError(f"there is no player {description!r}; {suggestion(description, known)}")
