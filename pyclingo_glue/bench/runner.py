"""Runs what a suite still lacks, here or on a cluster, and writes the reports."""

import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.bench.command import Command
from pyclingo_glue.bench.dispatch import measured
from pyclingo_glue.bench.journal import Journal, Record, locked
from pyclingo_glue.bench.judging import judge
from pyclingo_glue.bench.plots import plots
from pyclingo_glue.bench.report import html_report
from pyclingo_glue.bench.standings import Standing, standings
from pyclingo_glue.bench.suite import Suite
from pyclingo_glue.bench.tables import csv_table, latex_table
from pyclingo_glue.bench.trial import MEASURING, Trial
from pyclingo_glue.bench.verdict import LOST
from pyclingo_glue.core import console
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.files import AnyPath, Origin, write_whole

OWN_KEYS = {
    "time_limit": "time_limit",
    "memory_limit": "memory_limit",
    "clingo_options": "options",
    "encoding": "encoding",
    "encodings": "encodings",
}
"""The keywords that have a key of their own in a suite."""


@dataclass(frozen=True)
class Outcome:
    folder: Path
    records: list[Record]
    standings: list[Standing]
    errors: list[glue.InputError]
    """Of the instances that could not be read, and were left out."""
    new_runs: int

    @property
    def lost(self) -> int:
        """How many runs a dead worker or scheduler took. The next call makes them again."""
        return sum(record["status"] == LOST for record in self.records)


def run(
    suite_file: AnyPath,
    out: AnyPath | None = None,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    encodings: AnyPath | Sequence[AnyPath] | None = None,
    show_progress: bool = False,
) -> Outcome:
    """Run a suite. Runs that `out` already holds, and that are still current, are not repeated."""
    suite, origin = Suite.read(Path(suite_file))
    given = [encodings] if isinstance(encodings, str | os.PathLike) else encodings or ()
    folders = [*map(Path, given), *map(origin.resolve, suite.encodings)]
    entrants = {name: _entrant(name, suite, origin, folders) for name in suite.all_contenders}
    folder = Path(out or Path("results", Path(suite_file).stem))
    with locked(folder):
        journal = Journal(folder)
        puzzles, errors = suite.load(origin, folder, Encodings.of(folders))
        if not puzzles:
            raise errors[0]
        # Contenders take turns, so that changes in the machine's load affect all alike.
        trials = [
            Trial(instance, contender, repeat, puzzle, suite.verb, options, command)
            for repeat in range(1, suite.repeats + 1)
            for instance, (puzzle, _) in puzzles.items()
            for contender, (options, command) in entrants.items()
        ]
        journal.arrange(trial.key for trial in trials)
        missing = [trial for trial in trials if not _is_settled(trial, journal)]
        shown = len(trials) if show_progress else 0
        with (
            closing(measured(missing, jobs, scheduler)) as finished,
            console.progress("runs", shown, len(trials) - len(missing)) as advance,
        ):
            for trial, record in finished:
                _judge(trial, [record])
                journal.append(record)
                advance()
        by_question = defaultdict(list)
        for trial in trials:
            by_question[trial.question].append(trial)
        for rivals in by_question.values():
            _judge(rivals[0], [journal.latest[trial.key] for trial in rivals])
        records = journal.arrange(trial.key for trial in trials)
        classed = [record | {"class": puzzles[record["instance"]].class_} for record in records]
        table = standings(classed, suite.time_limit)
        _write_reports(folder, Path(suite_file).stem, suite, table, classed)
    return Outcome(folder, records, table, errors, len(missing))


def _write_reports(
    folder: Path, title: str, suite: Suite, table: list[Standing], records: list[Record]
) -> None:
    drawn = plots(table, suite.time_limit)
    write_whole(folder / "results.csv", csv_table(records))
    write_whole(folder / "table.tex", latex_table(table))
    write_whole(folder / "report.html", html_report(title, suite, table, records, drawn))
    write_whole(folder / "cactus.pdf", drawn.cactus_pdf)
    if drawn.scatter_pdf:
        write_whole(folder / "scatter.pdf", drawn.scatter_pdf)
    else:  # that of an earlier suite would pass for this one's
        (folder / "scatter.pdf").unlink(missing_ok=True)


def _is_settled(trial: Trial, journal: Journal) -> bool:
    return trial.key in journal.latest and trial.is_settled_by(journal.latest[trial.key])


def _judge(trial: Trial, records: list[Record]) -> None:
    judge(records, trial.expect, has_symmetry="up_to_symmetry" in trial.puzzle.expectable)


def _entrant(
    name: str, suite: Suite, origin: Origin, folders: list[Path]
) -> tuple[glue.Options, Command | None]:
    """A contender's options, and its command if it has one. `folders` has the suite's encodings."""
    contender = suite.all_contenders[name]
    place = ("contenders", name) if name in suite.contenders else ("matrix",)
    keywords: dict[str, Any] = suite.keywords | contender.keywords
    with origin.locating(*place):
        for keyword in sorted(keywords.keys() & OWN_KEYS):
            cause = f"{keyword} cannot stand under `with`; use the key {OWN_KEYS[keyword]}"
            raise glue.InputError(cause)
        if "constraints" in keywords:
            keywords["constraints"] = origin.resolve(keywords["constraints"])
        if contender.encodings:
            keywords["encodings"] = [*map(origin.resolve, contender.encodings), *folders]
        keywords |= {
            "time_limit": suite.time_limit,
            "memory_limit": suite.memory_limit,
            "clingo_options": contender.options,
            "encoding": [origin.resolve(path) for path in contender.encoding],
        }
        options = glue.Options(**keywords | MEASURING)
        if contender.command is None:
            return options, None
        directory = origin.resolve(suite.directory)
        return options, Command.gather(contender.command, directory, contender.files)
