import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from tests.processes import started

SOLVABLE = "kind: latin\norder: 3\n"
UNSOLVABLE = "kind: latin\ngrid: |\n  1 .\n  . 2\n"
ENDLESS = "kind: latin\norder: 9\n"
BROKEN = "kind: latin\norder: x\n"


def lines(ended):
    return [json.loads(line) for line in ended.stdout.splitlines()]


@pytest.mark.parametrize(
    ("instances", "code"),
    [
        ([SOLVABLE], 0),
        ([UNSOLVABLE, SOLVABLE], 1),
        ([ENDLESS, UNSOLVABLE], 3),
        ([BROKEN, ENDLESS], 2),
    ],
)
def test_the_first_exit_code_that_applies(cli, instances, code):
    limit = ["--time-limit", 0.5] * (ENDLESS in instances)
    ended = cli("solve", "-", "-n", 0, "--json", *limit, input="---\n".join(instances))
    assert (ended.returncode, len(lines(ended))) == (code, len(instances))


def test_a_broken_instance_is_reported_and_the_others_run(cli, write):
    path = write("three.yaml", "---\n".join([SOLVABLE, BROKEN, UNSOLVABLE]))
    ended = cli("count", path, "--json")
    assert [line.get("count", line["status"]) for line in lines(ended)] == [12, "invalid", 0]
    assert ended.stderr.startswith(f"{path}:5: order")
    assert [line["name"] for line in lines(cli("count", path, "--json", "--only", "1,3"))] == [
        "three#1",
        "three#3",
    ]


def test_streamed_json_equals_the_result(cli):
    (printed,) = lines(cli("solve", "-", "-n", 0, "--json", input=SOLVABLE))
    result = glue.loads(SOLVABLE + "name: stdin").solve(models=0).to_dict()
    assert printed | {"stats": None} == result | {"stats": None}


def test_instances_side_by_side_keep_their_order(cli):
    ended = cli("solve", glue.example_path("microban"), "--only", "1-4", "-t", 2, "--json")
    names = [
        puzzle.name for puzzle in glue.load_each(glue.example_path("microban"), only=range(1, 5))
    ]
    assert [(line["name"], line["status"]) for line in lines(ended)] == [
        (n, "solved") for n in names
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "solver", [["solve", "--json"], ["clingo"], ["clingo", "--outf=2"], ["clingo", "-V0"]]
)
def test_check_takes_our_json_and_clingos_output(cli, write, solver):
    path = write("a.yaml", "kind: latin\ngrid: |\n  1 .\n  . .\n")
    answer = cli(*solver, path).stdout
    assert lines(cli("check", path, "-", "--json", input=answer))[0]["valid"] is True
    other = write("b.yaml", "kind: latin\ngrid: |\n  2 .\n  . .\n")
    ended = cli("check", other, "-", "--json", input=answer)
    assert (ended.returncode, lines(ended)[0]["valid"]) == (1, False)


def test_check_takes_an_answer_that_was_copied_from_a_chat(cli, write):
    answer = '```json\n{"grid": [["1"]]}\n```\n'
    assert cli("check", write("a.yaml", "kind: latin\norder: 1"), "-", input=answer).returncode == 0


@pytest.mark.parametrize("answer", ["{", '{"grod": []}', "cell(1,1,(."])
def test_check_refuses_what_is_no_answer(cli, write, answer):
    ended = cli("check", write("a.yaml", SOLVABLE), write("answer", answer))
    assert ended.returncode == 2
    assert "answer:1: " in ended.stderr


def test_check_matches_a_collections_answers_by_name(cli, write):
    path = write(
        "a.yaml",
        "---\n".join(f"kind: latin\nname: {n}\norder: {i}\n" for i, n in enumerate("aab", 1)),
    )
    answers = cli("solve", path, "--only", "1-2", "--json").stdout
    verdicts = lines(cli("check", path, "-", "--json", input=answers))
    assert [verdict["valid"] for verdict in verdicts] == [True, True, None]


def test_saving_never_overwrites_the_input(cli, write):
    path = write("a.sok", "#####\n#@$.#\n#####\n")
    assert cli("solve", path, "--save", path).returncode == 2
    assert path.read_text() == "#####\n#@$.#\n#####\n"


def test_clingo_keeps_its_flags_and_exit_codes(cli, write):
    ended = cli("clingo", write("a.yaml", SOLVABLE), "-n", 0, "-q", "--heu=Berkmin")
    assert (ended.returncode, "Models       : 12\n" in ended.stdout) == (30, True)
    assert cli("clingo", write("b.yaml", UNSOLVABLE)).returncode == 20
    assert cli("clingo", input="a b.").returncode == 65


