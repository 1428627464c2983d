"""Who gets a job, its limits, and counts in parts."""

import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import LocalCluster

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import BUNDLED
from tests.processes import wait_until

Queens = glue.kind("queens")
BOARD = glue.Packing(board="5x12", pieces="pentominoes")


def parts_in(path):
    lines = path.read_text().splitlines() if path.exists() else []
    return [json.loads(line)["part"] for line in lines if '"part"' in line and line[-1] == "}"]


def test_clingo_gets_tiny_jobs_and_users_rules():
    assert "choices" in glue.example("hundespiel").count(stats=True).stats
    narrow = glue.Packing(board="3x20", pieces="pentominoes")
    assert "choices" not in narrow.count(method="search", stats=True).stats
    assert narrow.count(constraints=":- cover(1,1,7).", stats=True).stats["choices"] > 0
    with pytest.raises(glue.InputError, match="cannot follow your own rules"):
        narrow.count(constraints="a.", method="search")


def test_an_edit_of_the_rules_drops_the_search(tmp_path):
    (tmp_path / "queens").mkdir()
    rules = Queens(size=1).encodings.source("queens/queens.lp").data.decode()
    (tmp_path / "queens/queens.lp").write_text(f"{rules}:- queen(1,1..5).")
    counted = Queens(size=10).count(encodings=tmp_path)
    assert counted.count == 362
    assert counted.notes == [
        "without the exact-cover search, which assumes the stock queens/queens.lp"
    ]


@pytest.mark.parametrize("threads", [1, 2])
def test_a_limit_leaves_a_lower_bound(threads):
    Queens(size=4).count(method="search")  # compiled by now
    counted = Queens(size=18).count(method="search", time_limit=1, threads=threads)
    assert (counted.count, counted.stopped) == (None, "time limit reached")
    assert 0 < counted.at_least < 666_090_624


def test_resuming_counts_each_part_once_even_after_a_torn_line(tmp_path):
    path = tmp_path / "parts.jsonl"
    assert str(BOARD.count(resume=path)) == "4040 (1010 up to symmetry)"
    lines = path.read_text().splitlines()
    path.write_text("\n".join([*lines[:6], lines[5], lines[6][:-20]]))
    assert Queens(size=8).count(resume=path).count == 92
    resumed = BOARD.count(resume=path, threads=2)
    assert (str(resumed), resumed.stats["parts_resumed"]) == ("4040 (1010 up to symmetry)", 4)
    again = BOARD.count(resume=path)
    assert (again.count, again.stats["parts_resumed"]) == (4040, again.stats["parts"])


@pytest.mark.slow
def test_resuming_after_a_kill(tmp_path, write, cli):
    path, instance = tmp_path / "parts.jsonl", write("a.yaml", "{kind: queens, size: 15}")
    call = ["count", str(instance), "--resume", str(path), "--json"]
    with subprocess.Popen([sys.executable, "-m", "pyclingo_glue", *call]) as counting:
        wait_until(lambda: len(parts_in(path)) >= 3)
        counting.kill()
    resumed = json.loads(cli(*call).stdout)
    assert resumed["count"] == 2_279_184
    assert 3 <= resumed["stats"]["parts_resumed"] < resumed["stats"]["parts"]


def test_another_file_is_left_as_it_is(write):
    path = write("notes.txt", "my notes\n")
    with pytest.raises(glue.InputError, match=r"notes\.txt:1: this is no file of count --resume"):
        BOARD.count(resume=path)
    assert path.read_text() == "my notes\n"


@pytest.mark.slow
def test_a_cluster_gives_the_local_count_even_when_a_worker_is_killed(tmp_path):
    path, puzzle = tmp_path / "parts.jsonl", glue.example("macmahon-squares")
    on_loopback = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **on_loopback) as cluster, ThreadPoolExecutor(1) as background:
        remote = background.submit(puzzle.count, scheduler=cluster.scheduler_address, resume=path)
        wait_until(lambda: remote.done() or len(parts_in(path)) >= 3)
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        counted = remote.result()
    assert (counted.count, counted.up_to_symmetry) == (106_624, 53_312)
    assert sorted(parts_in(path)) == list(range(int(counted.stats["parts"])))


def test_a_copied_cover_does_not_stand_for_changed_rules(tmp_path):
    folder = shutil.copytree(BUNDLED / "queens", tmp_path / "mine")
    rules = (folder / "queens.lp").rename(folder / "mine.lp")
    assert glue.kind(folder)(size=6).count(method="search").count == 4
    rules.write_text(rules.read_text() + ":- queen(I,I).")
    with pytest.raises(glue.InputError):
        glue.kind(folder)(size=6).count(method="search")
    assert glue.kind(folder)(size=12).count().count == 2760


def test_a_users_cover_is_tried_on_her_rules(tmp_path):
    folder = shutil.copytree(BUNDLED / "queens", tmp_path / "mine")
    rules = (folder / "queens.lp").rename(folder / "mine.lp")
    cover = folder / "cover.lp"
    cover.write_text(cover.read_text() + "order(rows,row(I),I) :- line(I).")
    assert glue.kind(folder)(size=8).count(method="search").count == 92
    rules.write_text(rules.read_text() + ":- queen(I,I).")
    with pytest.raises(glue.InputError, match="that the rules do not have"):
        glue.kind(folder)(size=8).count(method="search")
    assert glue.kind(folder)(size=12).count().count == 2760


def test_a_users_cover_that_misses_solutions_is_not_used(tmp_path):
    folder = shutil.copytree(BUNDLED / "queens", tmp_path / "mine")
    (folder / "queens.lp").rename(folder / "mine.lp")
    cover = folder / "cover.lp"
    cover.write_text(cover.read_text() + "at_most(no,0). covers((I,I),no) :- line(I), I = 1.")
    with pytest.raises(glue.InputError, match="misses a solution"):
        glue.kind(folder)(size=8, placed=[[2, 5]]).count(method="search")


def test_a_seed_varies_the_search():
    queens = glue.kind("queens")(size=8)
    first = [queens.solve(method="search", seed=seed).solutions[0] for seed in (1, 2, 3, 4, 1)]
    assert len(set(map(str, first))) > 1
    assert first[0] == first[-1]
    assert all(queens.check(each).valid for each in first)
    assert len({*map(str, queens.solutions(method="search", seed=5))}) == 92


def test_only_a_count_is_resumed(tmp_path):
    with pytest.raises(glue.InputError, match="are for count"):
        glue.kind("queens")(size=8).solve(resume=tmp_path / "parts.jsonl")
