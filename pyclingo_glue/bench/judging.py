"""Holds the answers to one instance to its `expect`, and to each other."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pyclingo_glue.bench.trial import Record


def judge(records: Sequence[Record], expect: Mapping[str, int | str]) -> None:
    """Set each record's final `status` and `problem`.

    `expect` and checked solutions settle a question. Otherwise a majority of the contenders that
    answered it does; without one, all those answers are `disputed`, and none counts as solved.
    """
    standing = []
    for record in records:
        record["status"] = record["alone"]["status"]
        record["problem"] = record["alone"].get("problem")
        if problem := _refutation(record, records, expect):
            record |= {"status": "wrong", "problem": problem}
        else:
            standing.append(record)
    for name in sorted({name for record in standing for name in _claims(record)}):
        said = [(record, _claims(record)[name]) for record in standing if name in _claims(record)]
        votes = Counter(value for _, value in {(r["contender"], value) for r, value in said})
        favourite, support = votes.most_common(1)[0]
        for record, value in said:
            if 2 * support <= votes.total() and record["status"] != "wrong":
                values = " or ".join(sorted(map(str, votes)))
                record |= {"status": "disputed", "problem": f"{name} is {values}; add an expect"}
            elif 2 * support > votes.total() and value != favourite:
                record |= {"status": "wrong", "problem": f"{name} is {value}; most say {favourite}"}


def _claims(record: Record) -> dict[str, int | str]:
    return dict(record["alone"].get("claims", {}))


def _refutation(
    record: Record, records: Sequence[Record], expect: Mapping[str, int | str]
) -> str | None:
    claims = _claims(record)
    if "count" in expect and record["setup"]["verb"] == "solve":
        expect = {"status": "solved" if expect["count"] else "unsolvable", **expect}
    for name, value in claims.items():
        if expect.get(name, value) != value:
            return f"{name} is {value}, but {expect[name]} is expected"
    for other in records:
        if "solution" in other["alone"] and claims.get("status") == "unsolvable":
            return f"it says unsolvable, but {other['contender']} has a checked solution"
        for name, cost in other["alone"].get("costs", {}).items():
            if claims.get(name, cost) > cost:
                return f"its optimum is {claims[name]} {name}, but {other['contender']} has {cost}"
    return None
