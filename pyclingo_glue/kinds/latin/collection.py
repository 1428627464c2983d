"""A collection of one shape is grounded once, and its clues start the search."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, TypeVar

from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count, Report, Result
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.compiling import may_compile
from pyclingo_glue.engines.exact_cover import loading, propagation, race
from pyclingo_glue.engines.exact_cover.clued import Outcome, Shape
from pyclingo_glue.engines.exact_cover.tables import Tables
from pyclingo_glue.kinds.latin.bundles import Squares, entries_of
from pyclingo_glue.kinds.latin.instance import Instance
from pyclingo_glue.kinds.latin.shortcuts import COVER

LARGEST_ORDER = 16
FEWEST_PUZZLES = 8
WORTH_COMPILING = 200
"""clingo takes about as long for this many as the compiler does."""
MOST_KEPT = 8
"""A puzzle that is to list more solutions does so in a job of its own."""
PLAIN_KEYWORDS = {"models", "time_limit", "memory_limit", "threads", "stats", "method"}

AnyLatin = TypeVar("AnyLatin", bound=Instance)


def answers(
    puzzles: Sequence[AnyLatin], verb: str, keywords: Mapping[str, Any]
) -> Iterator[tuple[AnyLatin, Report]]:
    """For those that the search settles quickly, and whose stated solution it confirms."""
    given = {name for name, value in keywords.items() if value}
    if not given <= PLAIN_KEYWORDS or Options(**keywords).method not in (None, "search"):
        return
    shapes = defaultdict(list)
    for puzzle in puzzles:
        if puzzle.order <= LARGEST_ORDER and not puzzle.words and puzzle.orthogonal == 1:
            shape = puzzle.order, puzzle.pool, puzzle.boxes, puzzle.regions, puzzle.rules
            shapes[shape, puzzle.encodings].append(puzzle)
    for alike in shapes.values():
        if len(alike) >= FEWEST_PUZZLES:
            yield from _of_one_shape(alike, verb, keywords)


def _of_one_shape(
    puzzles: Sequence[AnyLatin], verb: str, keywords: Mapping[str, Any]
) -> Iterator[tuple[AnyLatin, Report]]:
    bare, options = puzzles[0].without_clues()._prepared(keywords)
    if not (bare.is_exact_cover and options.allows(COVER)) or bare.encodings.edited("latin/*"):
        return
    wanted = options.models if verb == "solve" else 0
    kept = min(wanted or MOST_KEPT, MOST_KEPT) if verb == "solve" else 1
    number_of = (bare.numbers() | {HOLE: 0}).__getitem__
    clues = [bytes(map(number_of, chain(*puzzle.grid))) for puzzle in puzzles]
    facts = tuple(bare._facts())
    job = Job(
        functools.partial(_search, facts, bare.order, clues, kept, wanted),
        Options(memory_limit=options.memory_limit, method=options.method),
    )
    outcomes: list[Outcome | None] = [outcome for part in job for outcome in part]
    stats = {"seconds": round(job.stats["seconds"] / len(puzzles), 6)}
    pool, boxes = bare.pool, bare.boxes
    for puzzle, outcome in zip(puzzles, outcomes, strict=False):
        if outcome is None or (verb == "solve" and outcome.found > kept):
            continue
        squares = Squares(pool, boxes, outcome.solutions)
        if puzzle.solution and [*map(list, puzzle.solution)] not in [s.grid for s in squares]:
            continue
        common: dict[str, Any] = {"name": puzzle.name, "kind": puzzle.kind, "stats": dict(stats)}
        common["status"] = "solved" if outcome.found else "unsolvable"
        if verb == "count":
            yield puzzle, Count(count=outcome.found, **common)
        else:
            solutions = [solution.of(puzzle) for solution in squares]
            is_exhausted = not wanted or outcome.found < wanted
            yield puzzle, Result(solutions=solutions, exhausted=is_exhausted, **common)


def _search(
    facts: tuple[Any, ...], order: int, clues: list[bytes], kept: int, wanted: int, run: Run
) -> list[Outcome | None]:
    is_worth_it = may_compile() and len(clues) >= WORTH_COMPILING
    if not (is_worth_it or run.options.method == "search" or loading.is_compiled(propagation)):
        return []
    if (shape := _shape(facts, order)) is None:
        return []
    functions = loading.functions(lambda: run.note(race.COMPILING), propagation)
    return shape.solve(functions, clues, kept, wanted)


@functools.lru_cache(maxsize=8)
def _shape(facts: tuple[Any, ...], order: int) -> Shape | None:
    tables = Tables.of(Program(["latin/cover.lp"], facts), listing=True)
    if tables is None or not Shape.suits(tables):
        return None
    return Shape(tables, entries_of(tables, order), order * order)
