"""The game search, uncompiled, on an explicit tree, with a trace of what it saw."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.kinds.games import search
from pyclingo_glue.kinds.games.engine import Engine
from pyclingo_glue.kinds.games.game import Position
from pyclingo_glue.kinds.games.search import INFINITY

ROOT = Position(1, 1)  # a node's number, and +1 where Max is to move or -1 where Min is


@dataclass
class Node:
    level: int
    worth: int | None
    children: list[int] = field(default_factory=list)


def number_nodes(tree: Any) -> dict[int, Node]:
    """The nodes by number: from 1, each before its children."""
    nodes: dict[int, Node] = {}

    def visit(subtree: Any, level: int) -> int:
        number, is_leaf = len(nodes) + 1, isinstance(subtree, int)
        nodes[number] = Node(level, subtree if is_leaf else None)
        nodes[number].children = [] if is_leaf else [visit(each, level + 1) for each in subtree]
        return number

    visit(tree, 0)
    return nodes


@dataclass
class Trace:
    """The bounds on each visited node's value, for Max. A node that is missing was cut off."""

    bounds: dict[int, tuple[int, int]] = field(default_factory=dict)

    def shown(self, node: int) -> str:
        lower, upper = self.bounds[node]
        return str(lower) if lower == upper else f"≥{lower}" if lower > -INFINITY else f"≤{upper}"


class TreeSearch:
    """Searches left to right, once, to the leaves."""

    def __init__(self, nodes: dict[int, Node], algorithm: str) -> None:
        self.nodes, self.prunes, self.trace = nodes, algorithm != "minimax", Trace()
        self.height = max(node.level for node in nodes.values())
        rules: dict[str, Callable[..., int]] = {
            "legal": lambda node, _: (1 << len(nodes[node].children)) - 1,
            "over": lambda *_: True,
            "next_own": lambda node, _, move: nodes[node].children[move.bit_length() - 1],
            "next_foe": lambda _, sign, __: -sign,
            "empty": lambda node, _: (1 << self.height + 1 - nodes[node].level) - 1,
            "score": lambda node, sign: sign * (nodes[node].worth or 0),
            "outlook": lambda *_: INFINITY,
            "order": lambda _, __, move: -move.bit_length(),
        }
        no_shortcuts = {"FINISH_EMPTIES": 0, "PLAIN_DEPTH": 0, "ESTIMATE_EMPTIES": INFINITY}
        functions = bind(search, {**rules, **no_shortcuts}, self._traced)
        self.engine = Engine({**rules, **functions}, algorithm)

    def run(self) -> tuple[int, list[int], Trace, int]:
        """The value, the best line as moves from 1, the trace and the number of visits."""
        value, move = self.engine.search(ROOT, self.height + 1)
        trace, visits, self.trace = self.trace, self.engine.nodes, Trace()
        line, position = [], ROOT
        while self.nodes[position.own].children:
            line.append(move.bit_length())
            position = Position(self.nodes[position.own].children[line[-1] - 1], -position.foe)
            _, move = self.engine.search(position, self.height + 1)
        return value, line, trace, visits

    def _traced(self, function: Any) -> Any:
        def traced(node: int, sign: int, depth: int, alpha: int, beta: int, *rest: Any) -> int:
            value: int = function(node, sign, depth, alpha, beta, *rest)
            is_sure = not self.prunes or not self.nodes[node].children
            lower = value if is_sure or value > alpha else -INFINITY
            upper = value if is_sure or value < beta else INFINITY
            lower, upper = sorted((sign * lower, sign * upper))
            known = self.trace.bounds.get(node, (lower, upper))
            self.trace.bounds[node] = max(lower, known[0]), min(upper, known[1])
            return value

        return traced if function.__name__ in ("minimax", "negascout") else function
