import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor

import dask
import pytest
from distributed import LocalCluster

import pyclingo_glue as glue
from pyclingo_glue import bench
from pyclingo_glue.bench import dispatch, runner
from pyclingo_glue.bench.command import Command
from tests.bench.test_own_kinds import PEER, define_subclass, picks
from tests.processes import wait_until

OPTIONS = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
SQUARES = [f"kind: latin\norder: {order}\n" for order in range(1, 5)]


def answers(outcome):
    return [
        (run["instance"], run["contender"], run["status"], run["alone"]["claims"])
        for run in outcome.records
    ]


@pytest.fixture
def cluster():
    with LocalCluster(n_workers=2, **OPTIONS) as cluster:
        yield cluster


@pytest.mark.slow
def test_a_cluster_gives_the_local_answers_even_when_a_worker_is_killed(
    cluster, suite, write, tmp_path
):
    write("gate.sh", "touch waiting-$$; until test -e open; do sleep 0.05; done\n")
    gated = {"command": "sh gate.sh; pyclingo-glue count --json {instance}"}
    path = suite(SQUARES, {"ours": {}, "gated": gated}, verb="count")
    with ThreadPoolExecutor(1) as background:
        remote = background.submit(
            bench.run, path, tmp_path / "remote", scheduler=cluster.scheduler_address
        )
        try:
            wait_until(lambda: remote.done() or len(list(tmp_path.glob("waiting-*"))) == 2)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
        finally:
            write("open", "")
        assert answers(remote.result()) == answers(bench.run(path, tmp_path / "local"))
    assert [claims["count"] for *_, claims in answers(remote.result())][::2] == [1, 2, 12, 576]
    assert len(list(tmp_path.glob("waiting-*"))) == 9, "the killed worker's run was made again"


def test_a_command_brings_its_files_to_a_machine_without_them(tmp_path):
    folder = tmp_path / "suite"
    (folder / "lib").mkdir(parents=True)
    (folder / "peer.py").write_text("import lib.answer")
    (folder / "lib/answer.py").write_text('print(\'{"status": "solved", "count": 2}\')')
    command = Command.gather("python peer.py {instance}", folder, ["lib/*.py"])
    folder.rename(tmp_path / "out of reach")
    answer = command.ask(glue.Latin(order=2), glue.Options(time_limit=60, isolated=True))
    assert answer["count"] == 2


@pytest.mark.slow
def test_a_run_that_kills_every_worker_is_lost_and_made_again(suite, saying, write, tmp_path):
    write(
        "fatal.py",
        "import os, psutil\n"
        "if not os.path.exists('mended'):\n"
        "    pids = open('pids').read().split()\n"
        "    [each.kill() for each in psutil.Process().parents() if str(each.pid) in pids]\n",
    )
    fatal = {"command": "python fatal.py; " + saying(status="solved", count=1)["command"]}
    path = suite(SQUARES[:1], {"fatal": fatal}, verb="count")
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(n_workers=1, **OPTIONS) as cluster,
    ):
        write("pids", str(cluster.workers[0].pid))
        outcome = bench.run(path, tmp_path / "out", scheduler=cluster.scheduler_address)
    assert (outcome.lost, outcome.records[0]["problem"][:12]) == (1, "KilledWorker")
    write("mended", "")
    assert [run["status"] for run in bench.run(path, tmp_path / "out").records] == ["solved"]


@pytest.mark.slow
def test_a_scheduler_that_dies_loses_only_the_unfinished_runs(suite, saying, write, tmp_path):
    write("gate.sh", "touch waiting; until test -e open; do sleep 0.05; done\n")
    gated = {"command": "sh gate.sh; " + saying(status="solved", count=1)["command"]}
    path, results = suite(SQUARES[:1], {"ours": {}, "gated": gated}, verb="count"), tmp_path / "out"
    options = OPTIONS | {"threads_per_worker": 2}
    with LocalCluster(n_workers=1, **options) as cluster, ThreadPoolExecutor(1) as background:
        remote = background.submit(bench.run, path, results, scheduler=cluster.scheduler_address)
        journal = results / "results.jsonl"
        wait_until(lambda: (tmp_path / "waiting").exists() and journal.read_text())
        cluster.sync(cluster.scheduler.close)
        try:
            assert [run["status"] for run in remote.result(60).records] == ["solved", "lost"]
        finally:
            write("open", "")
    again = bench.run(path, results)
    assert (again.new_runs, again.lost) == (1, 0)


@pytest.mark.slow
def test_folders_and_classes_travel_with_their_runs(cluster, suite, tmp_path, monkeypatch):
    def once_the_files_are_gone(*arguments):
        shutil.rmtree(tmp_path / "kinds")
        return dispatch.measured(*arguments)

    monkeypatch.setattr(runner, "measured", once_the_files_are_gone)
    picks(tmp_path / "kinds/picks")
    picks(tmp_path / "kinds/picking")
    define_subclass(tmp_path / "kinds/picking")
    instances = ["{kind: ./kinds/picks, size: 3}\n", "{kind: picking, size: 4}\n"]
    path = suite(instances, {"ours": {}, "peer": PEER}, verb="count")
    records = bench.run(path, tmp_path / "out", scheduler=cluster.scheduler_address).records
    assert [run["alone"]["claims"]["count"] for run in records[:3]] == [3, 3, 4]
