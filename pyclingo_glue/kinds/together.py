"""One question about many instances, which a kind may answer faster together than one by one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeVar, Unpack, cast

from pyclingo_glue.core.options import Keywords
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import AnySolution, Count, Report, Result

AT_A_TIME = 1000

Entry = TypeVar("Entry")


def solve_each(
    puzzles: Iterable[Puzzle[AnySolution]], **keywords: Unpack[Keywords]
) -> Iterator[Result[AnySolution]]:
    """The result of `solve` for each, lazily. Sudokus of one shape are grounded only once."""
    for puzzle, report in with_early_reports(puzzles, "solve", keywords):
        yield cast(Result[AnySolution], report) if report else puzzle.solve(**keywords)


def count_each(puzzles: Iterable[Puzzle[Any]], **keywords: Unpack[Keywords]) -> Iterator[Count]:
    """The result of `count` for each, likewise."""
    for puzzle, report in with_early_reports(puzzles, "count", keywords):
        yield cast(Count, report) if report else puzzle.count(**keywords)


def with_early_reports(
    entries: Iterable[Entry], verb: str, keywords: Mapping[str, Any]
) -> Iterator[tuple[Entry, Report | None]]:
    """Each entry, with its report unless the verb has yet to be run on it alone."""
    remaining = iter(entries)
    while chunk := list(islice(remaining, AT_A_TIME)):
        by_type: dict[type[Puzzle[Any]], list[Puzzle[Any]]] = defaultdict(list)
        for entry in chunk:
            if isinstance(entry, Puzzle):
                by_type[type(entry)].append(entry)
        reports: dict[int, Report] = {}
        for puzzle_type, puzzles in by_type.items():
            reports |= {
                id(puzzle): report
                for puzzle, report in puzzle_type._answer_together(puzzles, verb, keywords)
            }
        yield from ((entry, reports.get(id(entry))) for entry in chunk)
