"""The game search, uncompiled, on an explicit tree, with a trace of what it saw."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.engines.games import search
from pyclingo_glue.engines.games.engine import Engine, Finding
from pyclingo_glue.engines.games.game import Position
from pyclingo_glue.engines.games.search import INFINITY

ROOT = Position(1, 0)  # a node's number, and its level

Trace = dict[int, str]
"""What is known of each visited node's value, for Max: `5` or `≤2`. The others were cut off."""


class Node(NamedTuple):
    level: int
    worth: int | None
    children: list[int]


def number_nodes(tree: Any) -> dict[int, Node]:
    """The nodes by number: from 1, each before its children."""
    nodes: dict[int, Node] = {}

    def visit(subtree: Any, level: int) -> int:
        number, is_leaf = len(nodes) + 1, isinstance(subtree, int)
        node = nodes[number] = Node(level, subtree if is_leaf else None, [])
        node.children.extend(visit(each, level + 1) for each in ([] if is_leaf else subtree))
        return number

    visit(tree, 0)
    return nodes


def search_tree(nodes: dict[int, Node], algorithm: str) -> tuple[int, list[int], Trace, int]:
    """Left to right: the value, the best line as moves from 1, the trace and the visits."""
    depth = 1 + max(node.level for node in nodes.values())
    bounds: dict[int, tuple[int, int]] = {}

    def traced(function: Callable[..., int]) -> Callable[..., int]:
        def visit(node: int, level: int, depth: int, alpha: int, beta: int, *rest: Any) -> int:
            value, sign = function(node, level, depth, alpha, beta, *rest), (-1) ** level
            is_sure = algorithm == "minimax" or not nodes[node].children
            lower = value if is_sure or value > alpha else -INFINITY
            upper = value if is_sure or value < beta else INFINITY
            lower, upper = sorted((sign * lower, sign * upper))
            known = bounds.get(node, (lower, upper))
            bounds[node] = max(lower, known[0]), min(upper, known[1])
            return value

        return visit if function.__name__ in ("minimax", "negascout") else function

    rules: dict[str, Callable[..., int]] = {
        "legal": lambda node, _: (1 << len(nodes[node].children)) - 1,
        "over": lambda *_: True,
        "next_own": lambda node, _, move: nodes[node].children[move.bit_length() - 1],
        "next_foe": lambda _, level, __: level + 1,
        "empty": lambda _, level: (1 << depth - level) - 1,
        "score": lambda node, level: (-1) ** level * (nodes[node].worth or 0),
        "top_score": lambda *_: INFINITY,
        "outlook": lambda *_: INFINITY,
        "pattern_bytes": lambda: 0,
        "error_at_start": lambda *_: 0,
        "order": lambda _, __, move, *___: -move.bit_length(),
    }
    no_shortcuts = {"HURRY_EMPTIES": 0, "PLAIN_DEPTH": 0, "ESTIMATE_EMPTIES": INFINITY}
    engine = Engine(rules | bind(search, rules | no_shortcuts, traced), algorithm)
    if algorithm == "mtdf":
        value, move = engine.close_in(ROOT, depth, guess=0)
    else:
        value, move = engine.search(ROOT, depth)
    trace, visits = {node: _shown(*pair) for node, pair in bounds.items()}, engine.nodes
    line = engine.line(ROOT, Finding(move or None, value, depth, exact=True))
    return value, [move.bit_length() for move in line], trace, visits


def _shown(lower: int, upper: int) -> str:
    return str(lower) if lower == upper else f"≥{lower}" if lower > -INFINITY else f"≤{upper}"
