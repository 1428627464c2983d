"""Everything under instances/ and encodings/ does what it says."""

import pickle
import re
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import pyclingo_glue as glue
from pyclingo_glue.cli.plain_clingo import facts

ROOT = Path(__file__).parents[1]
YAML_FILES = sorted(ROOT.glob("instances/*/*.yaml"))
TWINS = sorted(ROOT.glob("instances/*/*.lp"))
HEADER_CALL = re.compile(r"^% +clingo ((?:.*\\\n)*.*)\n(?:% +=> (.*))?", re.MULTILINE)
CALLS = [
    pytest.param(re.sub(r"\\\n%", "", call), answer, id=f"{path.parent.name}/{path.name}")
    for path in sorted(ROOT.glob("encodings/**/*.lp"))
    for call, answer in HEADER_CALL.findall(path.read_text())
]
BARE_CLINGO = """
import sys, clingo
class Plain(clingo.Application): pass
sys.exit(clingo.clingo_main(Plain(), sys.argv[1:]))
"""


@pytest.mark.parametrize("path", YAML_FILES, ids=lambda path: path.stem)
def test_instances_meet_their_expectations(path):
    for puzzle in glue.load_all(path):
        assert puzzle.source
        assert puzzle.expect
        counted = puzzle.expect.keys() & {"count", "up_to_symmetry"}
        claims = puzzle.count().claims() if counted else {}
        if puzzle.expect.keys() - counted:
            optimal = "optimal" in puzzle.understands and puzzle.expect.keys() != {"status"}
            result = puzzle.solve(optimal=optimal, time_limit=600)
            claims |= result.claims()
            for solution in result.solutions:
                assert puzzle.check(solution).problems == []
                assert pickle.loads(pickle.dumps(solution)) == solution
                assert ElementTree.fromstring(solution._repr_svg_()).tag.endswith("svg")
        assert {name: claims.get(name) for name in puzzle.expect} == puzzle.expect


@pytest.mark.parametrize("name", glue.examples())
def test_instances_survive_writing_and_show_themselves(name):
    for puzzle in glue.load_all(glue.example_path(name))[:3]:
        assert glue.loads(puzzle.to_yaml()) == puzzle == pickle.loads(pickle.dumps(puzzle))
        assert str(puzzle).strip()
        assert ElementTree.fromstring(puzzle._repr_svg_()).tag.endswith("svg")


def test_example_names_are_unique():
    assert len({path.stem for path in YAML_FILES}) == len(YAML_FILES)


@pytest.mark.parametrize("twin", TWINS, ids=lambda path: path.stem)
def test_twins_are_fresh(twin):
    printed = CliRunner().invoke(facts, [str(twin.with_suffix(".yaml"))], catch_exceptions=False)
    assert printed.stdout == twin.read_text()


@pytest.mark.parametrize(("call", "answer"), CALLS)
def test_header_calls_give_their_answers_under_plain_clingo(call, answer):
    command = [sys.executable, "-c", BARE_CLINGO, *shlex.split(call)]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert answer, "the call has no => line"
    assert ended.stderr == ""
    lines = ended.stdout.splitlines()
    if found := re.fullmatch(r"([\d,]+) models?", answer):
        assert f"Models       : {found[1].replace(',', '')}" in lines
    elif answer.startswith("optimum "):
        assert "OPTIMUM FOUND" in lines
        assert f"Optimization : {answer.split()[1]}" in lines
    elif answer.endswith("SATISFIABLE"):
        assert answer in lines
    else:
        last = re.findall(r"Answer: .*\n(.*)", ended.stdout)[-1]
        assert set(answer.split()) <= set(last.split())


@pytest.mark.parametrize("kind", glue.KINDS)
def test_every_kind_has_a_plain_clingo_call(kind):
    assert any(f"instances/{kind}/" in call.values[0] for call in CALLS)


@pytest.mark.parametrize(
    "name",
    ["knuth-5", "hundespiel", "sealed-room", "last-three", "three-by-three", "dominoes"],
)
def test_an_explanation_paints_its_picture_after_pickling(name):
    explanation = pickle.loads(pickle.dumps(glue.example(name).explain()))
    assert explanation.picture.startswith("<svg")
