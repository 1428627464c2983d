"""From runs to a line for each contender."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from pyclingo_glue.bench.journal import Record
from pyclingo_glue.bench.verdict import ANSWERED

CLOCK_TICK = 1e-4
"""Shorter times count as this, so that ratios stay finite."""


@dataclass(frozen=True)
class Standing:
    contender: str
    solved: int
    instances: int
    par2: float
    """Mean CPU seconds, an unsolved instance counting as twice the time limit."""
    geometric_mean: float | None
    """Of the CPU seconds of the instances that it solved."""
    ratio: float | None
    """Geometric mean of its time over the first contender's."""
    spread: float | None
    """The ratios' geometric standard deviation."""
    bound: str
    """≥ or ≤ if time-outs make the ratio a bound, and ≈ if both sides have some."""
    failures: dict[str, int]
    runs: dict[str, Record] = field(repr=False)
    """For each instance, the repeat that stands for all."""
    least_cost: int | None = None
    """Under an objective, the instances on which nobody found a cheaper solution."""
    classes: dict[str, "Standing"] = field(default_factory=dict)
    """The same for each class of instances, if there are several."""


def standings(records: Sequence[Record], time_limit: float) -> list[Standing]:
    by_class = defaultdict(list)
    for record in records:
        by_class[record.get("class")].append(record)
    table = _standings(records, time_limit)
    for name, own in by_class.items() if len(by_class) > 1 else ():
        for whole, part in zip(table, _standings(own, time_limit), strict=True):
            whole.classes[str(name)] = part
    return table


def _standings(records: Sequence[Record], time_limit: float) -> list[Standing]:
    repeats: dict[str, dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
    least: dict[str, list[int]] = {}
    for record in records:
        repeats[record["contender"]][record["instance"]].append(record)
        if (cost := cost_of(record)) is not None:
            least[record["instance"]] = min(cost, least.get(record["instance"], cost))
    runs = {
        contender: {instance: _typical(each) for instance, each in instances.items()}
        for contender, instances in repeats.items()
    }
    baseline = next(iter(runs.values()))
    return [_standing(name, own, baseline, time_limit, least) for name, own in runs.items()]


def cost_of(record: Record) -> list[int] | None:
    """That of its checked solution, or else the optimum that it claims by its own objective."""
    alone = record.get("alone", {})
    if "cost" in alone:
        return list(alone["cost"] or [0])
    claimed = alone.get("claims", {}).get("cost")
    return None if claimed is None else [*map(int, claimed.split())]


def seconds(record: Record) -> float | None:
    """CPU time, if the run gave a right answer."""
    return _charged(record, math.inf) if record["status"] in ANSWERED else None


def _charged(record: Record, limit: float) -> float:
    """A time-out counts as the limit, but never as CPU time that it did not get."""
    return min(max(float(record["cpu_seconds"]), CLOCK_TICK), limit)


def _typical(repeats: list[Record]) -> Record:
    """The median, or the slower of two; but one wrong answer spoils all the repeats."""
    faulty = [record for record in repeats if record["status"] in ("wrong", "disputed")]
    by_time = sorted(repeats, key=lambda record: seconds(record) or math.inf)
    return faulty[0] if faulty else by_time[len(repeats) // 2]


def _standing(
    name: str,
    runs: dict[str, Record],
    baseline: dict[str, Record],
    limit: float,
    least: dict[str, list[int]],
) -> Standing:
    times = [time for run in runs.values() if (time := seconds(run))]
    logs, bounds = [], set()
    for instance, run in runs.items():
        own, first = seconds(run), seconds(baseline[instance])
        statuses = {run["status"], baseline[instance]["status"]}
        if (own or first) and statuses <= {*ANSWERED, "timeout"}:
            logs.append(math.log(_charged(run, limit) / _charged(baseline[instance], limit)))
            if not (own and first):
                bounds.add("≤" if own else "≥")
    return Standing(
        contender=name,
        solved=len(times),
        instances=len(runs),
        par2=statistics.fmean(seconds(run) or 2 * limit for run in runs.values()),
        geometric_mean=statistics.geometric_mean(times) if times else None,
        ratio=math.exp(statistics.fmean(logs)) if logs else None,
        spread=math.exp(statistics.stdev(logs)) if len(logs) > 1 and runs is not baseline else None,
        bound="≈" if len(bounds) > 1 else "".join(bounds),
        failures=dict(Counter(run["status"] for run in runs.values() if not seconds(run))),
        runs=runs,
        least_cost=sum(cost_of(runs[i]) == cost for i, cost in least.items()) if least else None,
    )
