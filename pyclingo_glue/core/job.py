"""A job as its caller sees it: a task in a worker, held to the time and memory limits."""

import math
import os
import sys
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar

from pyclingo_glue.core.errors import MEMORY_LIMIT, TIME_LIMIT, LimitReached, Undecided
from pyclingo_glue.core.memory import cgroup_limit
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.parcel import Parcel
from pyclingo_glue.core.results import Optimum
from pyclingo_glue.core.serving import SETTINGS, Event, Request, Task
from pyclingo_glue.core.worker import Worker

GRACE_SECONDS = {"wall": 0.15, "cpu": 1.0}
"""How long after the time limit a task may go on. The CPU clock forgives start-up afterwards."""
SLOWEST_PACE = 10
"""Under the CPU clock, the wall seconds for each one allowed: a task that sleeps must end too."""
HELPER_SECONDS = 60
"""For a user's `invalid.lp`, `view.lp` or facts, which are grounded outside any verb's limit."""
WATCH_SECONDS = 0.05
UNWATCHED_SECONDS = 0.3
"""Most jobs end before they could fill the memory, and need not pay for importing psutil."""
MEMORY_SHARE = 0.75
"""What a job may take by default, of the memory that it could get."""


class Job:
    """Iterate over it for what the task yields, or for the one value that it returns.

    The task is any function of a `Run`. Leaving the loop stops it. Afterwards `stopped` says what
    cut it short, if anything did, and `best` is the last answer that it offered.
    """

    on_note: ClassVar[Callable[[str], None] | None] = None
    on_progress: ClassVar[Callable[[int, int], None] | None] = None

    def __init__(
        self, task: Task, options: Options, warm_up: Callable[[], None] | None = None
    ) -> None:
        self.task, self.options, self.warm_up = task, options, warm_up
        self.stats: dict[str, float] = {}
        self.notes: list[str] = []
        self.best: Any = None
        self.optimum: Optimum | None = None
        self.stopped: Undecided | None = None
        self._watch: _Watch | None = None

    def value(self) -> Any:
        """The task's one value. Raises `Undecided` if it was cut short."""
        values = list(self)
        if self.stopped:
            raise self.stopped
        return values[0]

    def note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.append(message)
            if Job.on_note:
                Job.on_note(message)

    def __iter__(self) -> Generator[Any]:
        warm_up = self.warm_up if self.options.isolated else None
        parcel = Parcel.of((self.task, self.options, warm_up))
        worker, finished = Worker.acquire(self.options.isolated), False
        try:
            settings = {name: os.getenv(name) for name in SETTINGS}
            worker.send(Request(parcel, _current_directory(), sys.path, settings))
            for event, value in self._events(worker):
                if event == "item":
                    yield value
                else:
                    self._record(event, value)
            finished = True
        except LimitReached as limit:
            self.stopped = limit
        finally:
            if finished:
                worker.release()
            else:
                worker.kill()
            self._end_watch()
        if self.stats.get("peak_mb", 0) > (self.options.memory_limit or math.inf):
            self.stopped = LimitReached(MEMORY_LIMIT)

    def _events(self, worker: Worker) -> Generator[Event]:
        while True:
            if worker.has_news(WATCH_SECONDS):
                for event, value in worker.receive():
                    if event == "idle":
                        return
                    yield event, value
            if self._watch:
                self._watch.measure()
                # Pending news may be a punctual answer that our caller was slow to fetch.
                if self._watch.is_late() and not worker.has_news():
                    raise LimitReached(TIME_LIMIT)

    def _record(self, event: str, value: Any) -> None:
        match event:
            case "started":
                self._watch = _Watch(self.options, *value)
            case "untimed" if self._watch:
                self._watch.untimed = value
            case "best":
                self.best, self.stats, self.optimum = value
            case "optimum":
                self.optimum = value
            case "stats":
                self.stats = value
            case "peak_mb":
                self.stats["peak_mb"] = value
            case "stopped":
                self.stopped = value
            case "note":
                self.note(value)
            case "progress" if Job.on_progress:
                Job.on_progress(*value)
            case "failed":
                raise value

    def _end_watch(self) -> None:
        """What we saw from outside stands for the figures that a killed task could not report."""
        seen = {"seconds": 0.0}
        if self._watch:
            self._watch.kill_descendants()
            seen = self._watch.figures()
        for name, figure in seen.items():
            self.stats.setdefault(name, figure)


def _current_directory() -> str:
    try:
        return os.getcwd()  # noqa: PTH109 (for every job, and a Path costs more)
    except FileNotFoundError:
        return os.sep


class _Watch:
    """Measures the process that performs a task, and all that it starts."""

    def __init__(self, options: Options, pid: int, earlier_cpu: float) -> None:
        self.untimed: dict[str, float] = {}
        self._options, self._pid, self._earlier_cpu = options, pid, earlier_cpu
        self._started = time.monotonic()
        self._due = self._started + (WATCH_SECONDS if options.memory_limit else UNWATCHED_SECONDS)
        self._cpu = 0.0
        self._fatal_mb: float | None = None
        self._descendants: list[Any] = []

    def is_late(self) -> bool:
        allowed = (self._options.time_limit or math.inf) + GRACE_SECONDS[self._options.clock]
        wall = time.monotonic() - self._started
        if self._options.clock == "wall":
            return wall > allowed
        return self._cpu - sum(self.untimed.values()) > allowed or wall > SLOWEST_PACE * allowed

    def measure(self) -> None:
        """Read the CPU time and the memory, if that is due. Too much memory ends the job."""
        if time.monotonic() < self._due:
            return
        import psutil

        self._due = time.monotonic() + WATCH_SECONDS
        with suppress(psutil.Error):  # a process may end while we look at it
            task = psutil.Process(self._pid)
            if self._options.isolated:
                self._descendants = task.children(recursive=True)
            cpu = sum(sum(each.cpu_times()[:4]) for each in (task, *self._descendants))
            self._cpu = max(self._cpu, cpu - self._earlier_cpu)
            # A command is not charged for the Python that runs it, unless its output swells that.
            command = sum(each.memory_info().rss for each in self._descendants)
            used = max(task.memory_info().rss, command)
            if used > self._memory_limit(used + psutil.virtual_memory().available):
                self._fatal_mb = used / 2**20
                raise LimitReached(MEMORY_LIMIT)

    def figures(self) -> dict[str, float]:
        figures = {"seconds": time.monotonic() - self._started}
        if self._options.stats:
            figures |= {"cpu_seconds": self._cpu, **self.untimed}
        if self._fatal_mb:
            figures["peak_mb"] = self._fatal_mb
        return figures

    def kill_descendants(self) -> None:
        """Some, such as `timeout`, leave the worker's process group."""
        for process in self._descendants:
            with suppress(Exception):
                process.kill()

    def _memory_limit(self, obtainable: int) -> float:
        if self._options.memory_limit:
            return self._options.memory_limit * 2**20
        return MEMORY_SHARE * min(obtainable, self._cgroup_limit)

    @cached_property
    def _cgroup_limit(self) -> float:
        return cgroup_limit()
