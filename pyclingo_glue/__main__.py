"""The `pyclingo-glue` process, which ends without a traceback and saves its work when told to."""

import gc
import os
import signal
import sys
from functools import partial
from types import FrameType

from pyclingo_glue.cli.main import run
from pyclingo_glue.core.errors import Terminated


def main() -> None:
    # A stream makes many short-lived objects, and collecting them took a fifth of its time.
    gc.freeze()
    gc.set_threshold(50_000)
    ending = signal.SIGINT

    def terminate(number: int, _: FrameType | None) -> None:
        nonlocal ending
        ending = signal.Signals(number)
        signal.signal(number, signal.SIG_IGN)  # `timeout` sends it twice
        raise Terminated

    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:  # not under `nohup`
            signal.signal(number, terminate)
            os.register_at_fork(after_in_child=partial(signal.signal, number, signal.SIG_DFL))
    try:
        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        code = 128 + ending
    os._exit(code)  # all is flushed, and an orderly exit would wait for threads that still search


if __name__ == "__main__":
    main()
