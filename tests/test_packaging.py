"""Installed outside the checkout, the package still has its encodings and instances."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EACH_KIND = """
import pyclingo_glue as glue, sys
assert glue.__file__.startswith(sys.prefix)
smallest = {}
for path in sorted(glue.examples().values(), key=lambda path: path.stat().st_size):
    if path.suffix == ".yaml" and path.with_suffix(".lp").exists():
        smallest.setdefault(path.parent.name, path)
assert smallest.keys() == set(glue.KINDS)
for path in smallest.values():
    assert glue.load(path).solve().status == "solved", path
"""


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_solves_an_example_of_each_kind(origin, tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout

    run(sys.executable, "-m", "venv", "env")
    python, package = tmp_path / "env/bin/python", f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        run(python, "-m", "pip", "install", "build")
        run(python, "-m", "build", "--outdir", "dist", ROOT)
        (package,) = tmp_path.glob("dist/*.whl")
    run(python, "-m", "pip", "install", package)
    run(python, "-c", EACH_KIND)
    assert b"encodings/cube/cube.lp" in run(tmp_path / "env/bin/pyclingo-glue", "examples")
