"""The results as rows of text, as LaTeX and as CSV."""

import csv
import io
import re
from collections.abc import Sequence

from pyclingo_glue.bench.journal import Record
from pyclingo_glue.bench.standings import Standing
from pyclingo_glue.core.text import printable

HEADINGS = ("contender", "solved", "PAR-2 (s)", "mean (s)", "ratio", "spread", "not solved")
LEGEND = (
    "Times are CPU seconds. PAR-2 counts an unsolved instance as twice the limit. Mean: geometric, "
    "over the solved instances. Ratio: geometric mean of the time over the first contender's, a "
    "time-out counting as the limit. Spread: the ratios' geometric standard deviation."
)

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


def rows(table: Sequence[Standing]) -> list[tuple[str, ...]]:
    return [
        (
            printable(line.contender),
            f"{line.solved}/{line.instances}",
            figure(line.par2),
            figure(line.geometric_mean),
            line.bound + figure(line.ratio),
            f"×÷{figure(line.spread)}" if line.spread else "",
            ", ".join(f"{number} {status}" for status, number in line.failures.items()),
        )
        for line in table
    ]


def latex_table(table: Sequence[Standing]) -> str:
    heading, *body = (
        " & ".join(cell.translate(str.maketrans(_LATEX)) for cell in row) + r" \\"
        for row in [HEADINGS, *rows(table)]
    )
    lines = [r"% Needs \usepackage{booktabs}.", f"% {LEGEND}", r"\begin{tabular}{lrrrrrl}"]
    lines += [r"\toprule", heading, r"\midrule", *body, r"\bottomrule", r"\end{tabular}"]
    return "\n".join(lines) + "\n"


def csv_table(records: Sequence[Record]) -> str:
    own = ["kind", "instance", "contender", "repeat", "status", "cpu_seconds", "wall_seconds"]
    figures = sorted({name for record in records for name in record["stats"]} - {*own, "problem"})
    columns = [*own, *figures, "problem"]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text, columns))
    for record in records:
        writer.writerow(_as_text((record["stats"] | record).get(name)) for name in columns)
    return "\ufeff" + text.getvalue()  # the mark tells Excel that it is UTF-8


def _as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if _NOT_TEXT.match(text) else text
