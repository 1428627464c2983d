"""One HTML page that needs nothing else."""

import html
import json
from collections.abc import Iterable, Sequence

from pyclingo_glue.bench.journal import Record
from pyclingo_glue.bench.plots import Plots
from pyclingo_glue.bench.standings import Standing, cost_of, seconds
from pyclingo_glue.bench.suite import Suite
from pyclingo_glue.bench.tables import figure, legend, rows
from pyclingo_glue.core.results import cost_text
from pyclingo_glue.core.text import plural, printable

STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; max-width: 62em; margin: 2em auto;
       padding: 0 1em; background: #fff }
h1 { margin-bottom: 0 } h2 { margin: 1.5em 0 .3em; font-size: 1.2em }
p { color: #52606d; margin: .3em 0 } svg { max-width: 100%; height: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin: .8em 0 }
th, td { padding: .25em .9em; text-align: right; border-bottom: 1px solid #e4e7eb }
th { border-bottom: 2px solid #1f2933 } tr > :first-child, .words td { text-align: left }
.words th { text-align: left } b { color: #0b6e4f } em { color: #c81e1e; font-style: normal }
pre { white-space: pre-wrap; font-size: .85em } summary { cursor: pointer }
"""


def html_report(
    title: str, suite: Suite, table: Sequence[Standing], records: Sequence[Record], plots: Plots
) -> str:
    first = table[0]
    machines = {"{cpu}, {cores} cores".format(**record["machine"]) for record in records}
    limits = f"limit {suite.time_limit:g} CPU seconds"
    if suite.memory_limit:
        limits += f" and {suite.memory_limit:g} MB"
    conditions = [
        f"{suite.verb} on {plural(first.instances, 'instance')}",
        f"{plural(suite.repeats, 'run')} each",
        limits,
        *sorted(machines),
        max(record["finished"] for record in records)[:10],
    ]
    headings, *body = rows(table)
    parts = [
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_safe(title)}</title><style>{STYLE}</style><h1>{_safe(title)}</h1>",
        f"<p>{_safe(' · '.join(conditions))}</p>",
        _table(headings, (map(_safe, row) for row in body)),
        f"<p>{_safe(legend(table))}</p>",
        _problems(records),
        f"<h2>Solved within a time</h2><p>Lower and further right is better.</p>{plots.cactus}",
    ]
    if plots.scatters:
        parts += [
            f"<h2>Instance by instance</h2><p>Above the diagonal, {_safe(first.contender)} is "
            "faster. Unsolved instances lie on the dotted limit.</p>",
            *plots.scatters,
        ]
    names = ["instance", *(line.contender for line in table)]
    parts += ["<h2>CPU seconds</h2>", _table(names, (_times(name, table) for name in first.runs))]
    parts += ["<h2>Set-up</h2>", *map(_setup, table), "</html>"]
    return "\n".join(parts) + "\n"


def _safe(text: object) -> str:
    return html.escape(printable(str(text)))


def _table(headings: Iterable[str], body: Iterable[Iterable[str]], style: str = "figures") -> str:
    head = "".join(f"<th>{_safe(heading)}</th>" for heading in headings)
    lines = ("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>\n" for row in body)
    return f'<table class="{style}"><tr>{head}</tr>\n{"".join(lines)}</table>'


def _times(instance: str, table: Sequence[Standing]) -> list[str]:
    runs = [line.runs[instance] for line in table]
    best = min(filter(None, map(seconds, runs)), default=None)
    cells = [_safe(instance)]
    for run in runs:
        time = seconds(run)
        shown = f"<b>{figure(time)}</b>" if time == best else figure(time)
        cell = shown if time else f"<em>{_safe(run['status'])}</em>"
        cost = cost_of(run)
        cells.append(cell if cost is None else f"{cell}, cost {cost_text(cost)}")
    return cells


def _problems(records: Sequence[Record]) -> str:
    columns = ("contender", "instance", "status", "problem")
    faults = [[_safe(record[name]) for name in columns] for record in records if record["problem"]]
    if not faults:
        return ""
    heading = f"<summary><em>{plural(len(faults), 'run')} went wrong</em></summary>"
    state = " open" if len(faults) <= 8 else ""
    return f"<details{state}>{heading}{_table(columns, faults, 'words')}</details>"


def _setup(line: Standing) -> str:
    setups = {json.dumps(run["setup"], indent=2, ensure_ascii=False) for run in line.runs.values()}
    blocks = "".join(f"<pre>{_safe(setup)}</pre>" for setup in sorted(setups))
    return f"<details><summary>{_safe(line.contender)}</summary>{blocks}</details>"
