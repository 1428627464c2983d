"""The functions that the search needs, each named by the atoms of a game's encoding."""

from collections import defaultdict

import clingo

from pyclingo_glue.core.kernel import Kernel, LiftError, Signature, Sum

UNIT = 100  # the search counts in hundredths of a point
LARGEST_SCORE = 20_000  # what the search's table has room for
POSITION = ("own(now,_)", "foe(now,_)")
MOVE = (*POSITION, "move(next,_)")


def rule_signatures(kernel: Kernel) -> dict[str, Signature]:
    """What `rules.lp` defines."""
    if not kernel.possible("legal(now,_)"):
        raise LiftError("under these rules no move is ever legal; do they define playable(P,C)?")
    return {
        "legal": Signature(POSITION, ["legal(now,_)"]),
        "over": Signature(MOVE, ["over(now)"]),
        "next_own": Signature(MOVE, ["own(next,_)"]),
        "next_foe": Signature(MOVE, ["foe(next,_)"]),
        "empty": Signature(POSITION, ["empty(now,_)"]),
        "score": Signature(POSITION, [_weighted(kernel, "score", UNIT)]),
        "top_score": Signature(POSITION, [_top_score(kernel)]),
    }


def engine_signatures(kernel: Kernel) -> dict[str, Signature]:
    """Those, and what `engine.lp` may add to guide the search."""
    ceiling, outlook = _weighted(kernel, "ceiling", UNIT), _weighted(kernel, "outlook", 1)
    if not ceiling.weights:
        ceiling = outlook = _top_score(kernel)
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
    constant = _weights(kernel, "estimate")
    for feature, weight in constant.items():
        tables[f"counted(now,{feature},_)"] = [weight] * (cells + 1)
    # Reversi has thousands of these, which are far quicker to read as text.
    texts = set(kernel.fact_texts("weight"))
    texts -= {f"estimate,{feature},{weight}" for feature, weight in constant.items()}
    for text in sorted(texts):
        if text.startswith("estimate,"):
            feature, empties, points = text.removeprefix("estimate,").rsplit(",", 2)
            if 0 <= int(empties) <= cells:
                tables[f"counted(now,{feature},_)"][int(empties)] = int(points)
    return tables


def _top_score(kernel: Kernel) -> Sum:
    """What no game can be won or lost by more than: all the features of one sign at once."""
    extremes = [
        weight * kernel.possible(f"counted(now,{feature},_)").bit_count()
        for feature, weight in _weights(kernel, "score").items()
    ]
    gains = sum(points for points in extremes if points > 0)
    losses = gains - sum(extremes)
    if max(gains, losses) > LARGEST_SCORE:
        raise LiftError(f"a score could be beyond ±{LARGEST_SCORE:,} points")
    return Sum({"one(_)": max(gains, losses) * UNIT})


def _weighted(kernel: Kernel, purpose: str, scale: int, position: str = "now") -> Sum:
    weights = _weights(kernel, purpose).items()
    return Sum({f"counted({position},{name},_)": weight * scale for name, weight in weights})


def _weights(kernel: Kernel, purpose: str) -> dict[str, int]:
    """By feature. Two weights of one feature add up, as they do in `games/outcome.lp`."""
    weights: dict[str, int] = defaultdict(int)
    for use, feature, weight in kernel.facts("weight", 3):
        if str(use) == purpose:
            if weight.type != clingo.SymbolType.Number:
                raise LiftError(f"weight({use},{feature},{weight}) does not end in a number")
            weights[str(feature)] += weight.number
    return weights
