import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parents[1]

os.environ.setdefault("PYCLINGO_GLUE_CACHE", str(ROOT / ".kernel_cache"))  # not the user's own
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore Ctrl-C
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cli():
    """Runs the real command. No use of it may end in a traceback."""

    def run(*arguments, input="", cwd=ROOT):
        command = [sys.executable, "-m", "pyclingo_glue", *map(str, arguments)]
        ended = subprocess.run(command, input=input, cwd=cwd, capture_output=True, text=True)
        assert "Traceback" not in ended.stderr, ended.stderr
        return ended

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's own folder, and gives its path."""

    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
