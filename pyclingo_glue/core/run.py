"""A job as the worker sees it: its options, its clock, and clingo."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import clingo
import clorm

from pyclingo_glue.core.errors import TIME_LIMIT, InputError, LimitReached, Undecided
from pyclingo_glue.core.models import Decoder
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program

UNTIMED = ("startup_seconds", "check_seconds")
"""The figures of CPU time that are not the solver's own, and that the CPU clock leaves out."""


class Run:
    """Handed to every task. A task may ignore the deadline: it is then killed soon after."""

    def __init__(self, options: Options, send: Callable[[str, Any], None]) -> None:
        self.options = options
        self.stats: dict[str, float] = {"ground_seconds": 0.0, "solve_seconds": 0.0}
        self.started = self.now()
        self._send = send

    def now(self) -> float:
        """Seconds on the clock that the time limit is about. Only differences have a meaning."""
        if self.options.clock == "wall":
            return time.monotonic()
        return time.process_time() - sum(self.stats.get(name, 0) for name in UNTIMED)

    def remaining(self) -> float:
        """Seconds until the time limit; infinite without one."""
        return (self.options.time_limit or math.inf) - (self.now() - self.started)

    def check_time(self) -> None:
        if self.remaining() <= 0:
            raise LimitReached(TIME_LIMIT)

    def offer(self, best: object) -> None:
        """Hand over the best answer so far, which stands if a limit or Ctrl-C ends the job."""
        self._send("best", (best, self.stats))

    def note(self, message: str) -> None:
        """Tell the user something at once, such as that a wait is due to compiling."""
        self._send("note", message)

    def progress(self, done: int, total: int) -> None:
        """Say how many of a long job's equal parts are done."""
        self._send("progress", (done, total))

    def add(self, name: str, amount: float) -> None:
        self.stats[name] = self.stats.get(name, 0) + amount
        if name in UNTIMED and self.options.clock == "cpu":
            self._send(
                "untimed", {each: self.stats[each] for each in UNTIMED if each in self.stats}
            )

    @contextmanager
    def alarm(self, ring: Callable[[], object]) -> Iterator[None]:
        """Have another thread call `ring` if the time is up before the block ends."""
        ended = threading.Event()

        def wait() -> None:
            # A CPU clock stands still on a busy machine, and runs faster with several threads.
            while not ended.wait(max(self.remaining() / self.options.threads, 0.001)):
                if self.remaining() <= 0:
                    ring()
                    return

        if self.options.time_limit:
            threading.Thread(target=wait, daemon=True).start()
        try:
            yield
        finally:
            ended.set()

    @contextmanager
    def clock(self, name: str) -> Iterator[None]:
        """Add the time that a block takes to a figure of the statistics."""
        start = time.monotonic()
        try:
            yield
        finally:
            self.add(name, time.monotonic() - start)

    def ground(self, program: Program) -> clingo.Control:
        """Ground the main program, which the user's rules and options apply to."""
        self.check_time()
        with self.clock("ground_seconds"):
            return program.ground(self.options, self.note)

    def answers(
        self,
        control: clingo.Control,
        shown: Sequence[type[clorm.Predicate]],
        assumptions: Sequence[int] = (),
    ) -> Iterator[list[Any]]:
        """Each answer set's shown atoms. The loop ends quietly only when there is no other."""
        decode = Decoder(*shown)
        with self._solving(control), control.solve(assumptions, yield_=True) as handle:
            resumed = time.monotonic()
            for model in handle:
                self.stats["solve_seconds"] += time.monotonic() - resumed
                yield decode(model.symbols(shown=True))
                resumed = time.monotonic()
            self.stats["solve_seconds"] += time.monotonic() - resumed
            self._demand_proof(handle.get())

    def count(self, control: clingo.Control) -> int:
        """The number of answer sets. Cut short, it offers those found as a lower bound."""
        with self._solving(control), self.clock("solve_seconds"):
            outcome = control.solve()
        found = int(control.statistics["summary"]["models"]["enumerated"])
        if not outcome.exhausted:
            self.offer(found)
        self._demand_proof(outcome)
        return found

    def _demand_proof(self, outcome: clingo.SolveResult) -> None:
        if outcome.interrupted:
            raise LimitReached(TIME_LIMIT)
        if not outcome.exhausted:
            raise Undecided("clingo's search limit was reached")

    @contextmanager
    def _solving(self, control: clingo.Control) -> Iterator[None]:
        self.check_time()
        settings: Any = control.configuration.solve
        settings.models = 0
        if settings.enum_mode not in ("auto", "bt", "record"):
            raise InputError(f"--enum-mode={settings.enum_mode} does not list the solutions")
        try:
            with self.alarm(control.interrupt):
                yield
        finally:
            if self.options.stats:
                self._add_statistics(control.statistics)

    def _add_statistics(self, statistics: dict[str, Any]) -> None:
        for name in ("atoms", "rules"):
            self.stats[name] = max(self.stats.get(name, 0), int(statistics["problem"]["lp"][name]))
        for name in ("choices", "conflicts"):
            self.add(name, int(statistics["solving"]["solvers"][name]))
