"""A folder of a user's, with every service."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue

COLOURING = {
    "kind.yaml": """
about: Graph colouring
keys:
  colours: list of colour(name)
  edges: list of edge(text, text)
  given: list of given(text, name)
shown: [paint/2]
clues: [given/2, edge/2]
""",
    "colouring.lp": """
node(N;M) :- edge(N,M).
{ paint(N,C) : colour(C) } = 1 :- node(N).
:- edge(N,M), paint(N,C), paint(M,C).
:- given(N,C), not paint(N,C).
{ hidden }.
#show hidden/0.
""",
}
TRIANGLE = {"colours": "red green blue", "edges": [["a", "b"], ["b", "red"], ["red", "a"]]}
BINARY = {
    "kind.yaml": "keys: {grid: grid of given(number)}\nshown: cell/3\nclues: given/3",
    "binary.lp": """
{ cell(R,C,0..1) } = 1 :- grid(H,W), R = 1..H, C = 1..W.
:- given(R,C,V), not cell(R,C,V).
:- cell(R,C,V), cell(R,C+1,V), cell(R,C+2,V).
:- cell(R,C,V), cell(R+1,C,V), cell(R+2,C,V).
""",
    "clues.lp": "clue(given(R,C,V)) :- cell(R,C,V).",
    "view.lp": "label(R,C,V) :- cell(R,C,V). label(R,C,V) :- given(R,C,V).",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Writes a kind's folder in the working directory, and gives its class."""
    monkeypatch.chdir(tmp_path)

    def folder(name, files, **more):
        (tmp_path / name).mkdir(parents=True, exist_ok=True)
        for file, text in (files | {f"{key}.lp": text for key, text in more.items()}).items():
            (tmp_path / name / file).write_text(text)
        return glue.kind(f"./{name}")

    return folder


def test_two_files_give_every_verb(folder):
    puzzle = folder("colouring", COLOURING)(**TRIANGLE)
    result = puzzle.solve(models=0)
    assert (len(set(result.solutions)), result.exhausted, result.notes) == (6, True, None)
    assert puzzle.count().count == 6
    assert puzzle.count(constraints=':- paint("a",red).').count == 4
    assert puzzle.check(result).valid
    assert puzzle.explain().reasons[0].rule == "ambiguous"
    assert result.solutions[0]._repr_svg_() is None
    assert 'paint("red",' in str(result.solutions[0])


def test_json_tells_a_string_from_the_constant_of_that_name(folder):
    puzzle = folder("colouring", COLOURING)(**TRIANGLE)
    assert puzzle.check({"paint": [["red", "red"], ["a", "green"], ["b", "blue"]]}).valid
    for rows in (
        [["red", "red"], ["a", "red"], ["b", "blue"]],
        [["red", "red"], ["a", "green"]],
        [["red", "red"], ["a", "green"], ["b", "blue"], ["c", "red"]],
    ):
        assert puzzle.check({"paint": rows}).valid is False


@pytest.mark.parametrize("text", ['a). evil. k("b', "x, y", "back\\slash", "two\nlines", "<b>é"])
def test_text_stays_text(folder, text, cli, write):
    view = "label(1,1,N) :- paint(N,red)."
    puzzle = folder("colouring", COLOURING, view=view)(
        colours=["red", "green"], edges=[[text, "b"]], given=[[text, "red"]]
    )
    [solution] = puzzle.solve(models=0).solutions
    assert [text, "red"] in solution.paint
    assert text in ElementTree.fromstring(puzzle.picture(solution)).itertext()
    assert glue.loads(puzzle.to_yaml()) == puzzle.model_copy(update={"name": "text"})
    assert puzzle.check(cli("clingo", write("a.yaml", puzzle.to_yaml())).stdout).valid


def test_explain_blames_a_minimal_set_of_clues(folder):
    edges = [["a", "b"], ["b", "c"], ["c", "a"], ["c", "d"]]
    [reason] = folder("colouring", COLOURING)(colours="x y", edges=edges).explain().reasons
    assert reason.atoms == ['edge("a","b")', 'edge("b","c")', 'edge("c","a")']


