"""`bench`: run a suite, and print its table."""

import tempfile
from pathlib import Path

import click

from pyclingo_glue.cli.options import encodings_option
from pyclingo_glue.core.console import ANSWERED, BAD_INPUT, CUT_SHORT, json_option, say, warn
from pyclingo_glue.core.results import to_json
from pyclingo_glue.core.text import plural

SHOWN_PROBLEMS = 5


@click.command()
@click.argument("suite", metavar="SUITE.yaml")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where results go, and are resumed from. Default: results/SUITE.",
)
@click.option(
    "--jobs", type=click.IntRange(1), default=1, metavar="N", help="Runs at a time. Default: 1."
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@encodings_option
@json_option
def bench(
    suite: str,
    out: Path | None,
    jobs: int,
    scheduler: str | None,
    encodings: tuple[Path, ...],
    as_json: bool,
) -> int:
    """Compare encodings, options and other solvers.

    Every answer is checked. The same command resumes a run that was stopped. A suite:

    \b
    instances: ["levels/*.yaml", {generate: latin, size: 30, count: 10}]
    contenders:
      ours: {}
      crafty: {options: --configuration=crafty}
    time_limit: 10
    """
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from pyclingo_glue.bench import run, tables

    # Ctrl-C does not wait for the runs, so their scratch files go into a folder that we remove.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        tempfile.tempdir = scratch
        outcome = run(
            suite, out, jobs=jobs, scheduler=scheduler, encodings=encodings, show_progress=True
        )
    for error in outcome.errors:
        warn(error)
    faults = [record for record in outcome.records if record["problem"]]
    for record in faults[:SHOWN_PROBLEMS]:
        warn("{contender} on {instance}: {status}: {problem}".format(**record))
    if as_json:
        say("\n".join(map(to_json, outcome.standings)))
    else:
        headings, *rows = tables.rows(outcome.standings)
        columns = [
            Column(heading, overflow="fold")
            if heading in tables.WORDS
            else Column(heading.replace(" (", "\n("), justify="right", no_wrap=True)
            for heading in headings
        ]
        table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        for place, row in enumerate(rows):
            if place and place % len(outcome.standings) == 0:
                table.add_row()
            table.add_row(*row)
        Console(markup=False, emoji=False, highlight=False).print(table)
        runs = f"{plural(len(outcome.records), 'run')}, {outcome.new_runs} of them new"
        say(f"{runs}. Plots and details: {outcome.folder / 'report.html'}")
    if outcome.lost:
        warn(f"{plural(outcome.lost, 'run')} lost; the same command tries again")
    if outcome.errors:
        return BAD_INPUT
    return CUT_SHORT if outcome.lost else ANSWERED
