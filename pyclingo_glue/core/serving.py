"""The worker's own end: it performs one task after another, and sends events about each."""

import functools
import gc
import os
import resource
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, NoReturn, Self

from pyclingo_glue.core.errors import MEMORY_LIMIT, InputError, LimitReached, Undecided
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.parcel import Parcel, pickle_reply
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run

Task = Callable[[Run], Any]
Event = tuple[str, Any]
Send = Callable[[str, Any], None]

BATCH_SIZE = 100
BATCH_SECONDS = 0.05


class WorkerDied(LimitReached):
    """The process of a job ended before its task did."""

    PREFIX = "the worker process died"

    @classmethod
    def of(cls, exit_code: int) -> Self:
        how = signal.strsignal(-exit_code) if exit_code < 0 else f"exit code {exit_code}"
        return cls(f"{cls.PREFIX} ({how})")


SETTINGS = ("NUMBA_DISABLE_JIT", "PYCLINGO_GLUE_CACHE", "PYCLINGO_GLUE_PATH")


class Request(NamedTuple):
    """A parcel of a task, its options and its warm-up; and where the caller now finds files."""

    parcel: Parcel
    directory: str
    import_path: list[str]
    settings: dict[str, str | None]
    """The caller's values of the variables in `SETTINGS`."""


def serve(connection: Connection, parent: int) -> NoReturn:
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    try:
        while True:
            _answer(connection.recv(), connection)
    except (EOFError, ConnectionError):
        os._exit(0)
    except BaseException as error:
        connection.send([("failed", RuntimeError(f"the worker process failed: {error!r}"))])
    finally:
        os._exit(1)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os.killpg(0, signal.SIGKILL)


def _answer(request: Request, connection: Connection) -> None:
    sys.path[:] = request.import_path
    for name, value in request.settings.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
    with suppress(OSError):  # a folder can be current without being reachable by its path
        os.chdir(request.directory)
    (task, options, warm_up), classes = request.parcel.open()
    send = _Outbox(connection, classes).send
    if warm_up:
        _rehearse(warm_up)
        warm_up()
    if options.isolated:
        _perform_in_fresh_process(task, options, send)
    else:
        _perform(task, options, send)
    send("idle", None)


@functools.cache
def _rehearse(warm_up: Callable[[], object]) -> None:
    """Compile in a process that ends, or the compiler's memory would count against every task."""
    if (child := os.fork()) == 0:
        try:
            warm_up()
        finally:
            os._exit(0)
    os.waitpid(child, 0)


def _perform(task: Task, options: Options, send: Send) -> None:
    send("started", (os.getpid(), sum(os.times()[:4])))
    run, wall, cpu = Run(options, send), time.monotonic(), time.process_time()
    try:
        outcome = task(run)
        if isinstance(outcome, Generator):
            with closing(outcome):
                for item in outcome:
                    send("item", item)
        else:
            send("item", outcome)
    except Undecided as reason:
        send("stopped", reason)
    except MemoryError:
        send("stopped", LimitReached(MEMORY_LIMIT))
    except InputError as error:
        send("failed", error)
    except Exception as error:
        error.add_note(f"In the worker process:\n{traceback.format_exc()}")
        send("failed", error)
    figures = {"seconds": time.monotonic() - wall}
    if options.stats:
        figures["cpu_seconds"] = time.process_time() - cpu
    send("stats", figures | run.stats)


def _perform_in_fresh_process(task: Task, options: Options, send: Send) -> None:
    """No earlier task's caches or memory then count for or against this one."""
    gc.freeze()  # a collection in the child would copy every page
    if (child := os.fork()) == 0:
        try:
            Program([]).ground().solve()  # a fork's first steps are page faults, not the task's
            _perform(task, options, send)
            os._exit(0)
        finally:
            os._exit(1)
    gc.unfreeze()
    _, status, usage = os.wait4(child, 0)
    if status:
        send("stopped", WorkerDied.of(os.waitstatus_to_exitcode(status)))
    send("peak_mb", peak_mb(usage))


def peak_mb(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


class _Outbox:
    """Sends lists of events. The items of a long stream wait a moment, to travel together."""

    def __init__(self, connection: Connection, classes: dict[type, str]) -> None:
        self._connection, self._classes = connection, classes
        self._lock = threading.RLock()
        self._waiting: list[Event] = []
        self._items_in_a_row = 0

    def send(self, event: str, value: Any) -> None:
        with self._lock:
            self._waiting.append((event, value))
            self._items_in_a_row = self._items_in_a_row + 1 if event == "item" else 0
            if self._items_in_a_row < BATCH_SIZE or len(self._waiting) >= BATCH_SIZE:
                self._flush()
            elif self._items_in_a_row == BATCH_SIZE:
                threading.Thread(target=self._keep_flushing, daemon=True).start()

    def _flush(self) -> None:
        events, self._waiting = self._waiting, []
        self._connection.send_bytes(pickle_reply(events, self._classes))

    def _keep_flushing(self) -> None:
        """The next item may take hours."""
        with suppress(ConnectionError):
            while self._items_in_a_row >= BATCH_SIZE:
                time.sleep(BATCH_SECONDS)
                with self._lock:
                    if self._waiting:
                        self._flush()