def test_an_instance_carries_its_folder(folder, tmp_path):
    stored = pickle.dumps(folder("colouring", COLOURING)(**TRIANGLE))
    shutil.rmtree(tmp_path / "colouring")
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).count())"
    assert subprocess.check_output([sys.executable, "-c", script], input=stored) == b"6\n"


def test_an_edit_is_seen_by_the_next_load(folder):
    assert folder("colouring", COLOURING)(**TRIANGLE).count().count == 6
    edited = COLOURING["colouring.lp"] + ':- paint("a",red).'
    assert folder("colouring", COLOURING, colouring=edited)(**TRIANGLE).count().count == 4


def test_a_path_is_relative_to_the_instance(folder, write, cli, tmp_path):
    folder("kinds/binary", BINARY)
    write("kinds/a.yaml", "kind: ./binary\ngrid: |\n  0 0 .\n  . 1 1\n")
    ended = cli("solve", "kinds/a.yaml", "-n", 0, cwd=tmp_path)
    assert ended.stdout == "a: binary\n\n0 0 1\n0 1 1\n\nsolved: 1 solution, and no other\n"


def test_a_name_is_found_in_the_users_folders(folder, cli, tmp_path, monkeypatch):
    folder("kinds/binary", BINARY)
    text = "{kind: binary, grid: [0 0 ., . . .]}"
    assert glue.loads(text, encodings="kinds").count().count == 6
    assert cli("count", "-", "--encodings", "kinds", input=text, cwd=tmp_path).returncode == 0
    ended = cli("generate", "binary", "--size", 3, "--encodings", "kinds", cwd=tmp_path)
    assert ended.stdout.startswith("kind: binary\n")
    with pytest.raises(glue.InputError, match="unknown kind 'binary'"):
        glue.loads(text)
    with pytest.raises(glue.InputError, match="laid out like encodings/"):
        glue.loads(text, encodings="kinds/binary")
    monkeypatch.setenv("PYCLINGO_GLUE_PATH", f"nowhere{os.pathsep}kinds")
    assert glue.loads(text).count().count == 6


def test_a_folder_that_is_named_like_one_of_ours_shares_nothing_with_it(folder):
    files = {"kind.yaml": "keys: {size: size(number)}\nshown: queen/2"}
    puzzle = folder("queens", files, queens="{ queen(1,1..N) } :- size(N).")(size=2)
    assert puzzle.count().count == 4
    assert puzzle.check("queen(1,1) queen(1,2)").valid


def test_a_folder_may_include_our_files_and_its_neighbours(folder, write):
    write("no_corner.lp", ":- queen(1,1..4).")
    rules = '#include "../queens/queens.lp".\n#include "../no_corner.lp".'
    files = {"kind.yaml": "keys: {size: size(number)}\nshown: queen/2"}
    assert folder("mine", files, mine=rules)(size=8).count().count == 46


@pytest.mark.parametrize("size", ["4", "3x5"])
def test_generated_puzzles_have_one_solution_and_no_clue_to_spare(folder, size):
    kind = folder("binary", BINARY)
    [puzzle] = glue.generate("./binary", size=size, unique=True, seed=3)
    assert [puzzle] == list(glue.generate("./binary", size=size, unique=True, seed=3))
    assert puzzle.count().count == 1
    for r, row in enumerate(puzzle.grid):
        for c in (c for c, cell in enumerate(row) if cell is not None):
            fewer = [list(row) for row in puzzle.grid]
            fewer[r][c] = None
            assert kind(grid=fewer).count().count > 1


def test_a_shortcut_serves_only_the_search_for_one_solution(folder):
    files = COLOURING | {"kind.yaml": COLOURING["kind.yaml"] + "shortcuts: [first.lp]"}
    rules = COLOURING["colouring.lp"] + '#include "first.lp".'
    kind = folder("colouring", files, colouring=rules, first=':- not paint("a",red).')
    puzzle = kind(**TRIANGLE)
    assert ["a", "red"] in puzzle.solve().solutions[0].paint
    assert puzzle.count().count == len(puzzle.solve(models=0).solutions) == 6
    assert puzzle.check(puzzle.solve(constraints=':- paint("a",red).')).valid


