"""Worker processes. Grounding cannot be interrupted, so only a process of its own holds a limit.

A worker is a plain subprocess, which needs no `__main__` guard. It serves one task after another,
leads a process group, and ends with its parent.
"""

import atexit
import gc
import os
import resource
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any, NoReturn

from pyclingo_glue.core.errors import MEMORY_LIMIT, InputError, LimitReached, Undecided
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run

Task = Callable[[Run], Any]

_BOOT = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from pyclingo_glue.core.worker import Connection, serve; "
    "serve(Connection(0), int(sys.argv[1]))"
)
_idle: dict[bool, list["Worker"]] = defaultdict(list)
"""Those for isolated jobs are kept apart: a fork would inherit the memory of earlier work."""
_alive: set["Worker"] = set()


class Worker:
    """The parent's end of a worker."""

    may_fork = False
    """A fork saves importing everything again, but is safe only in a process that we own."""

    def __init__(self) -> None:
        self.connection, theirs = Pipe()
        parent = os.getpid()
        if self.may_fork and threading.active_count() == 1:
            self.pid = os.fork()
            os.setpgid(self.pid, self.pid)  # both sides do this, so neither has to wait
            if self.pid == 0:
                self.connection.close()
                serve(theirs, parent)
        else:
            self.pid = os.posix_spawn(
                sys.executable,
                [sys.executable, "-c", _BOOT, str(parent), *map(os.path.abspath, sys.path)],
                os.environ,
                file_actions=[(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0)],
                setpgroup=0,
            )
        theirs.close()
        _alive.add(self)

    @classmethod
    def hire(cls, isolated: bool) -> "Worker":
        with suppress(IndexError):
            while (worker := _idle[isolated].pop()).connection.poll():
                worker.kill()  # only a dead one speaks unasked
            return worker
        return cls()

    def release(self, isolated: bool) -> None:
        _idle[isolated].append(self)

    def kill(self) -> int:
        """End it and all that it started, and give its exit code."""
        if self not in _alive:
            return -signal.SIGKILL
        _alive.discard(self)
        with suppress(ProcessLookupError, PermissionError, ChildProcessError):
            os.killpg(self.pid, signal.SIGKILL)
            return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return -signal.SIGKILL


@atexit.register
def kill_workers() -> None:
    for worker in list(_alive):
        worker.kill()


os.register_at_fork(after_in_child=_idle.clear)
os.register_at_fork(after_in_child=_alive.clear)


class _Outbox:
    """Sends lists of events. The items of a long stream wait a moment, to travel together."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._lock = connection, threading.RLock()
        self._waiting: list[tuple[str, Any]] = []
        self._streak = 0

    def send(self, event: str, value: Any) -> None:
        with self._lock:
            self._waiting.append((event, value))
            self._streak = self._streak + 1 if event == "item" else 0
            if self._streak < 100 or len(self._waiting) >= 100:
                self._flush()
            elif self._streak == 100:
                threading.Thread(target=self._keep_flushing, daemon=True).start()

    def _flush(self) -> None:
        events, self._waiting = self._waiting, []
        self._connection.send(events)

    def _keep_flushing(self) -> None:
        """The next item may take hours."""
        with suppress(ConnectionError):
            while self._streak >= 100:
                time.sleep(0.05)
                with self._lock:
                    if self._waiting:
                        self._flush()


def serve(connection: Connection, parent: int) -> NoReturn:
    """The worker's life."""
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()

    try:
        while True:
            send = _Outbox(connection).send
            task, options, warm_up = connection.recv()
            if warm_up and options.isolated:
                warm_up()
            send("started", None)
            if options.isolated:
                _perform_in_fresh_process(task, options, send)
            else:
                _perform(task, options, send)
            send("idle", None)
    except (EOFError, ConnectionError):
        os._exit(0)
    except BaseException as error:
        send("failed", RuntimeError(f"the worker process failed: {error!r}"))
    finally:
        os._exit(1)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os.killpg(0, signal.SIGKILL)


def _perform(task: Task, options: Options, send: Callable[[str, Any], None]) -> None:
    run, cpu = Run(options, send), time.process_time()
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
        import traceback

        error.add_note(f"In the worker process:\n{traceback.format_exc()}")
        send("failed", error)
    figures = {"seconds": time.monotonic() - run.started}
    if options.stats:
        figures["cpu_seconds"] = time.process_time() - cpu
    send("stats", figures | run.stats)


def _perform_in_fresh_process(
    task: Task, options: Options, send: Callable[[str, Any], None]
) -> None:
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
        send("stopped", death(os.waitstatus_to_exitcode(status)))
    send("stats", {"peak_mb": peak_mb(usage)})


def peak_mb(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def death(exit_code: int) -> LimitReached:
    how = signal.strsignal(-exit_code) if exit_code < 0 else f"exit code {exit_code}"
    return LimitReached(f"the worker process died ({how})")
