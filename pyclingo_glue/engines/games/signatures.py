"""The functions that the search needs, each named by the atoms of a game's encoding."""

from collections import defaultdict

from pyclingo_glue.core.kernel import Kernel, Signature, Sum
from pyclingo_glue.engines.games.search import INFINITY

UNIT = 100  # the search counts in hundredths of a point
POSITION = ("own(now,_)", "foe(now,_)")
MOVE = (*POSITION, "move(next,_)")


def rule_signatures(kernel: Kernel) -> dict[str, Signature]:
    """What `rules.lp` defines."""
    return {
        "legal": Signature(POSITION, ["legal(now,_)"]),
        "over": Signature(MOVE, ["over(now)"]),
        "next_own": Signature(MOVE, ["own(next,_)"]),
        "next_foe": Signature(MOVE, ["foe(next,_)"]),
        "empty": Signature(POSITION, ["empty(now,_)"]),
        "score": Signature(POSITION, [_weighted(kernel, "score", UNIT)]),
    }


def engine_signatures(kernel: Kernel) -> dict[str, Signature]:
    """Those, and what `engine.lp` may add to guide the search."""
    ceiling, outlook = _weighted(kernel, "ceiling", UNIT), _weighted(kernel, "outlook", 1)
    if not ceiling.weights:
        ceiling = outlook = Sum({"one(_)": INFINITY})
    return rule_signatures(kernel) | {
        "preferred": Signature(POSITION, ["preferred(now,_)"]),
        "estimate": Signature(POSITION, [Sum(estimate_weights(kernel), by="empty(now,_)")]),
        "ceiling": Signature(POSITION, [ceiling]),
        "outlook": Signature(POSITION, [outlook]),
        "order": Signature(MOVE, [_weighted(kernel, "order", 1, "next")]),
    }


def estimate_weights(kernel: Kernel) -> dict[str, list[int]]:
    """The words of the estimate, each with a weight for every number of empty cells."""
    cells = kernel.possible("empty(now,_)").bit_count()
    tables: dict[str, list[int]] = defaultdict(lambda: [0] * (cells + 1))
    for fact in kernel.fact_texts("weight"):
        if fact.startswith("estimate,"):
            feature, empties, weight = fact.removeprefix("estimate,").rsplit(",", 2)
            tables[f"counted(now,{feature},_)"][int(empties)] = int(weight)
    return tables


def _weighted(kernel: Kernel, purpose: str, scale: int, position: str = "now") -> Sum:
    return Sum(
        {
            f"counted({position},{feature},_)": weight.number * scale
            for use, feature, weight in kernel.facts("weight", 3)
            if use.name == purpose
        }
    )