def test_keys_of_every_form(folder):
    keys = """
shown: x/0
keys:
  count: count(number)
  board: optional board(number, number)
  wrap: wrap
  cages: list of cage(text, number, text) or cage(text, number)
  cells: grid of given(number) or sign(text)
  runs: rows of run(number)
"""
    folder("forms", {"kind.yaml": keys}, forms="x.")
    puzzle = glue.loads(
        "kind: ./forms\ncount: -3\nboard: 3x4\nwrap: yes\ncages: {a: 12+, b: 3}\n"
        "cells: [10 ., x 2]\nruns: [1 2, .]"
    )
    assert {str(fact) for fact in puzzle.facts()} == {
        *["count(-3)", "board(3,4)", "wrap", 'cage("a",12,"+")', 'cage("b",3)', "cells(2,2)"],
        *["given(1,1,10)", 'sign(2,1,"x")', "given(2,2,2)"],
        *["runs(2)", "runs(1,2)", "runs(2,0)", "run(1,1,1)", "run(1,2,2)"],
    }
    assert glue.loads(puzzle.to_yaml()) == puzzle
    assert puzzle.count().count == 1


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("kind: queens\nsize: eight", "2: 'eight' is not a whole number"),
        ("kind: queens\nsize: 4294967304", "2: 4294967304 is beyond clingo's 32 bits"),
        ("kind: queens\nsize: 0", "2: the size must be from 1"),
        ("kind: queens\nsise: 8", "2: unknown key 'sise'; did you mean 'size'"),
        ("kind: queens", "1: the key 'size' is missing"),
        ("kind: queens\nsize: 8\nplaced:\n- [1, 2]\n- [3]", "5: expected 2 values"),
        ("kind: queens\nsize: 8\nplaced:\n- [8, 9]\n- [1, 2]", "4: row 8, column 9 is not on"),
        ("kind: nonogram\nrows: |\n  1\n\n  1\ncolumns: [1 1]", "4: delete this blank line"),
        ("kind: nonogram\nrows: [1]\ncolumns:\n- 1\n- 0 1", "5: column 2: a run cannot"),
        ("name: x\nkind: ./nowhere", "2: there is no nowhere/kind.yaml"),
    ],
)
def test_errors_in_an_instance_have_their_line(text, error):
    with pytest.raises(glue.InputError, match=f"<text>:{error}"):
        glue.loads(text)


@pytest.mark.parametrize(
    ("file", "text", "error"),
    [
        ("kind.yaml", "shown: x/0\nkeys:\n  a: a(numbr)", "kind.yaml:3: 'numbr' is no type"),
        ("kind.yaml", "shown: x/0\nkeys:\n  name: a(text)", "kind.yaml:3: every instance has"),
        ("kind.yaml", "shown: x/0\nclues: [a/1]", "kind.yaml:2: no key gives a/1"),
        ("kind.yaml", "shown: x", "kind.yaml:1: 'x' is no predicate"),
        ("kind.yaml", "\nshown: [y/1]", "kind.yaml:2: no rule derives y/1"),
        ("kind.yaml", "shown: x/0\noptions: --supp-models", "kind.yaml:2: .* answers mean"),
        ("bad.lp", "x.\nx :- .. y.", "bad.lp:2: syntax error"),
        ("bad.lp", "x.\np(X).", "bad.lp:2: unsafe"),
        ("bad.lp", "x.\n#script (python)\nimport os\n#end.", "bad.lp:2: a #script is never run"),
        ("invalid.lp", "\ninvalid(X).", "invalid.lp:2: unsafe"),
        ("invalid.lp", "{ invalid(1) }.", "invalid.lp: it must have exactly one answer set"),
    ],
)
def test_errors_in_a_folder_have_their_line(folder, file, text, error):
    with pytest.raises(glue.InputError, match=error):
        folder("bad", {"kind.yaml": "shown: x/0", "bad.lp": "x."} | {file: text})().count()


