"""Explicit game trees, for watching the search at work."""

import functools
import re
from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Unpack

import clingo
from clorm import Predicate
from pydantic import BeforeValidator, Field, PrivateAttr

from pyclingo_glue.core.clues import literals_fixing
from pyclingo_glue.core.errors import InputError, Place
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys, Puzzle
from pyclingo_glue.core.results import Claims, Count, Explanation, Incomplete, Reason, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.games.tree_search import Node, Trace, number_nodes, search_tree
from pyclingo_glue.kinds.games.tree_drawing import tree_picture, tree_text

MAX_WORTH, MAX_MOVES, MAX_LEVELS, MAX_NODES = 1_000_000, 64, 30, 100_000
Number = Annotated[int, Field(ge=-(2**31), lt=2**31)]
Nested = int | Sequence["Nested"]

SEARCH = Shortcut("the game search", assumes=("tree/tree.lp", "tree/value.lp", "games/minimax.lp"))
LEFTMOST = Shortcut("the choice of the first best line", files=("tree/leftmost.lp",))


class Branch(Predicate):
    node: int
    move: int
    child: int


class Worth(Predicate):
    node: int
    worth: int


class Value(Predicate):
    worth: int


class Best(Predicate):
    move: int


class Line(Predicate):
    move: int
    time: int


class TreeSolution(Solution):
    """Moves count from 1, and the score is Max's."""

    move: Number | None = None
    score: Number
    exact: bool = True
    line: list[Number] = []  # noqa: RUF012

    _trace: Trace | None = PrivateAttr(None)

    def claims(self) -> Claims:
        return {"score": self.score}


def _nested(written: Any) -> Any:
    nodes = 0

    def convert(item: Any, place: Place) -> Any:
        nonlocal nodes
        nodes += 1
        if nodes > MAX_NODES or len(place) > MAX_LEVELS:
            raise InputError(f"a tree may have {MAX_NODES:,} nodes and {MAX_LEVELS} levels")
        if isinstance(item, list | tuple):
            if not 1 <= len(item) <= MAX_MOVES:
                raise InputError(f"a node has 1 to {MAX_MOVES} moves, not {len(item)}", *place)
            return [convert(child, (*place, index)) for index, child in enumerate(item)]
        text = str(item).strip().replace("−", "-")
        if not re.fullmatch(r"[-+]?\d{1,7}", text) or abs(int(text)) > MAX_WORTH:
            cause = f"{text[:40]!r} is not a leaf; write a whole number within ±{MAX_WORTH:,}"
            raise InputError(cause, *place)
        return int(text)

    return convert(written, ())


