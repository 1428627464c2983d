"""A job as its caller sees it: a task in a worker, held to the time and memory limits."""

import select
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from pyclingo_glue.core.errors import MEMORY_LIMIT, TIME_LIMIT, LimitReached, Undecided
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.worker import Task, Worker, death

GRACE_SECONDS = 0.15
"""How long after the time limit a task may take to stop by itself."""
WATCH_SECONDS = 0.05
CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


class Job:
    """Iterate over it for what the task yields, or for the one value that it returns.

    The task is any picklable function of a `Run`. Leaving the loop stops it. Afterwards `stopped`
    says what cut it short, if anything did, and `best` is the last answer that it offered.
    """

    on_note: ClassVar[Callable[[str], None] | None] = None

    def __init__(
        self, task: Task, options: Options, warm_up: Callable[[], None] | None = None
    ) -> None:
        self.task, self.options, self.warm_up = task, options, warm_up
        self._offspring: list[Any] = []
        self.stats: dict[str, float] = {}
        self.notes: list[str] = []
        self.best: Any = None
        self.stopped: Undecided | None = None

    def value(self) -> Any:
        """The task's one value. Raises `Undecided` if it was cut short."""
        values = list(self)
        if self.stopped:
            raise self.stopped
        return values[0]

    def __iter__(self) -> Generator[Any]:
        worker, finished = Worker.hire(self.options.isolated), False
        self._started: float | None = None
        try:
            worker.connection.send((self.task, self.options, self.warm_up))
            for event, value in self._events(worker):
                if event == "item":
                    yield value
                else:
                    self._record(event, value)
            finished = True
        except (EOFError, ConnectionError):
            self.stopped = death(worker.kill())
        except LimitReached as limit:
            self.stopped = limit
        finally:
            if finished:
                worker.release(self.options.isolated)
            else:
                self._kill(worker)
            self.stats.setdefault("seconds", self._elapsed())
        if self.stats.get("peak_mb", 0) > (self.options.memory_limit or float("inf")):
            self.stopped = LimitReached(MEMORY_LIMIT)

    def _kill(self, worker: Worker) -> None:
        worker.kill()
        for process in self._offspring:  # some, such as `timeout`, leave the worker's group
            with suppress(Exception):
                process.kill()

    def _record(self, event: str, value: Any) -> None:
        match event:
            case "started":
                self._started = time.monotonic()
            case "best":
                self.best, self.stats = value
            case "stats":
                self.stats = value | self.stats | value
            case "stopped":
                self.stopped = value
            case "note" if value not in self.notes:
                self.notes.append(value)
                if Job.on_note:
                    Job.on_note(value)
            case "failed":
                raise value

    def _elapsed(self) -> float:
        return time.monotonic() - self._started if self._started else 0.0

    def _events(self, worker: Worker) -> Generator[tuple[str, Any]]:
        incoming = select.poll()
        incoming.register(worker.connection, select.POLLIN)
        # Most jobs end before they could fill the memory, and need not pay for importing psutil.
        next_look = time.monotonic() + (WATCH_SECONDS if self.options.memory_limit else 0.3)
        while True:
            if incoming.poll(WATCH_SECONDS * 1000):
                for event, value in worker.connection.recv():
                    if event == "idle":
                        return
                    yield event, value
            if time.monotonic() >= next_look:
                self._watch_memory(worker)
                next_look = time.monotonic() + WATCH_SECONDS
            # Pending news may be a punctual answer that our caller was slow to fetch.
            is_late = self._elapsed() > (self.options.time_limit or float("inf")) + GRACE_SECONDS
            if is_late and not incoming.poll(0):
                raise LimitReached(TIME_LIMIT)

    def _watch_memory(self, worker: Worker) -> None:
        import psutil

        with suppress(psutil.Error):  # a process may end while we look at it
            processes = [psutil.Process(worker.pid)]
            if self.options.isolated:
                self._offspring = processes[0].children(recursive=True)
                processes = self._offspring[1:] or self._offspring  # a command, if it runs one
                # These stand if the task is killed before it can report its own figures.
                cpu = sum(sum(process.cpu_times()[:4]) for process in processes)
                self.stats["cpu_seconds"] = max(cpu, self.stats.get("cpu_seconds", 0.0))
            used = sum(process.memory_info().rss for process in processes)
            # By default a job may take three quarters of the memory that it could get.
            limit = min(3 * psutil.virtual_memory().available, 0.75 * _containers_memory())
            if self.options.memory_limit:
                limit = self.options.memory_limit * 2**20
            if used > limit:
                self.stats["peak_mb"] = used / 2**20
                raise LimitReached(MEMORY_LIMIT)


def _containers_memory() -> float:
    """In a container psutil reports the memory of the whole host."""
    try:
        return int(CONTAINER_LIMIT.read_text())
    except (OSError, ValueError):
        return float("inf")
