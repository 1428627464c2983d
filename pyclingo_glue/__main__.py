"""The `pyclingo-glue` process: a quick start, and an end without a traceback."""

import gc
import os
import signal
import sys
from types import SimpleNamespace


def main() -> None:
    # We use no pydantic plugins, and its search for them would add a tenth to a small job.
    sys.modules["pydantic.plugin._loader"] = SimpleNamespace(get_plugins=tuple)  # type: ignore[assignment]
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