class Tree(Puzzle[TreeSolution]):
    """Nested lists of leaf values. Max moves first."""

    kind: Literal["tree"] = "tree"
    tree: Annotated[Any, BeforeValidator(_nested)]

    solution_type = TreeSolution
    shown = (Value, Best, Line)
    expectable = ("status", "count", "score")
    understands = ("algorithm",)
    shortcuts = (SEARCH, LEFTMOST)

    if TYPE_CHECKING:

        def __init__(self, *, tree: Nested, **common: Unpack[CommonKeys]) -> None: ...

    @functools.cached_property
    def nodes(self) -> dict[int, Node]:
        return number_nodes(self.tree)

    def describe(self) -> str:
        return f"a game tree of {plural(len(self.nodes), 'node')}; Max first, left to right"

    def text(self, solution: TreeSolution | None = None) -> str:
        if solution is None:
            return tree_text(self.nodes, None)
        trace, line = solution._trace, " ".join(map(str, solution.line))
        effort = f"; {len(trace):,} of {len(self.nodes):,} nodes seen" if trace else ""
        answer = f"Max plays {solution.move}, score" if solution.move else "score"
        summary = f"{answer} {solution.score}{effort}"
        if line:
            summary += f"\nline: {line}"
        return f"{tree_text(self.nodes, trace)}\n{summary}"

    def picture(self, solution: TreeSolution | None = None) -> str:
        trace, line = (solution._trace, solution.line) if solution else (None, [])
        return tree_picture(self.nodes, trace, line, self.name or self.kind)

    def _facts(self) -> Sequence[Predicate]:
        facts: list[Predicate] = []
        for number, node in self.nodes.items():
            facts += [Branch(number, *branch) for branch in enumerate(node.children, 1)]
            facts += [] if node.worth is None else [Worth(number, node.worth)]
        return facts

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        """The root is node 1. The others are numbered afresh, which no solution shows."""
        worths, children = defaultdict(list), defaultdict(list)
        for node, worth in facts.restated("worth", object, int):
            worths[node].append(worth)
        for node, move, child in facts.restated("branch", object, int, object):
            children[node].append(child)
            if move != len(children[node]):
                raise facts.error("number a node's moves 1, 2 and so on", "branch", node, move)

        def nested(node: object, depth: int) -> Nested:
            below, worth = children.pop(node, []), worths.pop(node, [])
            if depth > MAX_LEVELS or len(worth) != (0 if below else 1):
                cause = f"node {node} needs one parent, and either branches or one worth"
                raise facts.error(f"{cause}, within {MAX_LEVELS} levels", "", node)
            return [nested(child, depth + 1) for child in below] or worth[0]

        tree = nested(1, 0)
        for node in [*children, *worths]:
            raise facts.error(f"node {node} is not below the root, which is node 1", "", node)
        return {"tree": tree}

    def _decode(self, atoms: list[Any]) -> TreeSolution:
        scores = [atom.worth for atom in atoms if isinstance(atom, Value)]
        if len(scores) != 1:
            raise InputError(f"an answer must show one value/1, not {len(scores)}")
        line = [move for _, move in sorted((a.time, a.move) for a in atoms if isinstance(a, Line))]
        moves = line or sorted(atom.move for atom in atoms if isinstance(atom, Best))
        return TreeSolution(move=next(iter(moves), None), score=scores[0], exact=True, line=line)

    def _encode(self, solution: TreeSolution) -> Sequence[Predicate]:
        best = [] if solution.move is None else [Best(solution.move)]
        line = [Line(move, time) for time, move in enumerate(solution.line, 1)]
        return [Value(solution.score), *best, *line]

    def _search(self, run: Run) -> Generator[TreeSolution, None, Incomplete | None]:
        if not run.options.allows(SEARCH):
            yield from super()._search(run)
            return None
        with run.clock("solve_seconds"):
            algorithm = run.options.algorithm or "alphabeta"
            score, line, trace, run.stats["nodes"] = search_tree(self.nodes, algorithm)
        solution = TreeSolution(move=line[0] if line else None, score=score, exact=True, line=line)
        solution._trace = trace
        yield solution
        return Incomplete("other lines may be as good")

    def _count(self, run: Run) -> Count:
        """Its games, which are its leaves."""
        if run.options.encoding:
            raise self._lacks("count under your own encoding")
        if run.options.constraints or self.encodings.edited("tree/games.lp", "tree/value.lp"):
            return Count.exactly(run.count(run.ground(Program(["tree/games.lp"], self._facts()))))
        return Count.exactly(sum(not node.children for node in self.nodes.values()))

    def _fixing(self, control: clingo.Control, atoms: Iterable[Predicate]) -> list[int]:
        """An answer need not give every best move, nor the whole of its line."""
        return literals_fixing(control, (atom.raw for atom in atoms), [])

    def _explain(self, run: Run) -> Explanation:
        if not run.options.allows(SEARCH):
            raise self._lacks("explain under your own rules")
        _, line, trace, _ = search_tree(self.nodes, "minimax")
        reasons = [
            Reason("move", f"move {move} is worth {trace[child]}")
            for move, child in enumerate(self.nodes[1].children, 1)
        ]
        paint = functools.partial(tree_picture, self.nodes, trace, line, self.name or self.kind)
        text = tree_text(self.nodes, trace)
        return Explanation(status="solved", reasons=reasons, drawing=text, paint=paint)
