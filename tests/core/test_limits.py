import math
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice

import psutil
import pytest

import pyclingo_glue as glue
from pyclingo_glue.core import job, memory
from pyclingo_glue.core.worker import is_inside_worker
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


@pytest.fixture
def cgroups(monkeypatch, tmp_path):
    """Mocks the kernel's files: our groups, what is mounted from where, and limits in MB."""

    def mock(groups, root, filesystem, limits):
        monkeypatch.setattr(memory, "PROCESS", tmp_path)
        (tmp_path / "cgroup").write_text(groups)
        mounts = ["1 0 8:1 / / rw - ext4 /dev/a rw", f"2 1 0:2 {root} {tmp_path} rw - {filesystem}"]
        (tmp_path / "mountinfo").write_text("\n".join(mounts))
        for name, limit in limits.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{limit if limit == 'max' else limit * 2**20}\n")

    return mock


V1, V2 = "cgroup cgroup rw,cpu,memory", "cgroup2 cgroup2 rw"


@pytest.mark.parametrize(
    ("groups", "root", "filesystem", "limits"),
    [
        ("0::/", "/", V2, {"memory.max": 120}),
        ("0::/a/b", "/", V2, {"a/b/memory.max": 120, "a/memory.max": 500, "c/memory.max": 9}),
        ("0::/a/b", "/", V2, {"a/b/memory.max": "max", "a/memory.max": 120}),
        ("3:pids:/c\n2:cpu,memory:/a/b\n0::/", "/", V1, {"a/memory.limit_in_bytes": 120}),
        ("2:memory:/docker/x", "/docker/x", V1, {"memory.limit_in_bytes": 120}),
        ("2:memory:/docker/x/a", "/docker/x", V1, {"a/memory.limit_in_bytes": 120}),
    ],
)
def test_the_least_limit_of_our_control_groups_is_found(cgroups, groups, root, filesystem, limits):
    cgroups(groups, root, filesystem, limits)
    assert memory.cgroup_limit() == 120 * 2**20


def test_without_control_groups_there_is_no_such_limit(monkeypatch, tmp_path):
    monkeypatch.setattr(memory, "PROCESS", tmp_path)
    assert memory.cgroup_limit() == math.inf


def test_by_default_a_job_keeps_within_its_container(cgroups):
    cgroups("2:memory:/a/b", "/", V1, {"a/memory.limit_in_bytes": 120})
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


@pytest.mark.parametrize("isolated", [False, True])
@pytest.mark.parametrize("verb", ["solve", "count", "check", "explain"])
def test_a_killed_worker_is_reported_even_after_an_estimate(verb, isolated):
    class Guess(glue.Solution):
        pass

    def die(run, best):
        run.offer(best)
        os.kill(os.getpid(), signal.SIGKILL)

    class Doomed(glue.Puzzle[Guess]):
        kind: str = "doomed"
        solution_type = Guess

        def _search(self, run):
            yield die(run, Guess())

        def _count(self, run):
            die(run, 1)

        def _explain(self, run):
            die(run, glue.Explanation(status="solved"))

        def _check_solution(self, solution, run):
            die(run, None)

    arguments = [{"solutions": [{}]}] if verb == "check" else []
    report = getattr(Doomed(), verb)(*arguments, isolated=isolated)
    assert report.stopped == "the worker process died (Killed)"


def test_an_isolated_job_is_not_charged_for_earlier_ones():
    fresh = SMALL.solve(isolated=True).stats["peak_mb"]
    SMALL.solve(constraints="many(1..1000000).")
    assert SMALL.solve(isolated=True).stats["peak_mb"] < fresh + 20


def test_code_can_tell_that_it_is_inside_a_worker():
    assert glue.Job(lambda run: is_inside_worker(), glue.Options()).value()
    assert not is_inside_worker()


def test_a_worker_follows_its_caller_to_another_folder(monkeypatch, tmp_path):
    SMALL.solve()
    monkeypatch.chdir(tmp_path)
    assert glue.Job(lambda run: os.getcwd(), glue.Options()).value() == str(tmp_path)  # noqa: PTH109


@pytest.mark.parametrize("isolated", [False, True])
def test_the_cpu_clock_stands_still_while_a_task_waits(isolated):
    def nap_then_count(run):
        time.sleep(0.4)
        return run.count(run.ground(glue.Latin(order=9).program()))

    options = glue.Options(time_limit=0.3, clock="cpu", stats=True, isolated=isolated)
    counting = glue.Job(nap_then_count, options)
    assert list(counting) == []
    assert counting.best > 0
    assert counting.stats["cpu_seconds"] >= 0.3


def test_the_cpu_clock_stops_the_grounder_and_a_task_that_sleeps(monkeypatch):
    monkeypatch.setitem(job.GRACE_SECONDS, "cpu", 0.05)
    result = SMALL.solve(constraints=ENDLESS_GROUNDING, time_limit=0.1, clock="cpu")
    assert result.stopped == "time limit reached"
    with pytest.raises(glue.LimitReached, match="time limit"):
        glue.Job(lambda run: time.sleep(1000), glue.Options(time_limit=0.05, clock="cpu")).value()


def test_the_cpu_clock_leaves_out_checking():
    def check_at_length(run):
        while run.stats.get("check_seconds", 0) < 0.3:
            start = time.process_time()
            sum(range(100_000))
            run.add("check_seconds", time.process_time() - start)
        return run.remaining()

    assert glue.Job(check_at_length, glue.Options(time_limit=0.2, clock="cpu")).value() > 0


@pytest.mark.slow
def test_compiling_does_not_count_against_the_memory_of_isolated_jobs(tmp_path, monkeypatch):
    monkeypatch.setenv("PYCLINGO_GLUE_CACHE", str(tmp_path))
    script = "import pyclingo_glue as glue\n"
    script += "print(glue.Latin(order=3).solve(isolated=True).stats['peak_mb'])"
    cold, warm = (float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(2))
    assert cold < 1.25 * warm
