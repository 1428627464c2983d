"""A user's rules mean what they mean to clingo, and only take solutions away."""

import json
from pathlib import Path

import pytest

import pyclingo_glue as glue

SQUARE = glue.Latin(order=3)
ROOT = Path(__file__).parents[2]
CORNER = ":- cell(1,1,1).\n"
SOLVED = "cell(2,1,1) cell(1,1,2) cell(3,1,3) cell(1,2,1) cell(3,2,2) cell(2,2,3) cell(3,3,1)"
SOLVED += " cell(2,3,2) cell(1,3,3)"
OWN_ENCODING = """
{ x(R,C,1..N) } = 1 :- order(N), R = 1..N, C = 1..N.
:- x(R,C,S), x(R,D,S), C < D.
#show cell(R,C,S) : x(R,C,S).
"""
COLUMNS = ":- x(R,C,S), x(Q,C,S), R < Q."


@pytest.fixture
def here(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write("corner.lp", CORNER)


def test_her_constant_does_not_rename_a_term_of_ours():
    square = glue.Latin(order=4, rules=["diagonal"])
    rules = "#const diagonal = 1.\n:- cell(diagonal,diagonal,1)."
    assert square.count(constraints=rules).count == 36
    [turns] = glue.Cube(scramble="R U").solve(constraints="#const r = 2.").solutions
    assert len(turns.moves) == 2


@pytest.mark.parametrize(
    "rules",
    [
        "#const k = j-1. #const j = 2. :- cell(k,k,k).",
        "#const k = -1. :- cell(-k,1,|k|).",
        "#const k = 1. k. :- k, cell(k,k,k).",
        "#const k = 1. -k. :- -k, cell(k..k,(k;k),k).",
        "#const k = 1. :- #count { k : cell(k,k,k) } >= k.",
        "#const k = f(j). #const j = 1. :- cell(X,X,X), f(X) = k.",
    ],
)
def test_constants_apply_wherever_clingo_applies_them(rules):
    assert SQUARE.count(constraints=rules).count == 8


@pytest.mark.parametrize("rules", ["#const k = 9. :- cell(1,1,1..k).", ":- cell(1,1,1..k)."])
def test_options_set_her_constants(rules):
    assert SQUARE.count(constraints=rules, clingo_options="-c k=2").count == 4


@pytest.mark.parametrize(
    "options",
    [
        "-c diagonal=1",
        "--no-ufs-check",
        "--supp",
        "--proj=show",
        "--project=no",
        "--const diagonal=1",
    ],
)
def test_options_cannot_change_the_meaning_of_our_rules(options):
    with pytest.raises(glue.InputError, match="what the answers mean"):
        SQUARE.count(clingo_options=options)


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ('%* off\n %* why *%\n#include "corner.lp".\n*%', 12),
        ('#program later.\n#include "corner.lp".', 12),
        ('#program later.\n#include "corner.lp".\n:- cell(1,1,2).', 8),
        ('x("#include \\"corner.lp\\".").', 12),
        ('#include % the corner\n "corner.lp"\n. #include "./corner.lp".', 8),
    ],
)
def test_comments_parts_and_includes_are_as_in_clingo(rules, count, here, write):
    assert SQUARE.count(constraints=rules).count == count
    assert SQUARE.count(constraints=write("rules.lp", rules)).count == count


def test_relative_paths_are_the_callers(here, tmp_path, monkeypatch):
    assert SQUARE.count(constraints='#include "corner.lp".').count == 8
    (tmp_path / "other").mkdir()
    (tmp_path / "other/corner.lp").write_text(CORNER + ":- cell(1,1,2).")
    monkeypatch.chdir("other")
    assert SQUARE.count(constraints='#include "corner.lp".').count == 4