def test_limits_hold(folder):
    kind = folder("endless", {"kind.yaml": "shown: n/1"}, endless="n(0). n(N+1) :- n(N).")
    assert kind().solve(time_limit=0.2).stopped == "time limit reached"


def test_the_schema_has_a_folders_keys(folder, cli, tmp_path):
    folder("colouring", COLOURING)
    schema = json.loads(cli("schema", "./colouring", cwd=tmp_path).stdout)
    assert schema["$defs"]["Colouring"]["properties"].keys() >= {"colours", "edges"}


def test_an_installed_package_adds_kinds(folder, tmp_path, monkeypatch, write):
    folder("colouring", COLOURING)
    write(
        "their_kinds.py",
        "import pathlib, pyclingo_glue as glue\n"
        "FOLDER = pathlib.Path(__file__).parent / 'colouring'\n"
        "class Small(glue.Latin):\n    order: int = 2\n",
    )
    (tmp_path / "theirs-1.dist-info").mkdir()
    write("theirs-1.dist-info/METADATA", "Name: theirs\nVersion: 1\n")
    points = "colouring = their_kinds:FOLDER\nsmall = their_kinds:Small\n"
    write("theirs-1.dist-info/entry_points.txt", f"[pyclingo_glue.kinds]\n{points}")
    monkeypatch.syspath_prepend(tmp_path)
    assert glue.kind("colouring")(**TRIANGLE).count().count == 6
    assert glue.loads("kind: small").count().count == 2


def test_a_partial_checker_does_not_pass_a_wrong_answer(folder):
    check = 'message(red,"{0} is red"). problem(red(N)) :- paint(N,red).'
    puzzle = folder("colouring", COLOURING, check=check)(colours="red x y", edges=[["a", "b"]])
    assert puzzle.check('paint("a",red) paint("b",x)').problems == ["a is red"]
    assert puzzle.check('paint("a",x) paint("b",x)').valid is False
    assert puzzle.check('paint("a",x) paint("b",y)').valid


@pytest.mark.parametrize("grid", ["a b\n- -\nc d", "- | +\n+ - +\n| # -", "####\n#  #\n####"])
def test_a_grid_of_text_loses_no_sign(folder, grid):
    kind = folder("pipes", {"kind.yaml": "shown: x/0\nkeys: {grid: grid of at(text)}"}, pipes="x.")
    with pytest.raises(glue.InputError, match="write each row as a list"):
        kind(grid=grid)
    assert kind(grid=[["-", "-"], ["|", "+"]]).grid == (("-", "-"), ("|", "+"))
    assert kind(grid="a | b\n--+--\nc | d").grid == (("a", "b"), ("c", "d"))


def test_our_generators_refuse_edited_rules(tmp_path):
    (tmp_path / "latin").mkdir()
    rules = glue.Latin(order=1).encodings.source("latin/latin.lp").data.decode()
    (tmp_path / "latin/latin.lp").write_text(f"{rules}:- cell(1,1,1).")
    with pytest.raises(glue.InputError, match=r"assumes the stock latin/latin\.lp"):
        next(glue.generate("latin", size=4, encodings=tmp_path))


@pytest.mark.parametrize(
    ("name", "meant"), [("latn.lp", "latin/latin.lp"), ("boxes.lp", "latin/variants/boxes.lp")]
)
def test_a_misnamed_edit_is_refused(tmp_path, name, meant):
    (tmp_path / "latin").mkdir()
    (tmp_path / "latin" / name).write_text(":- cell(1,1,1).")
    with pytest.raises(glue.InputError, match=f"did you mean {meant}"):
        glue.Latin(order=3).count(encodings=tmp_path)
    (tmp_path / "latin" / name).rename(tmp_path / "latin/my-notes.lp")
    assert glue.Latin(order=3).count(encodings=tmp_path).count == 12


def test_a_kind_cannot_hide_the_shared_files(folder):
    with pytest.raises(glue.InputError, match="another name"):
        folder("common", COLOURING)
