import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice

import psutil
import pytest

import pyclingo_glue as glue
from pyclingo_glue.core import job
from tests.processes import is_gone, offspring, started, wait_until

SMALL = glue.Latin(order=3)
ENDLESS_GROUNDING = "n(0). n(N+1) :- n(N)."


def test_the_time_limit_stops_the_grounder():
    result = SMALL.solve(constraints=ENDLESS_GROUNDING, time_limit=0.2)
    assert (result.status, result.stopped) == ("unknown", "time limit reached")
    assert SMALL.count().count == 12


def test_the_memory_limit_stops_the_grounder():
    result = SMALL.solve(constraints=ENDLESS_GROUNDING, memory_limit=80)
    assert (result.status, result.stopped) == ("unknown", "memory limit reached")


def test_by_default_a_job_leaves_memory_for_the_machine(monkeypatch):
    scarce = psutil.virtual_memory()._replace(available=30 * 2**20)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: scarce)
    assert SMALL.solve(constraints=ENDLESS_GROUNDING).stopped == "memory limit reached"


def test_by_default_a_job_keeps_within_its_container(monkeypatch, write):
    monkeypatch.setattr(job, "CONTAINER_LIMIT", write("memory.max", f"{120 * 2**20}\n"))
    assert SMALL.solve(constraints=ENDLESS_GROUNDING).stopped == "memory limit reached"


@pytest.mark.parametrize(
    ("name", "head", "part", "times", "limit"),
    [
        ("a.yaml", "", "#", 33 * 2**20, "larger than 32 MB"),
        ("a.yaml", "kind: latin\ngrid: ", "a", 3_000_000, "at most 2,000,000 characters"),
        ("a.yaml", "kind: tree\ntree: [", "1,", 260_000, "250,000 values"),
        ("a.yaml", "kind: tree\ntree: ", "[", 1000, "nested more than 50 deep"),
        ("a.xsb", "", "###\n", 1_000_001, "more than 1,000,000 lines"),
        ("a.obf", "", "-" * 64 + " X\n", 100_001, "more than 100,000 instances"),
        ("a.yaml", "", "---\nkind: cube\n", 100_001, "more than 100,000 instances"),
    ],
    ids=["bytes", "characters", "values", "depth", "lines", "positions", "documents"],
)
def test_a_file_past_a_limit_is_refused(write, name, head, part, times, limit):
    with pytest.raises(glue.InputError, match=limit):
        glue.load(write(name, head + part * times))


def test_a_count_that_is_cut_short_is_only_a_bound():
    counted = glue.Latin(order=9).count(time_limit=1)
    assert (counted.status, counted.count) == ("unknown", None)
    assert f'"at_least": {counted.at_least}' in counted.to_json()


def test_a_limit_never_passes_for_the_end_of_the_solutions():
    with pytest.raises(glue.LimitReached):
        sum(1 for _ in glue.Latin(order=9).solutions(time_limit=0.3))
    result = glue.Latin(order=9).solve(models=0, time_limit=0.3)
    assert (result.exhausted, result.stopped) == (False, "time limit reached")


def test_a_search_limit_of_clingo_proves_nothing():
    result = glue.Latin(order=9).solve(clingo_options="--solve-limit=0")
    assert (result.status, result.exhausted) == ("unknown", False)


def burst_then_silence(run):
    yield from range(150)
    threading.Event().wait()


def test_the_end_of_a_burst_does_not_wait_for_the_next_item():
    with closing(iter(glue.Job(burst_then_silence, glue.Options()))) as items:
        assert list(islice(items, 150)) == list(range(150))


def test_leaving_the_loop_stops_the_solver():
    solutions = glue.Latin(order=9).solutions()
    next(solutions)
    before = offspring(os.getpid())
    solutions.close()
    assert any(map(is_gone, before))


def test_a_worker_that_was_killed_while_idle_is_replaced():
    SMALL.solve()
    workers = offspring(os.getpid())
    for worker in workers:
        worker.kill()
    wait_until(lambda: all(map(is_gone, workers)))
    assert SMALL.count().count == 12


def test_threads_get_their_own_answers():
    with ThreadPoolExecutor(3) as threads:
        counts = threads.map(lambda order: glue.Latin(order=order).count().count, [4, 3, 2] * 3)
        assert list(counts) == [576, 12, 2] * 3


def test_a_script_needs_no_main_guard_and_prints_nothing(write):
    script = write("script.py", "import pyclingo_glue as g\nprint(g.Latin(order=3).count().count)")
    ended = subprocess.run([sys.executable, "-W", "error", script], capture_output=True, text=True)
    assert (ended.stdout, ended.stderr) == ("12\n", "")


@pytest.fixture
def grinding(write):
    """The command, busy for ever, and its workers."""
    files = [write("a.yaml", SMALL.to_yaml()), "--with", write("a.lp", ENDLESS_GROUNDING)]
    with started("solve", *files) as run:
        yield run, wait_until(lambda: offspring(run.pid))
        run.kill()


def test_ctrl_c_ends_in_one_line_and_leaves_no_process(grinding):
    run, workers = grinding
    run.send_signal(signal.SIGINT)
    assert run.communicate() == ("", "interrupted\n")
    assert run.returncode == 130
    wait_until(lambda: all(map(is_gone, workers)))


def test_workers_end_with_a_killed_parent(grinding):
    run, workers = grinding
    run.kill()
    assert wait_until(lambda: all(map(is_gone, workers)))


def test_a_killed_worker_is_one_clear_line(grinding):
    run, (worker,) = grinding
    worker.kill()
    assert run.communicate()[0].endswith("unknown: the worker process died (Killed)\n")
    assert run.returncode == 3


def test_an_isolated_job_is_not_charged_for_earlier_ones():
    fresh = SMALL.solve(isolated=True).stats["peak_mb"]
    SMALL.solve(constraints="many(1..1000000).")
    assert SMALL.solve(isolated=True).stats["peak_mb"] < fresh + 20
