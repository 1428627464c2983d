"""Imports point one way: cli and bench → the public API → kinds → core."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import pyclingo_glue as glue

PACKAGE = Path(__file__).parents[1] / "pyclingo_glue"
MAY_IMPORT = {
    "core": {"core"},
    "engines": {"core", "engines"},
    "kinds": {"core", "engines", "kinds", "__version__"},
    "bench": {"core", "", "bench"},
    "play": {"core", "engines", "kinds", "play", "__version__"},
    "cli": {"core", "", "bench", "play", "cli"},
}


def imports(path):
    """The parts after `pyclingo_glue` of each import of ours."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, "write imports in full"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from ((*n.split(".")[1:], "") for n in names if n.startswith("pyclingo_glue"))


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_layers(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        assert {parts[0] for parts in imports(path)} <= MAY_IMPORT[layer], path


def test_no_kind_imports_another():
    for path in (PACKAGE / "kinds").glob("*/**/*.py"):
        own = path.relative_to(PACKAGE).parts[1]
        assert {parts[1] for parts in imports(path) if parts[0] == "kinds"} <= {own}, path


def test_nothing_outside_the_kinds_names_one():
    for path in [
        path for layer in ("core", "cli", "bench") for path in PACKAGE.glob(f"{layer}/**/*.py")
    ]:
        constants = (node for node in ast.walk(ast.parse(path.read_text())))
        words = {node.value for node in constants if isinstance(node, ast.Constant)}
        assert not words & set(glue.KINDS), path


def test_heavy_libraries_wait_until_they_are_needed():
    script = (
        "import sys, pyclingo_glue as glue, pyclingo_glue.cli.main\n"
        "[glue.kind(kind) for kind in glue.KINDS]\n"
        "print(*{'numba', 'numpy', 'rich', 'matplotlib', 'psutil'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
