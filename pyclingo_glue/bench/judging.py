"""Holds the answers to one question to the evidence, then to `expect`, then to each other."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from pyclingo_glue.bench.journal import Record
from pyclingo_glue.core.results import cost_text

Claims = Mapping[str, int | str]


def judge(records: Sequence[Record], expect: Claims, has_symmetry: bool = False) -> None:
    """Set each record's final `status` and `problem`.

    Checked solutions settle a matter, and else `expect` does. Otherwise a majority of those who
    answered does; without one, all those answers are `disputed`, and none counts as solved.

    If the puzzle has symmetries, a full list may hold all solutions or only one of each class.
    """
    for record in records:
        record["status"] = record["alone"]["status"]
        record["problem"] = record["alone"].get("problem")
    expect = _unrefuted(_implied(expect), records, has_symmetry)
    for record in records:
        claims = _claims(record)
        problem = _against_evidence(claims, records, has_symmetry)
        if problem := problem or _against_expect(claims, expect, has_symmetry):
            record |= {"status": "wrong", "problem": problem}
    standing = [record for record in records if record["status"] != "wrong"]
    for name in sorted({name for record in standing for name in _claims(record)}):
        claimants = [record for record in standing if name in _claims(record)]
        if name == "solutions" and has_symmetry:
            _compare_lists(claimants)
        else:
            _vote(name, claimants)


def _claims(record: Record) -> Claims:
    claims: Claims = record["alone"].get("claims", {})
    return claims


def _implied(expect: Claims) -> Claims:
    """With what follows from it: how long a full list is, and whether there is a solution."""
    implied = dict(expect)
    for name in ("count", "up_to_symmetry"):
        if name in expect:
            implied.setdefault("status", "solved" if expect[name] else "unsolvable")
    if expect.keys() - {"count", "up_to_symmetry", "status"}:  # a score or an optimum
        implied.setdefault("status", "solved")
    if "count" in expect:
        implied["solutions"] = expect["count"]
    return implied


def _unrefuted(expect: Claims, records: Sequence[Record], has_symmetry: bool) -> Claims:
    """An `expect` that a checked solution contradicts binds nobody. That solution's run says so."""
    for record in records:
        if _against_evidence(expect, [record], has_symmetry):
            record["problem"] = "its checked answer contradicts the instance's expect"
            return {}
    return expect


def _against_evidence(claims: Claims, records: Sequence[Record], has_symmetry: bool) -> str | None:
    for record in records:
        witness, evidence = record["contender"], record["alone"]
        if "solution" in evidence and claims.get("status") == "unsolvable":
            return f"it says unsolvable, but {witness} has a checked solution"
        for name, cost in evidence.get("costs", {}).items():
            if claims.get(name, cost) > cost:
                return f"its optimum is {claims[name]} {name}, but {witness} has {cost}"
        if "cost" in claims and "cost" in evidence:
            optimum, found = [*map(int, str(claims["cost"]).split())], evidence["cost"] or [0]
            if found < optimum:
                return f"its optimum is {claims['cost']}, but {witness} has {cost_text(found)}"
        if "cost" in claims and "cost" not in evidence.get("claims", {}):
            continue  # a list of the best is not refuted by one of others
        listed = evidence.get("listed", 0)
        if not has_symmetry and claims.get("solutions", listed) < listed:
            return f"its full list has {claims['solutions']}, but {witness} has {listed} solutions"
    return None


def _against_expect(claims: Claims, expect: Claims, has_symmetry: bool) -> str | None:
    for name, value in claims.items():
        if name == "solutions" and has_symmetry:
            fewest, most = expect.get("up_to_symmetry", 0), expect.get("count", math.inf)
            if not float(fewest) <= int(value) <= float(most):
                return f"its full list has {value}, but {fewest} to {most} solutions are expected"
        elif expect.get(name, value) != value:
            return f"{name} is {value}, but {expect[name]} is expected"
    return None


def _vote(name: str, claimants: Sequence[Record]) -> None:
    """Each contender has one vote for a value, however many of its repeats give it."""
    ballots = {(record["contender"], _claims(record)[name]) for record in claimants}
    votes = Counter(value for _, value in ballots)
    favourite, support = votes.most_common(1)[0]
    has_majority = 2 * support > votes.total()
    for record in claimants:
        value = _claims(record)[name]
        if has_majority and value != favourite:
            record |= {"status": "wrong", "problem": f"{name} is {value}; most say {favourite}"}
        elif not has_majority and record["status"] != "wrong":
            values = " or ".join(sorted(map(str, votes)))
            record |= {"status": "disputed", "problem": f"{name} is {values}; add an expect"}


def _compare_lists(claimants: Sequence[Record]) -> None:
    """Our own solver lists no class twice, so no full list may be shorter than its list."""
    for ours in filter(_is_our_own, claimants):
        classes = int(_claims(ours)["solutions"])
        for other in claimants:
            if (length := int(_claims(other)["solutions"])) < classes:
                problem = f"a full list has {length} or {classes} solutions; add an expect"
                for record in (ours, other):
                    record |= {"status": "disputed", "problem": problem}


def _is_our_own(record: Record) -> bool:
    setup = record["setup"]
    changes = {"clingo_options", "encoding", "encodings"} & setup["options"].keys()
    return "command" not in setup and not changes
