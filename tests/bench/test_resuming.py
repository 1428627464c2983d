import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue import bench
from tests.processes import wait_until

SQUARES = [f"kind: latin\norder: {order}\n" for order in range(1, 5)]


def stored(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.slow
def test_a_run_killed_midway_resumes_with_nothing_lost_or_doubled(suite, write, tmp_path):
    write("gate.sh", "grep -q 'order: [12]' $1 || until test -e open; do sleep 0.05; done\n")
    gated = {"command": "sh gate.sh {instance}; pyclingo-glue solve --json {instance}"}
    path, results = suite(SQUARES, {"ours": {}, "gated": gated}), tmp_path / "out/results.jsonl"
    command = [sys.executable, "-m", "pyclingo_glue", "bench", path, "--out", results.parent]
    with subprocess.Popen(command) as first:
        wait_until(lambda: results.exists() and results.read_text().count("\n") == 5)
        with pytest.raises(glue.InputError, match="another benchmark"):
            bench.run(path, results.parent)
        first.kill()
    before = stored(results)
    with results.open("a") as file:
        file.write('{"format": 1, "instance": "cut sho')
    write("open", "")
    assert bench.run(path, results.parent, jobs=2).new_runs == 3
    after = stored(results)
    assert after[:5] == before
    assert len({(run["instance"], run["contender"]) for run in after}) == len(after) == 8
    assert {run["status"] for run in after} == {"solved"}


def test_ctrl_c_leaves_no_scratch_files(suite, tmp_path):
    path, scratch = (
        suite(SQUARES[:1], {"slow": {"command": "sleep 60 # {instance}"}}),
        tmp_path / "tmp",
    )
    scratch.mkdir()
    command = [sys.executable, "-m", "pyclingo_glue", "bench", path, "--out", tmp_path / "out"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}) as run:
        wait_until(lambda: list(scratch.rglob("instance.yaml")))
        run.send_signal(signal.SIGINT)
    assert (run.returncode, list(scratch.iterdir())) == (130, [])


@pytest.mark.slow
def test_only_what_changed_runs_again_and_old_results_are_kept(suite, write, tmp_path):
    out, rules = tmp_path / "out", "cell(R,C,1+(R+C)\\N) :- order(N), R = 1..N, C = 1..N."
    contenders = {"ours": {}, "mine": {"encoding": "mine.lp"}}
    write("mine.lp", rules)
    assert bench.run(suite(SQUARES[:2], contenders), out).new_runs == 4
    assert bench.run(suite(SQUARES[:3], contenders), out).new_runs == 2
    write("mine.lp", rules + "% edited")
    assert bench.run(suite(SQUARES[:3], contenders), out).new_runs == 3
    assert (len(stored(out / "results.jsonl")), len(stored(out / "superseded.jsonl"))) == (6, 3)
    write("mine.lp", rules)
    assert bench.run(suite(SQUARES[:3], contenders, repeats=1), out).new_runs == 0


def test_a_foreign_results_file_is_left_alone(suite, write, tmp_path):
    results = write("results.jsonl", '{"mine": 1}\n')
    with pytest.raises(glue.InputError, match=r"results\.jsonl:1: "):
        bench.run(suite(SQUARES, {"ours": {}}), tmp_path)
    assert results.read_text() == '{"mine": 1}\n'


@pytest.mark.slow
def test_the_command_records_the_effort_and_the_setup(cli, write, tmp_path):
    text = "instances: [{generate: cube, size: 3, count: 2, seed: 1}]\ncontenders: {ours: {}}"
    assert "2/2" in cli("bench", write("suite.yaml", text), cwd=tmp_path).stdout
    run = stored(tmp_path / "results/suite/results.jsonl")[0]
    assert run["stats"].keys() >= {
        "ground_seconds",
        "solve_seconds",
        "peak_mb",
        "rules",
        "conflicts",
    }
    assert run["cpu_seconds"] > 0
    assert "cube/cube.lp" in run["setup"]["encodings"]
    assert run["machine"]["cores"] >= 1


def test_stored_results_from_before_the_cpu_clock_open_whole(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "copy")
    before = stored(folder / "results.jsonl")
    assert [run["status"] for run in before] == ["solved", "solved", "solved", "timeout"]
    outcome = bench.run(folder / "suite.yaml", folder)
    assert (outcome.new_runs, outcome.records[1]) == (3, before[1])
    assert [run["status"] for run in outcome.records] == ["solved", "solved", "wrong", "solved"]
    assert stored(folder / "superseded.jsonl") == [before[0], *before[2:]]
    assert bench.run(folder / "suite.yaml", folder).new_runs == 0
    assert len(stored(folder / "superseded.jsonl")) == 3


@pytest.mark.slow
def test_a_run_whose_worker_is_killed_is_lost_until_the_next_time(cli, suite, saying, tmp_path):
    answer = saying(status="solved", count=1)["command"]
    fatal = {"command": f"test -e mended || kill -9 $PPID; {answer}"}
    command = ["bench", suite(SQUARES[:1], {"fatal": fatal}, verb="count"), "--out", tmp_path / "o"]
    first = cli(*command)
    assert (first.returncode, "1 run lost" in first.stderr) == (3, True)
    (tmp_path / "mended").touch()
    second = cli(*command)
    assert (second.returncode, "1/1" in second.stdout) == (0, True)
