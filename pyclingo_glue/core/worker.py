"""The caller's end of a worker process; `serving.py` is the other.

Grounding cannot be interrupted, so only a process of its own holds a limit. A worker is a plain
subprocess, which needs no `__main__` guard. It serves one task after another, leads a process
group, and ends with its parent.
"""

import atexit
import os
import pickle
import select
import signal
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import NoReturn

from pyclingo_glue.core.serving import Event, WorkerDied, serve

_BOOT = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from pyclingo_glue.core.worker import Connection, become_worker; "
    "become_worker(Connection(0), int(sys.argv[1]))"
)
_idle: dict[bool, list["Worker"]] = defaultdict(list)
"""Those for isolated jobs are kept apart: a fork would inherit the memory of earlier work."""
_alive: set["Worker"] = set()
_is_inside = False


def is_inside_worker() -> bool:
    """Whether this code runs as part of a task, and so under its limits."""
    return _is_inside


def become_worker(connection: Connection, parent: int) -> NoReturn:
    global _is_inside
    _is_inside = True
    serve(connection, parent)


class Worker:
    """A worker process. Sending and receiving raise `WorkerDied` if it is gone."""

    may_fork = False
    """A fork saves importing everything again, but is safe only in a process that we own."""

    def __init__(self, isolated: bool) -> None:
        self._isolated = isolated
        self._connection, theirs = Pipe()
        parent = os.getpid()
        if self.may_fork and threading.active_count() == 1:
            self.pid = os.fork()
            os.setpgid(self.pid, self.pid)  # both sides do this, so neither has to wait
            if self.pid == 0:
                self._connection.close()
                become_worker(theirs, parent)
        else:
            self.pid = os.posix_spawn(
                sys.executable,
                [sys.executable, "-c", _BOOT, str(parent), *map(os.path.abspath, sys.path)],
                os.environ,
                file_actions=[(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0)],
                setpgroup=0,
            )
        theirs.close()
        self._incoming = select.poll()
        self._incoming.register(self._connection, select.POLLIN)
        _alive.add(self)

    @classmethod
    def acquire(cls, isolated: bool) -> "Worker":
        """An idle worker, or else a new one."""
        while True:
            try:
                worker = _idle[isolated].pop()
            except IndexError:
                return cls(isolated)
            if not worker.has_news():
                return worker
            worker.kill()  # an idle worker sends nothing: the news is the end of its pipe

    def release(self) -> None:
        """Keep it for the next job."""
        _idle[self._isolated].append(self)

    def send(self, message: object) -> None:
        try:
            self._connection.send(message)
        except OSError:
            raise WorkerDied.of(self.kill()) from None

    def has_news(self, seconds: float = 0) -> bool:
        """Whether there is something to receive, after waiting up to so long for it."""
        return bool(self._incoming.poll(1000 * seconds))

    def receive(self) -> list[Event]:
        try:
            message = self._connection.recv_bytes()
        except (EOFError, OSError):
            raise WorkerDied.of(self.kill()) from None
        events: list[Event] = pickle.loads(message)
        return events

    def kill(self) -> int:
        """End it and its process group, and give its exit code."""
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
