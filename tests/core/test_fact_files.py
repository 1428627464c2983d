"""Files of facts are instances."""

import json
from pathlib import Path

import pytest

import pyclingo_glue as glue

ROOT = Path(__file__).parents[2]
SINGLE = [name for name, path in glue.examples().items() if path.suffix == ".yaml"]
TILES = """
board(1,2). turn(none). half(4,dog,1; 2,dog,2; 1,cat,1).
tile(1,1,1; 1,2,4; 1,3,1; 1,4,1). tile(2,1,1; 2,2,1; 2,3,1; 2,4,2).
"""


def facts(text, kind):
    return glue.loads(text, "lp", kind=kind)


@pytest.mark.parametrize("name", SINGLE)
def test_an_instance_comes_back_from_its_facts(name):
    puzzle = glue.load(glue.example_path(name), only=1)
    text = "".join(f"{fact.raw}.\n" for fact in puzzle.facts())
    assert facts(text, puzzle.kind).facts() == puzzle.facts()


@pytest.mark.parametrize("path", sorted(ROOT.glob("instances/*/*.lp")), ids=lambda path: path.stem)
def test_the_header_names_the_kind_and_the_depth(path):
    puzzle, twin = glue.load(path), glue.load(path.with_suffix(".yaml"))
    assert puzzle.program().call("x") == twin.program().call("x")
    assert puzzle.facts() == twin.facts()


def test_the_header_finds_a_folder_of_the_users(cli, write, tmp_path):
    (tmp_path / "pick").mkdir()
    write("pick/kind.yaml", "keys: {size: size(number)}\nshown: [pick/1]\n")
    write("pick/pick.lp", "{ pick(1..N) } = 2 :- size(N).")
    write("four.yaml", "{kind: ./pick, size: 4}")
    path = write("four.lp", cli("facts", "four.yaml", cwd=tmp_path).stdout)
    assert glue.load(path).count().count == 6


def test_every_verb_takes_facts(cli, write):
    path = write("square.asp", "order(3). given(1,1..2,1..2) :- #false. given(1,1,2; 1,2,1).")
    solved = cli("solve", path, "--kind", "latin", "--json").stdout
    assert json.loads(solved)["solutions"][0]["grid"][0] == ["2", "1", "3"]
    assert cli("check", path, "-", "--kind", "latin", input=solved).returncode == 0
    assert cli("check", path, "-", "--kind", "latin", "--only", 1, input=solved).stderr == ""
    assert cli("count", path, "--kind", "latin").stdout.endswith("\n2\n")
    assert "--kind" in cli("count", path).stderr


def test_a_fact_may_state_a_default():
    assert facts("order(3). squares(1).", "latin").count().count == 12


def test_the_numbers_of_labels_are_kept():
    [solution] = facts(TILES, "tiles").solve(models=0).solutions
    assert {"shows(1,2,4)", "shows(2,4,2)"} <= set(map(str, solution.atoms))


@pytest.mark.parametrize(
    ("kind", "text", "error"),
    [
        ("latin", "order(3).\ngiven(4,1,1).", ":2: .*row 4"),
        ("latin", "order(3).\n\ngivn(1,1,1).", r":3: givn\(1,1,1\) is no input .* 'given/3'"),
        ("latin", "order(3).\n:- cell(1,1,1).", ":2: atom does not occur"),
        ("latin", "order(3).\n{ given(1,1,1) }.", "no plain fact"),
        ("latin", "order(3).\n:- order(3).", "break a constraint"),
        ("latin", 'order(3).\n#include "x.lp".', ":2: an instance holds only facts"),
        ("latin", "order(3).\n#script (python)\nx\n#end.", ":2: a #script is never run"),
        ("latin", "order(3)\ngiven(1,1,1).", ":2: syntax error"),
        ("queens", "size(4).\nsize(5).", ":2: "),
        ("queens", "size(4).\nplaced(5,1).", ":2: .*not on the board"),
        ("tictactoe", "piece(x,1,1).\npiece(o,4,4).", r":2: piece\(o,4,4\) does not fit"),
        ("tree", "branch(1,1,2). worth(2,5).\nworth(7,1).", ":2: node 7 is not below the root"),
        ("tree", "branch(1,1,1).", "node 1 needs one parent"),
        ("cube", "scramble(1,r,1).\nscramble(2,u,-1).", ":2: "),
    ],
)
def test_no_fact_is_lost_in_silence(kind, text, error):
    with pytest.raises(glue.InputError, match=error):
        facts(text, kind)
