"""An estimate, taken apart into the features that a game's `engine.lp` names."""

import functools
from collections import defaultdict
from collections.abc import Sequence

from pyclingo_glue.core.kernel import TABLES, Signature, Sum, function, lift
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.signatures import (
    MOVE,
    POSITION,
    UNIT,
    estimate_weights,
    layout_of,
    rule_signatures,
)


class Features:
    """`group(F,Name)` gives the name under which a feature is shown, if not its own, and
    `pattern_group(Pattern,Name)` does so for a pattern.

    `measure(Name,F)` makes a feature of a move part of a figure that describes it.
    """

    def __init__(self, program: str, patterns: bytes) -> None:
        kernel = lift(program)
        weights = estimate_weights(kernel)
        groups: dict[str, dict[str, list[int]]] = defaultdict(dict)
        for feature, name in kernel.facts("group", 2):
            bitboard = f"counted(now,{feature},_)"
            if bitboard in weights:
                groups[str(name)][bitboard] = weights[bitboard]
        grouped = {bitboard for bitboards in groups.values() for bitboard in bitboards}
        for bitboard in weights.keys() - grouped:
            feature_name = bitboard.removeprefix("counted(now,").removesuffix(",_)")
            groups[feature_name][bitboard] = weights[bitboard]
        layout = layout_of(kernel)
        shown_as = {str(pattern): str(name) for pattern, name in kernel.facts("pattern_group", 2)}
        pattern_groups: dict[str, list[str]] = defaultdict(list)
        for pattern in layout.images:
            pattern_groups[shown_as.get(pattern, pattern)].append(pattern)
        measures: dict[str, dict[str, int]] = defaultdict(dict)
        for name, feature in kernel.facts("measure", 2):
            measures[str(name)][f"counted(next,{feature},_)"] = 1
        top_score = function(kernel, rule_signatures(kernel)["top_score"])(0, 0)
        self._limit = max(top_score - 1, 0)
        self._entries = memoryview(patterns).cast("b")
        self._parts = {}
        for group in {*groups, *pattern_groups}:
            looked_up = layout.patterns(POSITION, pattern_groups[group])
            part = Sum(groups[group], "empty(now,_)", looked_up)
            self._parts[group] = function(kernel, Signature((*POSITION, TABLES), [part]))
        self._measures = {
            name: function(kernel, Signature(MOVE, [Sum(bitboards)]))
            for name, bitboards in measures.items()
        }

    def split(self, position: Position, sign: int) -> dict[str, float]:
        """The parts of a position's estimate, in points, the largest first."""
        parts = {name: sign * part(*position, self._entries) for name, part in self._parts.items()}
        total = sum(parts.values())
        parts["bound"] = max(-self._limit, min(total, self._limit)) - total  # as the search does
        names = sorted(parts, key=lambda name: (-abs(parts[name]), name))
        return {name: parts[name] / UNIT for name in names if parts[name]}

    def measures(self, positions: Sequence[Position], line: Sequence[int]) -> dict[str, int]:
        """The figures of a line's first move. An extended figure takes off that of the reply."""
        figures = {}
        for name, measure in self._measures.items():
            figures[name] = measure(*positions[0], line[0])
            if len(line) > 1:
                figures[f"extended_{name}"] = figures[name] - measure(*positions[1], line[1])
        return figures


features_of = functools.cache(Features)
