import os
import pickle

import clingo
import clorm
import pytest

import pyclingo_glue as glue

SQUARE = glue.Latin(order=3)


def test_results_are_plain_values_with_the_fields_of_their_json():
    result = SQUARE.solve(models=0)
    assert pickle.loads(pickle.dumps(result)) == result
    fields = result.to_dict()
    assert (fields["status"], fields["exhausted"], len(fields["solutions"])) == ("solved", True, 12)
    assert fields["stats"].keys() >= {"seconds", "ground_seconds", "solve_seconds"}


def test_facts_and_control():
    assert isinstance(SQUARE.facts(), clorm.FactBase)
    control = SQUARE.control(constraints=":- cell(1,1,1).")
    control.configuration.solve.models = 0
    assert isinstance(control, clingo.Control)
    assert sum(1 for _ in control.solve(yield_=True)) == 8


def test_hidden_choices_in_own_rules_are_not_counted():
    assert SQUARE.count(constraints="{ hidden }. :- cell(1,1,1).").count == 8


@pytest.mark.parametrize("extra", ["#show x/1.", "#project x/1.", "#show X : x(X)."])
def test_own_rules_cannot_multiply_the_solutions(extra):
    assert SQUARE.count(constraints="{ x(1..3) }. " + extra).count == 12


@pytest.mark.parametrize(
    "rule",
    [
        "entry(1,1,1,1).",
        "{ cell(1,1,1;2,2,2) }.",
        "a; order(2).",
        "#count { 1 : given(1,1,1) } = 1.",
    ],
)
def test_own_rules_cannot_redefine_a_predicate_of_the_encoding(rule):
    with pytest.raises(glue.InputError, match=r"<rules>:2: \w+/\d belongs to the encoding"):
        SQUARE.count(constraints="{ mine(S) : cell(1,1,S) }.\n" + rule)


def test_check_takes_a_result_but_no_bare_list():
    assert SQUARE.check(SQUARE.solve()).valid
    with pytest.raises(glue.InputError):
        SQUARE.check([[1]])


def test_what_own_rules_show_is_passed_over():
    assert SQUARE.solve(constraints='#show 5. #show "a". #show order/1.').status == "solved"
    assert SQUARE.check("Answer: 1\ncell(1,1,1) 5.8").problems


def test_a_misspelt_predicate_in_own_rules_is_noted():
    (note,) = SQUARE.count(constraints="\n:- cel(1,1,1).").notes
    assert note.startswith("<rules>:2: atom does not occur")


@pytest.mark.parametrize(
    ("rules", "error"),
    [("a.\n:- b c.", "2: syntax error"), ("\n\np(X).", "3: unsafe"), ('a("é").\n:- é.', "2: 'é'")],
)
def test_errors_in_own_rules_name_the_file_and_line(rules, error, write):
    write("inner.lp", rules)
    outer = write("outer.lp", '% café\n#include "inner.lp".\n')
    with pytest.raises(glue.InputError, match=f"inner.lp:{error}"):
        SQUARE.solve(constraints=outer)


def test_a_stray_file_does_not_replace_an_included_one(write, cli, tmp_path):
    write("scheme.lp", ":- #true.")
    assert cli("solve", glue.example_path("two-turns"), cwd=tmp_path).returncode == 0
    assert "turn(1,u,3)" in cli("clingo", glue.example_path("two-turns"), cwd=tmp_path).stdout


def test_a_seed_varies_the_answer_repeatably():
    first = [glue.Latin(order=6).solve(seed=seed).solutions[0] for seed in (1, 2, 3, 1)]
    assert first[0] == first[3]
    assert len(set(first)) > 1


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("kind: latn", ":1: unknown kind 'latn'; did you mean 'latin'"),
        ("order: 3", ":1: the key 'kind' is missing"),
        ("kind: latin\nordre: 3", ":2: unknown key 'ordre'; did you mean 'order'"),
        ("kind: latin\norder: three", ":2: order: should be a valid integer, not 'three'"),
        ("kind: latin\norder: 3\nexpect: {cuont: 1}", ":3: cannot expect 'cuont'; did you mean"),
        ("kind: latin\norder: 3\nOrder: 4", "'order' is given twice"),
        ("# nothing", ":1: there is no instance"),
    ],
)
def test_bad_instances_say_where_and_what(text, error):
    with pytest.raises(glue.InputError, match=error):
        glue.loads(text)


def test_keys_and_kinds_in_any_case(write):
    assert glue.load(write("A.YAML", "KIND: Latin\nOrder: 3")).count().count == 12


@pytest.mark.parametrize(
    "options",
    [{"modles": 2}, {"time_limit": 0}, {"algorithm": "minimax"}, {"clingo_options": "-e brave"}],
)
def test_bad_options_are_input_errors(options):
    with pytest.raises(glue.InputError):
        SQUARE.solve(**options)


@pytest.mark.parametrize(("name", "count"), [("hundespiel", 8), ("dominoes", 36)])
def test_a_count_stays_true_without_symmetry_breaking(name, count):
    counted = glue.example(name).count(clingo_options="-c symmetry=off")
    assert (counted.count, counted.up_to_symmetry) == (count, None)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("dominoes", {"clingo_options": "-c compare=little"}),
        ("hundespiel", {"clingo_options": "--project=show"}),
        ("hundespiel", {"clingo_options": "-csymmetry=on", "constraints": ":- place(1,1,0,0)."}),
        ("two-turns", {"clingo_options": "--const=horizon=9", "method": "planner"}),
    ],
)
def test_options_that_would_falsify_an_answer_are_refused(name, options):
    with pytest.raises(glue.InputError, match="what the answers mean"):
        glue.example(name).count(**options)


def test_an_answer_with_an_atom_on_each_line():
    answer = "Answer: 1\ncell(1,1,1)\ncell(1,2,2)\ncell(2,1,2)\ncell(2,2,1)\nSATISFIABLE\n"
    assert glue.Latin(order=2).check(answer).valid
    with pytest.raises(glue.InputError, match="one answer or several"):
        glue.Latin(order=2).check(answer.removeprefix("Answer: 1\n"))


def test_printing_spells_out_escape_codes():
    puzzle = glue.Latin(grid=[["\x1b[31m"]], symbols=["\x1b[31m"])
    for shown in (puzzle, puzzle.solve(), puzzle.explain()):
        assert "\\x1b[31m" in str(shown)


@pytest.mark.parametrize("only", [3, "3", [3]])
def test_one_place_of_a_collection(only):
    assert glue.load(glue.example_path("microban"), only=only).name == "microban#3"


def test_a_worker_follows_the_callers_settings(monkeypatch):
    def seen():
        return glue.Job(lambda _: os.getenv("NUMBA_DISABLE_JIT"), glue.Options()).value()

    assert seen() is None
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    assert seen() == "1"
    monkeypatch.undo()
    assert seen() is None
