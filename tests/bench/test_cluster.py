import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import LocalCluster

import pyclingo_glue as glue
from pyclingo_glue import bench
from pyclingo_glue.bench.command import Command
from tests.processes import wait_until

SQUARES = [f"kind: latin\norder: {order}\n" for order in range(1, 5)]


def answers(outcome):
    return [
        (run["instance"], run["contender"], run["status"], run["alone"]["claims"])
        for run in outcome.records
    ]


@pytest.fixture
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster:
        yield cluster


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
