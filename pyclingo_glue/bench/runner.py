"""Runs what a suite still lacks, here or on a cluster, and writes the reports."""

import os
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.bench.command import Command
from pyclingo_glue.bench.journal import Journal, locked
from pyclingo_glue.bench.judging import judge
from pyclingo_glue.bench.report import html_report
from pyclingo_glue.bench.standings import Standing, standings
from pyclingo_glue.bench.suite import Contender, Suite
from pyclingo_glue.bench.tables import csv_table, latex_table
from pyclingo_glue.bench.trial import Record, Trial
from pyclingo_glue.core import console
from pyclingo_glue.core.files import Origin, write_whole


@dataclass(frozen=True)
class Outcome:
    folder: Path
    records: list[Record]
    standings: list[Standing]
    errors: list[glue.InputError]
    """Of the instances that could not be read, and were left out."""
    new_runs: int


def run(
    suite_file: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    show_progress: bool = False,
) -> Outcome:
    """Run a suite. Runs that `out` already holds, and that are still current, are not repeated."""
    suite, origin = Suite.read(Path(suite_file))
    entrants = {name: _entrant(name, suite, origin) for name in suite.contenders}
    folder = Path(out or Path("results", Path(suite_file).stem))
    with locked(folder):
        journal = Journal(folder)
        puzzles, errors = suite.load(origin, folder)
        if not puzzles:
            raise errors[0]
        # Contenders take turns, so that a machine's moods fall on all alike.
        trials = [
            Trial(instance, contender, repeat, puzzle, suite.verb, options, command)
            for repeat in range(1, suite.repeats + 1)
            for instance, puzzle in puzzles.items()
            for contender, (options, command) in entrants.items()
        ]
        keys = [trial.key for trial in trials]
        journal.arrange(keys)
        missing = [trial for trial in trials if trial.key not in journal.records]
        done = len(trials) - len(missing)
        with (
            _executor(jobs, scheduler) as executor,
            console.progress("runs", len(trials) * show_progress, done) as advance,
        ):
            for future in as_completed(executor.submit(Trial.measure, each) for each in missing):
                record = future.result()
                judge([record], puzzles[record["instance"]].expect)
                journal.append(record)
                advance()
        by_instance = defaultdict(list)
        for trial in trials:
            by_instance[trial.instance, trial.question].append(journal.records[trial.key])
        for (instance, _), answers in by_instance.items():
            judge(answers, puzzles[instance].expect)
        records = journal.arrange(keys)
        table = standings(records, suite.time_limit)
        write_whole(folder / "results.csv", csv_table(records))
        write_whole(folder / "table.tex", latex_table(table))
        write_whole(
            folder / "report.html", html_report(Path(suite_file).stem, suite, table, records)
        )
    return Outcome(folder, records, table, errors, len(missing))


def _entrant(name: str, suite: Suite, origin: Origin) -> tuple[glue.Options, Command | None]:
    contender: Contender = suite.contenders[name]
    keywords: dict[str, Any] = suite.keywords | contender.keywords
    for key in keywords.keys() & {"time_limit", "memory_limit", "clingo_options", "encoding"}:
        cause = (
            f"{key} cannot stand under `with`; use time_limit, memory_limit, options or encoding"
        )
        raise origin.locate(glue.InputError(cause, "contenders", name))
    if "constraints" in keywords:
        keywords["constraints"] = origin.resolve(keywords["constraints"])
    keywords |= {
        "time_limit": suite.time_limit,
        "memory_limit": suite.memory_limit,
        "clingo_options": contender.options,
        "encoding": [origin.resolve(path) for path in contender.encoding],
    }
    try:
        options = glue.Options(**keywords | {"stats": True, "isolated": True})
        if contender.command is None:
            return options, None
        folder = origin.resolve(suite.directory)
        return options, Command.gather(contender.command, folder, contender.files)
    except glue.InputError as error:
        error.place = ("contenders", name)
        raise origin.locate(error) from None


@contextmanager
def _executor(jobs: int, scheduler: str | None) -> Iterator[Executor]:
    """Threads are enough here: a run does its work in a process of its own."""
    if scheduler is None:
        threads = ThreadPoolExecutor(jobs)
        try:
            yield threads
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
        return
    try:
        from distributed import Client
    except ImportError:
        raise glue.InputError("--scheduler needs Dask: pip install 'dask[distributed]'") from None
    try:
        client = Client(scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise glue.InputError(f"no scheduler answers at {scheduler}: {error}") from None
    with client:
        yield client.get_executor(pure=False)
