import csv
import math

import psutil
import pytest

import pyclingo_glue as glue
from pyclingo_glue import bench
from pyclingo_glue.bench.standings import standings
from pyclingo_glue.core import job
from tests.processes import is_gone, wait_until

SQUARE = "kind: latin\norder: 2\n"


def statuses(path):
    outcome = bench.run(path, path.parent / "out")
    return {record["contender"]: record["status"] for record in outcome.records}


def test_liars_are_caught(suite, saying, write):
    write("sloppy.lp", "cell(R,C,1) :- order(N), R = 1..N, C = 1..N. #show cell/3.")
    write("sound.lp", "cell(R,C,1+(R+C)\\N) :- order(N), R = 1..N, C = 1..N. #show cell/3.")
    contenders = {
        "ours": {},
        "crafty": {"options": "--configuration=crafty"},
        "sound": {"encoding": ["sound.lp"]},
        "honest": saying(status="solved", solutions=[{"grid": [["1", "2"], ["2", "1"]]}]),
        "sloppy": {"encoding": ["sloppy.lp"]},
        "bad grid": saying(status="solved", solutions=[{"grid": [["1", "2"], ["1", "2"]]}]),
        "no grid": saying(status="solved"),
        "junk": saying(status="solved", solutions=7, stats=[]),
        "pairs": saying(status="solved", solutions=[[["grid", [[1, 2], [2, 1]]]]]),
        "denier": saying(status="unsolvable"),
        "shy": saying(status="unknown"),
        "mute": {"command": "exit 3 # {instance}"},
    }
    expected = ["solved"] * 4 + ["wrong"] * 6 + ["unknown", "crash"]
    assert statuses(suite([SQUARE], contenders)) == dict(zip(contenders, expected, strict=True))


def test_checking_the_answers_of_an_encoding_is_not_timed(suite, write, tmp_path):
    slow = "busy(1..400000). #show."
    (tmp_path / "mine/latin").mkdir(parents=True)
    write("mine/latin/check.lp", slow)
    write("sound.lp", "cell(R,C,1+(R+C)\\N) :- order(N), R = 1..N, C = 1..N.")
    path = suite([SQUARE], {"sound": {"encoding": "sound.lp"}}, encodings="mine")
    (run,) = bench.run(path, tmp_path / "out").records
    assert (run["status"], run["cpu_seconds"] < run["stats"]["check_seconds"]) == ("solved", True)


@pytest.mark.slow
def test_counts_meet_expect_or_else_the_majority(suite, saying):
    two = {"ours": {}, "liar": saying(status="solved", count=3)}
    three = two | {"peer": saying(status="solved", count=2)}
    assert statuses(suite([SQUARE], two, verb="count")) == {"ours": "disputed", "liar": "disputed"}
    assert list(statuses(suite([SQUARE], three, verb="count")).values()) == [
        "solved",
        "wrong",
        "solved",
    ]
    expecting = suite([SQUARE + "expect: {count: 2}"], two, verb="count")
    assert statuses(expecting) == {"ours": "solved", "liar": "wrong"}


def test_a_false_optimum_is_refuted_by_a_shorter_solution(suite, saying):
    contenders = {"ours": {}, "long": saying(status="solved", solutions=[{"moves": ["R2", "R"]}])}
    found = statuses(suite(["kind: cube\nscramble: R"], contenders))
    assert found == {"ours": "solved", "long": "wrong"}


def test_a_contender_that_hangs_is_killed_with_all_it_started(suite, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "SLOWEST_PACE", 1)
    hang = {"command": "timeout 1000 sh -c 'echo $$ > pid; exec sleep 1000' {instance}"}
    assert statuses(suite([SQUARE], {"hang": hang}, time_limit=0.5)) == {"hang": "timeout"}
    pid = int((tmp_path / "pid").read_text())
    wait_until(lambda: not psutil.pid_exists(pid) or is_gone(psutil.Process(pid)))


