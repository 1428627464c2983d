"""The `pyclingo-glue` process: a quick start, and an end without a traceback."""

import gc
import os
import signal
import sys


def main() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every package
    gc.disable()  # imports make much that lives for ever, and no garbage
    try:
        from pyclingo_glue.cli import run

        gc.freeze()
        gc.enable()
        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        code = 128 + signal.SIGINT
    os._exit(code)  # all is flushed, and tearing the modules down would add a tenth to a small job


if __name__ == "__main__":
    main()
