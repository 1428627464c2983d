"""Solutions as the lines of a sudoku file: writing them, and finding them again for `check`."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Source
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.kinds.latin import sudoku_files
from pyclingo_glue.kinds.latin.keys import Keys
from pyclingo_glue.kinds.latin.sudoku_files import Written


def as_line(puzzle: Keys, grid: Sequence[Sequence[str]]) -> str:
    if puzzle.orthogonal > 1 or max(map(len, puzzle.pool)) > 1:
        raise InputError("a line holds one square, with one character for each cell; use --json")
    return "".join(chain(*grid)) + "\n"


def answers_to(puzzle: Keys, answers: Source) -> list[Source] | None:
    """The solutions beside this puzzle, or else those that keep its clues.

    If there is none, a file's instance is held to the solution in its own place. None if the file
    is no list of sudokus.
    """
    entries = _entries(answers)
    if not (written := _written(answers)) or len(written[0].cells) != puzzle.order**2:
        return None
    cells = "".join(chain(*puzzle.grid))
    found = _beside(answers).get(cells)
    if found is None:
        _, mark, place = (puzzle.name or "").rpartition("#")
        at = int(place) - 1 if mark and place.isdecimal() else None
        own = [] if at is None else [e for e in entries[at : at + 1] if isinstance(e, Written)]
        if not (kept := _keeping(cells, own)):
            for each in entries:
                if isinstance(each, InputError):  # the solution may be on that line
                    raise each
            kept = _keeping(cells, written) or (written if at is None else own)
        found = [each.cells for each in kept]
    return [
        Source(answers.name, each.encode()) for each in found if each != cells or HOLE not in each
    ]


def _keeping(clues: str, written: Sequence[Written]) -> list[Written]:
    shown = [(at, clue) for at, clue in enumerate(clues) if clue != HOLE]
    return [
        each
        for each in written
        if len(each.cells) == len(clues) and all(each.cells[at] == clue for at, clue in shown)
    ]


@functools.lru_cache(maxsize=1)
def _entries(answers: Source) -> list[Written | InputError]:
    if "{" in answers.text() or "cell(" in answers.text():  # our JSON, or clingo's output
        return []
    return list(sudoku_files.read(answers.text().split("\n"), answers.name))


@functools.lru_cache(maxsize=1)
def _written(answers: Source) -> list[Written]:
    written = [each for each in _entries(answers) if isinstance(each, Written)]
    is_a_list = len(written) > 1 or any(each.solution for each in written)
    return written if is_a_list else []


@functools.lru_cache(maxsize=1)
def _beside(answers: Source) -> dict[str, list[str]]:
    solutions = defaultdict(list)
    for each in _written(answers):
        if each.solution:
            solutions[each.cells].append(each.solution)
    return dict(solutions)
