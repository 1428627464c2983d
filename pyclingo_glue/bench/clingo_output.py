"""What clingo itself prints, as the answer of a contender."""

import json
import re
from typing import Any, NamedTuple

from pyclingo_glue.core.answers import find_answers
from pyclingo_glue.core.errors import InputError

_STATUSES = {
    "SATISFIABLE": "solved",
    "OPTIMUM FOUND": "solved",
    "UNSATISFIABLE": "unsolvable",
    "UNKNOWN": "unknown",
}
_COMPETITION_VERDICTS = {
    "OPTIMUM": "OPTIMUM FOUND",
    "INCONSISTENT": "UNSATISFIABLE",
    "ANSWER": "SATISFIABLE",
}
"""Of `--outf=1`."""
_FIGURES = ("Choices", "Conflicts", "Atoms", "Rules")


class Summary(NamedTuple):
    verdict: str
    models: int | None
    """Under an objective, the best ones. None unless the search was complete."""
    cost: list[int] | None
    stats: dict[str, float]


def answer_in(output: str, lists: bool) -> dict[str, Any] | None:
    """With the fields of our JSON, but `atoms` for `solutions`. None if this is not clingo's.

    Unless it `lists`, the last answer set is the one: under an objective, the best.
    """
    summary = _of_json(output) if output.lstrip().startswith("{") else _of_text(output)
    if summary is None:
        return None
    answer: dict[str, Any] = {"status": _STATUSES[summary.verdict], "stats": summary.stats}
    try:
        found = [each for each in find_answers(output, None, set()) if isinstance(each, list)]
    except InputError as error:
        return answer | {"status": "wrong", "stopped": error.cause}
    kept = found[-1:]
    if lists and summary.cost is None:
        kept = found
    elif lists:
        kept = found[-(summary.models or 1) :]
    answer["atoms"] = [" ".join(map(str, atoms)) for atoms in kept]
    if summary.models is not None:
        answer |= {"count": summary.models, "exhausted": summary.models == len(kept)}
    if summary.cost is not None:
        answer |= {"cost": summary.cost, "optimal": summary.verdict == "OPTIMUM FOUND"}
    return answer


def _of_text(output: str) -> Summary | None:
    def field(name: str) -> str | None:
        values = re.findall(rf"^[% ]*{name} *: *(.*)", output, re.MULTILINE)
        return values[-1].strip() if values else None

    words = [*_STATUSES, *_COMPETITION_VERDICTS]
    if not (verdicts := re.findall(rf"^({'|'.join(words)})$", output, re.MULTILINE)):
        return None
    verdict = _COMPETITION_VERDICTS.get(verdicts[-1], verdicts[-1])
    costs = re.findall(r"^(?:Optimization *:|COST) (.*)", output, re.MULTILINE)
    cost = [int(n) for n in re.findall(r"(?<![@\d])-?\d+", costs[-1])] if costs else None
    models = field("Models") or ""
    if models.isdecimal() and cost is not None:  # clingo leaves out "Optimal : 1"
        models = field("Optimal") or "1"
    figures = {name.lower(): (field(name) or "").partition(" ")[0] for name in _FIGURES}
    stats: dict[str, float] = {name: int(n) for name, n in figures.items() if n.isdecimal()}
    return Summary(verdict, int(models) if models.isdecimal() else None, cost, stats)


def _of_json(output: str) -> Summary | None:
    """`--outf=2`."""
    try:
        record = json.loads(output)
        verdict, models = record["Result"], record["Models"]
        number = models.get("Optimal", models["Number"]) if models["More"] == "no" else None
        summary = Summary(verdict, number, models.get("Costs"), {})
        return summary if verdict in _STATUSES else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
