"""Imports point one way: cli → bench, play → the public API → kinds → engines → core."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import pyclingo_glue as glue

PACKAGE = Path(__file__).parents[1] / "pyclingo_glue"
API = ""
LAYERS = [{"core"}, {"engines"}, {"kinds"}, {API}, {"bench", "play"}, {"cli"}, {"__main__"}]
TREES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
    .removesuffix("__init__")
    .rstrip("."): ast.parse(path.read_text())
    for path in PACKAGE.rglob("*.py")
}


def imported(tree):
    """Every name that is imported, inside functions and for type checking too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, "write imports in full"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def our_modules(tree):
    names = {name.partition(".")[2] for name in imported(tree) if name.startswith("pyclingo_glue")}
    return {name if name in TREES else name.rpartition(".")[0] for name in names}


IMPORTS = {module: our_modules(tree) for module, tree in TREES.items()}


def circle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("height", range(len(LAYERS)))
def test_layers(height):
    below = set().union(*LAYERS[:height])
    for module, others in IMPORTS.items():
        if (layer := module.partition(".")[0]) in LAYERS[height]:
            assert {other.partition(".")[0] for other in others} <= {layer, *below}, module


def test_every_module_is_in_a_layer():
    assert {module.partition(".")[0] for module in IMPORTS} == set().union(*LAYERS)


def test_there_is_no_circle():
    assert circle(IMPORTS) is None


def test_a_circle_through_a_function_would_be_found():
    late = ast.parse("def later():\n    from pyclingo_glue.core.puzzle import Puzzle")
    assert circle(IMPORTS | {"core.errors": our_modules(late)})


def test_no_private_name_of_a_library_is_imported():
    for module, tree in TREES.items():
        private = [name for name in imported(tree) if "._" in name and "__" not in name]
        assert private == [], module


def test_no_kind_imports_another():
    for path in (PACKAGE / "kinds").glob("*/__init__.py"):
        own = f"kinds.{path.parent.name}"
        used = {other for module in IMPORTS if module.startswith(own) for other in IMPORTS[module]}
        assert {other for other in used if other.startswith("kinds.")} <= {
            module for module in IMPORTS if module.startswith(own)
        }


def test_the_glue_names_no_kind():
    for module, tree in TREES.items():
        if module.startswith(("core", "cli", "bench")):
            words = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
            assert not words & set(glue.KINDS), module


def test_heavy_libraries_wait_until_they_are_needed():
    script = (
        "import sys, pyclingo_glue as glue, pyclingo_glue.cli.main\n"
        "[glue.kind(kind) for kind in glue.KINDS]\n"
        "print(*{'numba', 'numpy', 'rich', 'matplotlib', 'psutil'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