@pytest.mark.slow
def test_contenders_that_eat_memory_are_stopped(suite, write):
    write("hog.py", "import time\nhoard = b'x' * 300_000_000\ntime.sleep(1000)")
    write("hog.lp", "n(0). n(N+1) :- n(N).")
    contenders = {
        "command": {"command": "python hog.py {instance}"},
        "rules": {"encoding": "hog.lp"},
    }
    assert set(statuses(suite([SQUARE], contenders, memory_limit=150)).values()) == {"memout"}


def test_names_stay_text_in_every_export(suite, tmp_path):
    names = ["=1+1", "<script>$\\x$", "_a&b", "007"]
    statuses(suite([SQUARE + "name: '@SUM(A1)'"], {name: {} for name in names}))
    with (tmp_path / "out/results.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["instance"], row["contender"]) for row in csv.DictReader(file)]
    assert rows == [("'@SUM(A1)", name if name == "_a&b" else f"'{name}") for name in names]
    page = (tmp_path / "out/report.html").read_text()
    assert ("<script" in page, "&lt;script&gt;$\\x$" in page, page.count("<svg")) == (
        False,
        True,
        4,
    )
    assert r"\_a\&b & 1/1" in (tmp_path / "out/table.tex").read_text()


def test_the_figures_of_the_table():
    times = {"a": [1, 2, 4], "b": [2, 16, None]}
    records = [
        {
            "contender": name,
            "instance": i,
            "status": "solved" if t else "timeout",
            "cpu_seconds": t or 17,
        }
        for name, row in times.items()
        for i, t in enumerate(row)
    ]
    a, b = standings(records, time_limit=16)
    assert (a.solved, a.par2, a.geometric_mean) == pytest.approx((3, 7 / 3, 2))
    assert (b.solved, b.par2, b.ratio, b.spread) == pytest.approx((2, 50 / 3, 4, 2))
    assert (b.bound, b.failures, math.isclose(a.ratio, 1)) == ("≥", {"timeout": 1}, True)


def test_a_time_out_is_not_charged_for_time_that_it_did_not_get():
    records = [
        {"contender": "a", "instance": "x", "status": "solved", "cpu_seconds": 0.1},
        {"contender": "b", "instance": "x", "status": "timeout", "cpu_seconds": 0.47},
    ]
    _, starved = standings(records, time_limit=2)
    assert (starved.bound, starved.ratio) == ("≥", pytest.approx(4.7))


@pytest.mark.slow
def test_the_limit_is_on_the_clock_of_the_times(suite, saying, write, tmp_path):
    write("endless.lp", "n(0). n(N+1) :- n(N).")
    answer = saying(status="solved", count=2)["command"]
    contenders = {
        "waiting": {"command": f"sleep 1.6; {answer}"},
        "spinning": {"command": "while :; do :; done # {instance}"},
        "grounding": {"encoding": "endless.lp"},
    }
    path = suite([SQUARE], contenders, verb="count", time_limit=0.3)
    waiting, *busy = bench.run(path, tmp_path / "out", jobs=3).records
    assert waiting["status"] == "solved"
    assert [(run["status"], run["cpu_seconds"] >= 0.3) for run in busy] == [("timeout", True)] * 2


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("instances: [none.yaml]\ncontenders: {a: {}}", ":1: no file matches"),
        ("instances: [a.yaml]\ncontenders:\n  a: {comand: x}", ":3: unknown key 'comand'"),
        ("instances: [a.yaml]\ncontenders:\n  a: {command: x}", ":3: the command must name"),
        ("instances: [a.yaml]\ncontenders:\n  a: {with: {dept: 1}}", ":3: unknown key 'dept'"),
        (
            "contenders: {a: {}}\ninstances:\n  - {generate: cube, sise: 3}",
            ":3: unknown key 'sise'",
        ),
    ],
)
def test_a_bad_suite_says_where(write, tmp_path, text, error):
    with pytest.raises(glue.InputError, match=f"suite.yaml{error}"):
        bench.run(write("suite.yaml", text), tmp_path / "out")
