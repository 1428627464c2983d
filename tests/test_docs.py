"""The manual's examples run, and print what it says."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.bench.suite import Suite

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(language):
    def marks(page):
        is_quick = language != "console" or page.stem in ("README", "new-kind")
        return () if is_quick else pytest.mark.slow

    pages = [
        pytest.param(page, id=page.stem, marks=marks(page))
        for page in PAGES
        if blocks(page, language)
    ]
    return pytest.mark.parametrize("page", pages)


@pytest.fixture
def checkout(page, tmp_path, monkeypatch):
    """A stand-in for the repository's root, with the files that a page's blocks name."""
    for folder in ("encodings", "instances", "benchmarks"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    for block in [*blocks(page, "prolog"), *blocks(page, "yaml")]:
        if name := re.match(r"[%#] ([-\w/]+\.(?:lp|yaml))\n", block):
            Path(name[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(name[1]).write_text(block)
    if not shutil.which("clingo"):  # the package's own stands in for the binary
        Path("clingo").write_text('#!/bin/sh\nexec pyclingo-glue clingo "$@"\n')
        Path("clingo").chmod(0o700)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pages_with("yaml")
def test_instances_and_suites_load(page, write):
    for block in blocks(page, "yaml"):
        if "instances:" in block:
            assert Suite.read(write("suite.yaml", block))[0].all_contenders
        elif kind := re.search(r"^kind: *(\w+)", block, re.MULTILINE):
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
        printed = re.sub(r".*compiling .* once\n", "", subprocess.getoutput(command))
        assert doctest.OutputChecker().check_output(expected, printed + "\n", LOOSELY), (
            f"$ {command}\n{printed}"
        )


@pytest.mark.slow
@pages_with("sh")
def test_commands_whose_output_is_not_shown(page, checkout):
    """A comment excuses a command that takes minutes, is interactive or needs another program."""
    for command in "".join(blocks(page, "sh")).replace("\\\n", "").splitlines():
        if re.match(r"(clingo|echo|pyclingo-glue) (?!.*#.*(minute|interactive|needs))", command):
            script = f'clingo() {{ pyclingo-glue clingo "$@"; }}\n{command}'
            ended = subprocess.run(script, shell=True, input="", capture_output=True, text=True)
            assert ended.returncode in (0, 10, 20, 30), f"{command}\n{ended.stderr}"
            assert "info:" not in ended.stderr, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
