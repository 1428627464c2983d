"""The results as rows of text, as LaTeX and as CSV."""

import csv
import io
import re
from collections.abc import Sequence

from pyclingo_glue.bench.journal import Record
from pyclingo_glue.bench.standings import Standing, cost_of
from pyclingo_glue.core.results import cost_text
from pyclingo_glue.core.text import printable

WORDS = ("class", "contender", "not solved")
"""The headings of the columns that hold no figures."""

_LEGEND = (
    "Times are CPU seconds. PAR-2 counts an unsolved instance as twice the limit. Mean: geometric, "
    "over the solved instances. Ratio: geometric mean of the time over the first contender's, a "
    "time-out counting as the limit. Spread: the ratios' geometric standard deviation."
)
_LEAST_COST = "Least cost: the instances on which no contender found a cheaper solution."
_CLOCKS = {"ground": "wall", "solve": "wall", "startup": "cpu", "check": "cpu"}
"""That of each figure `…_seconds` in a run's statistics."""
_LATEX = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "*": "{*}",
    "\n": " ",
    "×": r"$\times$",
    "÷": r"$\div$",
    "≥": r"$\ge$",
    "≤": r"$\le$",
    "≈": r"$\approx$",
}
# A spreadsheet takes these for formulas, numbers, dates or truth values.
_NOT_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?[\d-]+$",
    re.IGNORECASE,
)


def figure(number: float | None) -> str:
    """Three significant digits."""
    if number is None:
        return "–"
    return f"{number:,.0f}" if number >= 99.95 else f"{number:#.3g}"


def legend(table: Sequence[Standing]) -> str:
    return _LEGEND if table[0].least_cost is None else f"{_LEGEND} {_LEAST_COST}"


def rows(table: Sequence[Standing]) -> list[list[str]]:
    """The headings; a row for each contender in each class; then one for each over all classes."""
    has_costs = table[0].least_cost is not None
    cells = [
        {"class": printable(name), **_cells(line.classes[name], has_costs)}
        for name in table[0].classes
        for line in table
    ]
    whole = {"class": "all"} if cells else {}
    cells += [whole | _cells(line, has_costs) for line in table]
    return [list(cells[0]), *(list(row.values()) for row in cells)]


def _cells(line: Standing, has_costs: bool) -> dict[str, str]:
    costs = {"least cost": f"{line.least_cost or 0}/{line.instances}"} if has_costs else {}
    return {
        "contender": printable(line.contender),
        "solved": f"{line.solved}/{line.instances}",
        **costs,
        "PAR-2 (CPU s)": figure(line.par2),
        "mean (CPU s)": figure(line.geometric_mean),
        "ratio (CPU)": line.bound + figure(line.ratio),
        "spread (CPU)": f"×÷{figure(line.spread)}" if line.spread else "",
        "not solved": ", ".join(f"{number} {status}" for status, number in line.failures.items()),
    }


def latex_table(table: Sequence[Standing]) -> str:
    cells = rows(table)
    columns = "".join("l" if heading in WORDS else "r" for heading in cells[0])
    heading, *body = (
        " & ".join(cell.translate(str.maketrans(_LATEX)) for cell in row) + r" \\" for row in cells
    )
    lines = [r"% Needs \usepackage{booktabs}.", f"% {legend(table)}"]
    lines += [rf"\begin{{tabular}}{{{columns}}}", r"\toprule", heading]
    for start in range(0, len(body), len(table)):
        lines += [r"\midrule", *body[start : start + len(table)]]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}"]) + "\n"


def csv_table(records: Sequence[Record]) -> str:
    own = ["kind", "instance", "contender", "repeat", "status", "cpu_seconds", "wall_seconds"]
    last = ["class", "cost", "problem"]
    lines = [_with_clocks(record["stats"]) | record | _cost_cell(record) for record in records]
    figures = {name for record in records for name in _with_clocks(record["stats"])}
    columns = [*own, *sorted(figures - {*own, *last}), *last]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text, columns))
    writer.writerows([_as_text(line.get(name)) for name in columns] for line in lines)
    return "\ufeff" + text.getvalue()  # the mark tells Excel that it is UTF-8


def _with_clocks(stats: Record) -> Record:
    names = {f"{what}_seconds": f"{what}_{clock}_seconds" for what, clock in _CLOCKS.items()}
    return {names.get(name, name): value for name, value in stats.items()}


def _cost_cell(record: Record) -> Record:
    """One priority is a number to a spreadsheet."""
    if (cost := cost_of(record)) is None:
        return {"cost": None}
    return {"cost": cost[0] if len(cost) == 1 else cost_text(cost)}


def _as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if _NOT_TEXT.match(text) else text
