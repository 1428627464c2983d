"""A job as the worker sees it: its options, its clock, and clingo."""

import dataclasses
import math
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

import clingo
import clorm

from pyclingo_glue.core import incremental
from pyclingo_glue.core.errors import TIME_LIMIT, InputError, LimitReached, Undecided
from pyclingo_glue.core.models import Decoder
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Optimum

Symbols = Sequence[clingo.Symbol]

UNTIMED = ("startup_seconds", "check_seconds")
"""The figures of CPU time that are not the solver's own, and that the CPU clock leaves out."""


class Run:
    """Handed to every task. A task may ignore the deadline: it is then killed soon after."""

    def __init__(self, options: Options, send: Callable[[str, Any], None]) -> None:
        self.options = options
        self.stats: dict[str, float] = {"ground_seconds": 0.0, "solve_seconds": 0.0}
        self.started = self.now()
        self.optimum: Optimum | None = None
        self.as_solution: Callable[[list[Any]], object] = lambda _: None
        """What to offer for each answer set that improves on the last."""
        self.is_trial = False
        """Whether the job goes on after this time limit, so that no kill will enforce it."""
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
        self._send("best", (best, self.stats, self.optimum))

    def note(self, message: str) -> None:
        """Tell the user something at once, such as that a wait is due to compiling."""
        self._send("note", message)

    def progress(self, done: int, total: int) -> None:
        """Say how many of a long job's equal parts are done."""
        self._send("progress", (done, total))

    def add(self, name: str, amount: float) -> None:
        self.stats[name] = self.stats.get(name, 0) + amount
        if name in UNTIMED and self.options.clock == "cpu":
            untimed = {each: self.stats[each] for each in UNTIMED if each in self.stats}
            self._send("untimed", untimed)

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
            control = program.ground(self.options, self.note)
        settings: Any = control.configuration.solve
        if settings.enum_mode not in ("auto", "bt", "record"):
            raise InputError(f"--enum-mode={settings.enum_mode} does not list the solutions")
        settings.opt_mode = "ignore"
        return control

    def answers(
        self,
        control: clingo.Control,
        shown: Sequence[type[clorm.Predicate]],
        assumptions: Sequence[int] = (),
    ) -> Iterator[list[Any]]:
        """Each answer set's shown atoms. The loop ends quietly only when there is no other.

        Under an objective, these are the best ones.
        """
        decode, is_found = Decoder(*shown), False
        for _ in self._steps(control):
            if self.options.optimises:
                if (best := self._optimise(control, assumptions, decode)) is None:
                    continue
                if self.options.models == 1:  # to find it again may take as long as it took
                    yield decode(best)
                    raise Undecided("only one best solution was asked for")
            for model in self._models(control, assumptions):
                is_found = True
                yield decode(model.symbols(shown=True))
            if is_found:
                return

    def count(self, control: clingo.Control) -> int:
        """The number of such answer sets. Cut short, it offers those found as a lower bound."""
        for _ in self._steps(control):
            if self.options.optimises and self._optimise(control) is None:
                continue
            with (
                self._solving(control),
                self.clock("solve_seconds"),
                control.solve(async_=True) as handle,  # else --single-shot ignores interrupts
            ):
                outcome = handle.get()
            found = int(control.statistics["summary"]["models"]["enumerated"])
            if not outcome.exhausted:
                self.offer(found)
            self._demand_proof(outcome)
            if found:
                return found
        return 0

    def consequences(
        self, program: Program, shown: Sequence[type[clorm.Predicate]]
    ) -> tuple[list[Any], list[Any]] | None:
        """The shown atoms of every such answer set, and of some. None if there is no answer."""
        control = self.ground(dataclasses.replace(program, ignores_project=True))
        settings: Any = control.configuration.solve
        settings.project = "no"
        for _ in self._steps(control):
            if self.options.optimises and self._optimise(control) is None:
                continue
            if (cautious := self._last_model(control, "cautious")) is not None:
                decode = Decoder(*shown)
                return decode(cautious), decode(self._last_model(control, "brave") or ())
        return None

    def least_cost(self, control: clingo.Control, assumptions: Sequence[int]) -> list[int] | None:
        costs = [cost for _, cost in self._improving(control, assumptions)]
        return costs[-1] if costs else None

    def _last_model(self, control: clingo.Control, mode: str) -> Symbols | None:
        settings: Any = control.configuration.solve
        settings.enum_mode, last = mode, None
        for model in self._models(control):
            last = model.symbols(shown=True)
        settings.enum_mode = "auto"
        return last

    def _optimise(
        self,
        control: clingo.Control,
        assumptions: Sequence[int] = (),
        decode: Decoder | None = None,
    ) -> Symbols | None:
        """A best answer set, if there is any. From then on, `control` has only the best ones."""
        best = None
        for best, cost in self._improving(control, assumptions):
            self.optimum = Optimum(cost, is_proved=False)
            self.offer(None if decode is None else self.as_solution(decode(best)))
        if best is not None:
            bound_cost(control, cost)
            has_grown = "horizon" in self.stats
            if has_grown:
                self.note("the cost is the least at this horizon; a longer solution may cost less")
            self.optimum = Optimum(cost, is_proved=not has_grown)
            self._send("optimum", self.optimum)
        return best

    def _improving(
        self, control: clingo.Control, assumptions: Sequence[int]
    ) -> Iterator[tuple[Symbols, list[int]]]:
        """Ever cheaper answer sets, with their costs. The last is a best one."""
        settings: Any = control.configuration.solve
        # Under projection, a dear answer set could hide a cheap one that shows the same atoms.
        projection, settings.project, settings.opt_mode = settings.project, "no", "opt"
        cost = None
        try:
            with closing(self._models(control, assumptions)) as models:
                for model in models:
                    yield model.symbols(shown=True), (cost := model.cost)
                    if not cost:  # the objective has grounded to nothing
                        break
        finally:
            # A model's cost wraps around, and that in the statistics does not.
            if cost and cost != control.statistics["summary"]["costs"]:
                raise InputError("a cost is beyond clingo's 32-bit integers; use smaller weights")
        settings.project = projection

    def _steps(self, control: clingo.Control) -> Iterable[int]:
        """One pause, or for an incremental encoding one after each step is grounded."""

        def ground(parts: incremental.Parts) -> None:
            self.check_time()
            with self.clock("ground_seconds"):
                control.ground(parts)

        if not self.options.is_incremental:
            yield 0
            return
        for step in incremental.steps(control, ground, self.options.depth):
            self.stats["horizon"] = step
            yield step

    def _models(
        self, control: clingo.Control, assumptions: Sequence[int] = ()
    ) -> Generator[clingo.Model]:
        """A model is valid only until the next is asked for."""
        with (
            self._solving(control),
            control.solve(assumptions, yield_=True, async_=self.is_trial) as handle,
        ):
            resumed = time.monotonic()
            for model in handle:
                self.stats["solve_seconds"] += time.monotonic() - resumed
                yield model
                resumed = time.monotonic()
            self.stats["solve_seconds"] += time.monotonic() - resumed
            self._demand_proof(handle.get())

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


def bound_cost(control: clingo.Control, cost: Sequence[int]) -> None:
    """From now on, its answers are those that cost no more than this."""
    settings: Any = control.configuration.solve
    settings.opt_mode = ",".join(["enum", *map(str, cost)])
