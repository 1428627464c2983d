"""What a player is, and the one that searches."""

import math
import time
from collections.abc import Callable

from pydantic import Field

from pyclingo_glue.core.console import warn
from pyclingo_glue.core.encodings import BUNDLED
from pyclingo_glue.core.errors import LimitReached
from pyclingo_glue.core.files import Source
from pyclingo_glue.core.kernel import lift
from pyclingo_glue.core.schema import Model
from pyclingo_glue.engines.games.book import Book
from pyclingo_glue.engines.games.engine import CAUTIONS, Engine, Finding, selectivity_for
from pyclingo_glue.engines.games.loading import COMPILING, compiled
from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.record import Record
from pyclingo_glue.kinds.games.reversi.puzzle import USUAL_SIZE, Reversi

BOOK = "reversi/openings.book"
DEFAULT_SECONDS = 0.2
BLITZ_SECONDS = 0.05  # in so little time, a small table is the faster one
LAST_START = 0.6  # with more of the time gone, the next depth would hardly be finished


class Forfeit(Exception):
    """A player crashed, hung or broke the rules."""


class Resignation(Forfeit):
    """A player gave the game up."""


class Player:
    def __init__(self, choose: Callable[[Record], int]) -> None:
        self.choose, self.cpu_seconds = choose, 0.0
        self.allowance = math.inf
        """The seconds that a clock leaves it for the next move."""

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
    """With a `depth`, there is no selectivity and no book unless they are asked for."""

    depth: int | None = Field(None, ge=1, le=60)
    time: float | None = Field(None, gt=0, le=1e6)
    threads: int = Field(1, ge=1, le=64)
    selectivity: int | None = Field(None, ge=0, lt=len(CAUTIONS))
    book: bool | None = None


class EnginePlayer(Player):
    def __init__(self, size: int, settings: EngineSettings) -> None:
        super().__init__(self._choose)
        self.depth = settings.depth
        self.seconds = settings.time or math.inf
        self.selectivity = selectivity_for(settings.selectivity, settings.depth)
        start = Reversi(size=size)
        is_blitz = self.seconds < BLITZ_SECONDS
        self.engine = Engine(
            compiled(start.search_program(), lambda: warn(COMPILING)),
            threads=settings.threads,
            table_bits=15 if is_blitz else min((self.depth or 60) + 6, 20),
            patterns=start.pattern_tables(),
        )
        wants_book = not settings.depth if settings.book is None else settings.book
        fits_book = size == USUAL_SIZE and start.rulebook().is_stock
        self.book = book_of(start) if wants_book and fits_book else None

    def _choose(self, record: Record) -> int:
        listed = self.book.move(record.position) if self.book else None
        return listed or self.think(record).move or PASS

    def think(self, record: Record) -> Finding:
        seconds, start = min(self.seconds, self.allowance), time.monotonic()
        if math.isinf(seconds) and not self.depth:
            seconds = DEFAULT_SECONDS
        self.engine.seconds_left = lambda: start + seconds - time.monotonic()
        if self.depth:  # a fixed depth plays the same move whatever came before
            self.engine.forget()
        try:
            for finding in self.engine.deepen(record.position, self.depth, self.selectivity):
                best = finding
                if time.monotonic() - start > LAST_START * seconds:
                    break
        except LimitReached:  # never the first, quick depth
            if best.move != PASS:
                return best._replace(move=self.engine.leader() or best.move)
        return best


def book_of(start: Reversi, text: str | None = None) -> Book:
    """The bundled book, or one of that text."""
    rules = start.encodings.text("games/grid.lp", "games/motions.lp")
    motions = lift(f"size({USUAL_SIZE}). {rules}")
    images = ((name, cell.number, to.number) for name, cell, to in motions.facts("image", 3))
    return Book(images, Source.read(BUNDLED / BOOK).text() if text is None else text)
