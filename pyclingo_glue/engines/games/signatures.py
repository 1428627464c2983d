"""The functions that the search needs, each named by the atoms of a game's encoding."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import clingo

from pyclingo_glue.core.kernel import TABLES, Kernel, LiftError, Pattern, Patterns, Signature, Sum

UNIT = 100  # the search counts in hundredths of a point
LARGEST_SCORE = 20_000  # what the search's table has room for
POSITION = ("own(now,_)", "foe(now,_)")
MOVE = (*POSITION, "move(next,_)")
DIGITS = 3  # a cell is empty, own or the foe's
LONGEST_PATTERN = 14  # cells; its table has 4.8 million entries


class Layout(NamedTuple):
    """`patterns.tables` has the stages in turn, and each of those the tables, sorted by name."""

    images: dict[str, list[Pattern]]
    stage_size: int
    stages: list[int]
    """By the number of empty cells."""
    unit: int

    @property
    def size(self) -> int:
        return self.stage_size * (max(self.stages) + 1)

    def patterns(self, bitboards: tuple[str, str], names: Collection[str]) -> Patterns:
        images = tuple(image for name in names for image in self.images[name])
        starts = tuple(stage * self.stage_size for stage in self.stages)
        return Patterns(bitboards, images, starts, self.unit)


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
    layout = layout_of(kernel)
    patterns = layout.patterns(POSITION, layout.images)
    estimate = Sum(estimate_weights(kernel), "empty(now,_)", patterns)
    return rule_signatures(kernel) | {
        "preferred": Signature(POSITION, ["preferred(now,_)"]),
        "estimate": Signature((*POSITION, TABLES), [estimate]),
        "pattern_bytes": Signature((), [Sum({"one(_)": layout.size})]),
        "error_at_start": Signature(POSITION, [_probcut_error(kernel, "start")]),
        "error_per_depth": Signature(POSITION, [_probcut_error(kernel, "depth")]),
        "ceiling": Signature(POSITION, [ceiling]),
        "outlook": Signature(POSITION, [outlook]),
        "order": Signature((*MOVE, "own(next,_)", "foe(next,_)"), [move_order(kernel)]),
    }


def move_order(kernel: Kernel) -> Sum:
    return _weighted(kernel, "order", 1, "next")


def estimate_weights(kernel: Kernel) -> dict[str, list[int]]:
    """The bitboards of the estimate, each with a weight for every number of empty cells."""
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


def layout_of(kernel: Kernel) -> Layout:
    """The patterns that `games/patterns.lp` derives."""
    cells: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for pattern, motion, _, cell in kernel.facts("pattern_cell", 4):  # the digits come in order
        cells[str(pattern)][str(motion)].append(cell.number)
    images, start = {}, 0
    for name, by_motion in sorted(cells.items()):
        images[name] = [Pattern(start, tuple(each)) for each in by_motion.values()]
        length = len(images[name][0].cells)
        if length > LONGEST_PATTERN:
            raise LiftError(f"the pattern {name} has more than {LONGEST_PATTERN} cells")
        start += DIGITS**length
    given = {empties.number: stage.number for empties, stage in kernel.facts("pattern_stage", 2)}
    most_empties = kernel.possible("empty(now,_)").bit_count()
    stages = [max(given.get(empties, 0), 0) for empties in range(most_empties + 1)]
    units = [unit.number for [unit] in kernel.facts("pattern_unit", 1)]
    return Layout(images, start, stages, max(units, default=1))


def _probcut_error(kernel: Kernel, wanted: str) -> Sum:
    errors = {
        empties.number: error.number
        for term, empties, error in kernel.facts("probcut_error", 3)
        if str(term) == wanted
    }
    cells = kernel.possible("empty(now,_)").bit_count()
    return Sum({"one(_)": [errors.get(empties, 0) for empties in range(cells + 1)]}, "empty(now,_)")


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
