"""Explicit game trees, for watching the search at work."""

import functools
import re
from collections.abc import Generator, Sequence
from typing import Annotated, Any, ClassVar, Literal

import clorm
from clorm import Predicate
from pydantic import BeforeValidator, Field, PrivateAttr

from pyclingo_glue.core.errors import InputError, Place, Undecided
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import Claims, Count, Explanation, Reason, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.games.tree_search import Node, Trace, number_nodes, search_tree
from pyclingo_glue.kinds.games.tree_drawing import tree_picture, tree_text

MAX_WORTH, MAX_MOVES, MAX_LEVELS, MAX_NODES = 1_000_000, 64, 30, 100_000
Number = Annotated[int, Field(ge=-(2**31), lt=2**31)]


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


class Tree(Puzzle):
    """Nested lists of leaf values. Max moves first."""

    kind: Literal["tree"] = "tree"
    tree: Annotated[Any, BeforeValidator(_nested)]

    solution_type = TreeSolution
    shown = (Value, Best, Line)
    expectable = ("status", "count", "score")
    understands = ("algorithm",)
    problems: ClassVar = {
        "no_value": "no value is given",
        "wrong_value": "the value is {1}, not {0}",
        "no_move": "no move is given",
        "other_start": "the line begins with {0}, which is not the move that is given",
        "not_best": "at step {1}, {0} is not a best move",
    }

    @functools.cached_property
    def nodes(self) -> dict[int, Node]:
        return number_nodes(self.tree)

    def describe(self) -> str:
        return f"a game tree of {plural(len(self.nodes), 'node')}; Max first, left to right"

    def text(self, solution: Any = None) -> str:
        if solution is None:
            return tree_text(self.nodes, None)
        trace, line = solution._trace, " ".join(map(str, solution.line))
        effort = f"; {len(trace):,} of {len(self.nodes):,} nodes seen" if trace else ""
        answer = f"Max plays {solution.move}, score" if solution.move else "score"
        summary = f"{answer} {solution.score}{effort}" + f"\nline: {line}" * bool(line)
        return f"{tree_text(self.nodes, trace)}\n{summary}"

    def picture(self, solution: Any = None) -> str:
        trace, line = (solution._trace, solution.line) if solution else (None, [])
        return tree_picture(self.nodes, trace, line, self.name or self.kind)

    def _facts(self) -> Sequence[clorm.Predicate]:
        facts: list[clorm.Predicate] = []
        for number, node in self.nodes.items():
            facts += [Branch(number, *branch) for branch in enumerate(node.children, 1)]
            facts += [] if node.worth is None else [Worth(number, node.worth)]
        return facts

    def _program(self, options: Options) -> Program:
        return Program(["tree/tree.lp"], self._facts())

    def _decode(self, atoms: list[Any]) -> TreeSolution:
        [score] = [atom.worth for atom in atoms if isinstance(atom, Value)]
        line = [move for _, move in sorted((a.time, a.move) for a in atoms if isinstance(a, Line))]
        return TreeSolution(move=line[0] if line else None, score=score, exact=True, line=line)

    def _encode(self, solution: TreeSolution) -> Sequence[clorm.Predicate]:
        best = [] if solution.move is None else [Best(solution.move)]
        line = [Line(move, time) for time, move in enumerate(solution.line, 1)]
        return [Value(solution.score), *best, *line]

    def _search(self, run: Run) -> Generator[Any]:
        if run.options.has_own_rules:
            yield from super()._search(run)
            return
        with run.clock("solve_seconds"):
            algorithm = run.options.algorithm or "alphabeta"
            score, line, trace, run.stats["nodes"] = search_tree(self.nodes, algorithm)
        solution = TreeSolution(move=line[0] if line else None, score=score, exact=True, line=line)
        solution._trace = trace
        yield solution
        raise Undecided("a tree has one value")

    def _count(self, run: Run) -> Count:
        """Its games, which are its leaves."""
        if run.options.has_own_rules:
            raise self._lacks("count under your own rules")
        return Count.exactly(sum(not node.children for node in self.nodes.values()))

    def _explain(self, run: Run) -> Explanation:
        _, line, trace, _ = search_tree(self.nodes, "minimax")
        reasons = [
            Reason("move", f"move {move} is worth {trace[child]}")
            for move, child in enumerate(self.nodes[1].children, 1)
        ]
        paint = functools.partial(tree_picture, self.nodes, trace, line, self.name or self.kind)
        text = tree_text(self.nodes, trace)
        return Explanation(status="solved", reasons=reasons, drawing=text, paint=paint)
