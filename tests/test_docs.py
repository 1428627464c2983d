"""The manual's examples run, and print what it says."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pyclingo_glue as glue

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.stem
    )


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A stand-in for the repository's root, in which examples may write."""
    for folder in ("encodings", "instances", "benchmarks"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pages_with("yaml")
def test_instances_load(page):
    for block in blocks(page, "yaml"):
        if kind := re.search(r"^kind: *(\w+)", block, re.MULTILINE):
            assert glue.loads(block).kind == kind[1]


@pages_with("pycon")
def test_python(page, checkout):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=LOOSELY).run(examples).failed == 0


@pages_with("console")
def test_commands(page, checkout):
    for example in re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]:
        command, expected = re.split(r"(?<!\\)\n", example, maxsplit=1)
        printed = subprocess.getoutput(command)
        assert doctest.OutputChecker().check_output(expected, printed + "\n", LOOSELY), (
            f"$ {command}\n{printed}"
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