def test_examples_are_copied_but_never_over_a_changed_file(cli, tmp_path):
    assert cli("examples", tmp_path).returncode == 0
    copy = tmp_path / "instances/cube/two-turns.yaml"
    assert glue.load(copy) == glue.example("two-turns")
    copy.write_text("mine")
    assert (cli("examples", tmp_path).returncode, copy.read_text()) == (2, "mine")


def test_users_text_stays_text(cli, write, tmp_path):
    path = write("a.yaml", SOLVABLE + 'name: "\\e[2J<b>&"')
    ended = cli("solve", path, path, "--picture", tmp_path / "p.svg")
    assert ended.stdout.startswith("\\x1b[2J<b>&: ")
    for name in ("p.svg", "p-2.svg"):
        assert ElementTree.parse(tmp_path / name).find("{*}b") is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", "missing.yaml"],
        ["solve", "README.md"],
        ["solve", "instances"],
        ["solve", "-", "--only", "0"],
        ["solve", "-", "--only", "2"],
        ["solve", "-", "--only", "1-2"],
        ["generate", "latin", "--count", "0"],
        ["solve", "-", "--time-limit", "-1"],
        ["solve", "-", "--with", "README.md"],
        ["solve", "-", "--picture", "missing/folder.svg"],
        ["solve", "-", "--picture", ""],
        ["solve", "-", "--save", "latin.sok"],
        ["explain", "instances/cube/two-turns.yaml"],
        ["generate", "sokoban"],
        ["reversi", "moves", "-"],
        ["nonsense"],
    ],
    ids=" ".join,
)
def test_bad_usage_exits_2(cli, arguments):
    ended = cli(*arguments, input=SOLVABLE)
    assert (ended.returncode, bool(ended.stderr)) == (2, True)


def test_a_closed_pipe_ends_quietly(write):
    command = f"{sys.executable} -m pyclingo_glue solve -n 0 {write('a.yaml', ENDLESS)} | head -1"
    ended = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (ended.stdout.count("\n"), ended.stderr) == (1, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line(write):
    command = f"{sys.executable} -m pyclingo_glue solve {write('a.yaml', SOLVABLE)} > /dev/full"
    ended = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert ended.stderr == "cannot write the output: No space left on device\n"


def test_help_lists_every_verb(cli):
    verbs = {
        line.split()[0] for line in cli("--help").stdout.partition("Commands:\n")[2].splitlines()
    }
    assert verbs >= {"solve", "count", "check", "explain", "generate", "facts", "clingo", "bench"}
    assert verbs >= {"examples", "reversi"}


def test_a_failed_write_leaves_the_old_file_and_no_other(write, tmp_path):
    instance, picture = write("a.yaml", ENDLESS), write("a.svg", "good")
    command = f"ulimit -f 1; {sys.executable} -m pyclingo_glue solve {instance} --picture {picture}"
    ended = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (2, f"{picture}: cannot write it: File too large\n")
    assert (picture.read_text(), {*tmp_path.iterdir()}) == ("good", {instance, picture})


def test_clingo_ends_with_its_reader(write):
    with started("clingo", write("a.yaml", ENDLESS), "0") as run:
        run.stdout.readline()
        run.stdout.close()
        try:
            assert run.wait(60) == -signal.SIGPIPE
        finally:
            run.kill()


def test_no_output_replaces_an_input(cli, write):
    square, book = write("square", SOLVABLE), write("book.txt", "f5d6")
    for command in (
        ["solve", square, "--picture", square],
        ["explain", square, "--picture", square],
        ["reversi", "match", "random", "random", "--openings", book, "--out", book],
    ):
        assert "overwrite the input" in cli(*command).stderr
    assert (square.read_text(), book.read_text()) == (SOLVABLE, "f5d6")


def test_check_gives_a_selected_instance_only_its_own_answer(cli, write):
    instances = (f"kind: latin\nname: {name}\norder: {n}\n" for n, name in enumerate("aab", 1))
    path = write("a.yaml", "---\n".join(instances))
    answers = cli("solve", path, "--json").stdout
    assert cli("check", path, "-", "--only", 2, input=answers).returncode == 0
    assert cli("check", path, "-", "--only", 3, input=answers.split("\n")[0]).returncode == 3
    ended = cli("check", path, "-", input=answers.replace('"name": "b"', '"name": "a#3"'))
    assert (ended.returncode, ended.stderr) == (0, "")
    ended = cli("check", path, "-", input=answers + '{"name": "A", "solutions": []}')
    assert "no instance is called 'A'" in ended.stderr


def test_saving_leaves_old_notes_as_they_were_typed(cli, write):
    old = "```\nCafe\u0301\u00a0notes\n```\n\n#####\n#@$.#\n#####\n"
    saved = write("a.sok", old)
    assert cli("solve", write("b.xsb", "######\n#@$ .#\n######\n"), "--save", saved).returncode == 0
    assert saved.read_text().startswith(old)