@pytest.mark.parametrize(
    ("rules", "error"),
    [
        ('\nx("café\\t").', "2: a string must end on its line"),
        ('\n#include "nowhere.lp".', "2: cannot find 'nowhere.lp'"),
        ("\n#script (python)\nprint(1)\n#end.", "2: a #script is never run"),
        ("\n#external given(1,1,1). [true]", "2: given/3 belongs to the encoding"),
        ("\nsymbol(4,x).", "2: symbol/2 belongs to the encoding"),
        ("\n#include <incmode>.", "2: only an encoding that replaces"),
    ],
)
def test_what_cannot_be_honoured_is_refused_with_its_line(rules, error):
    with pytest.raises(glue.InputError, match=f"<rules>:{error}"):
        SQUARE.solve(constraints=rules)


def test_control_has_every_solution():
    control = glue.example("hundespiel").control()
    control.add("mine", [], ":- not place(5,7,1,0).")
    control.ground([("mine", [])])
    control.configuration.solve.models = 0
    assert sum(1 for _ in control.solve(yield_=True)) == 1


@pytest.mark.parametrize("verb", ["solve", "count"])
def test_the_answer_of_her_own_encoding_is_checked(verb):
    rows_alike = OWN_ENCODING + ":- x(1,C,S), not x(2,C,S)."
    with pytest.raises(glue.WrongAnswer, match="its answer is no solution: column"):
        getattr(SQUARE, verb)(encoding=rows_alike)


@pytest.mark.parametrize("extra", ["", "{ hidden }.", "{ seen }. #show seen/0. #show 5 : seen."])
def test_her_own_encoding_counts_each_solution_once(extra):
    assert SQUARE.count(encoding=OWN_ENCODING + COLUMNS + extra).count == 12


def test_constraints_reach_the_checker():
    assert SQUARE.check(SOLVED, constraints=CORNER).valid
    assert SQUARE.check(SOLVED, constraints=":- cell(1,1,2).").problems == [
        "your rules allow no such solution"
    ]


def test_clingos_competition_format_is_read():
    assert SQUARE.check(f"% Answer: 1\nANSWER\n{SOLVED.replace(' ', '. ')}.\n").valid


@pytest.mark.parametrize(
    "answer",
    [
        f"Answer: 1\n{SOLVED.replace('(1,1,2)', '(1,1,4294967298)')}\nSATISFIABLE",
        f"Answer: 1\n{SOLVED.replace('(1,1,2)', '(1,1,1+1)')}\nSATISFIABLE",
        f"Answer: 1\n{SOLVED}\nConsequences: [9;9]\nSATISFIABLE",
        "Answer: 1\nvalue(64)\nSATISFIABLE",
        '{"grid": [["1"]], "grid": [["1","2","3"],["2","3","1"],["3","1","2"]]}',
    ],
)
def test_what_is_no_answer_gets_no_verdict(answer):
    with pytest.raises(glue.InputError):
        SQUARE.check(answer)


@pytest.mark.parametrize("answer", ["UNSATISFIABLE", '{"status": "unknown", "solutions": []}'])
def test_a_missing_answer_is_neither_valid_nor_wrong(answer, cli, write):
    ended = cli("check", write("a.yaml", SQUARE.to_yaml()), "-", "--json", input=answer)
    assert (ended.returncode, json.loads(ended.stdout).get("valid", "absent")) == (3, None)


def test_every_call_of_clingos_json_is_checked():
    calls = [{"Witnesses": [{"Value": atoms.split()}]} for atoms in ("cell(1,1,1)", SOLVED)]
    assert SQUARE.check({"Call": calls}).valid is False


def test_a_stray_file_does_not_replace_a_part_under_plain_clingo(cli, write, tmp_path):
    for part in (ROOT / "encodings/latin").glob("*.lp"):
        write(part.name, "")
    files = ROOT / "encodings/latin/latin.lp", ROOT / "instances/latin/knuth-5.lp"
    assert "\nSATISFIABLE" in cli("clingo", *files, cwd=tmp_path).stdout


@pytest.mark.parametrize(
    "option", [["-r", "no"], ["--init-moms"], ["--no-strengthen"], ["--heu=vsids"]]
)
def test_an_option_in_any_spelling_replaces_ours(option, cli, write):
    assert cli("clingo", write("a.yaml", SQUARE.to_yaml()), *option).returncode == 10
