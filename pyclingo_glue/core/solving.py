"""`solve` and `count` inside the worker, where the answers of a user's encoding are checked."""

import copy
import math
import time
from collections.abc import Generator
from contextlib import closing
from typing import Any

from pyclingo_glue.core.errors import WrongAnswer
from pyclingo_glue.core.kind import Kind
from pyclingo_glue.core.results import Bundle, Count, Incomplete, Solution
from pyclingo_glue.core.run import Run


def solutions(puzzle: Kind[Any], run: Run) -> Generator[Solution | Incomplete]:
    """As many as are wanted, and last an `Incomplete` if there may be others."""
    run.as_solution = lambda atoms: _checked(puzzle, puzzle._decode(atoms), run)
    found, wanted = 0, run.options.models or math.inf
    with closing(puzzle._search(run)) as search:
        while found < wanted:
            try:
                solution = next(search)
            except StopIteration as end:
                if end.value:
                    yield end.value
                return
            yield _checked(puzzle, solution, run)
            found += len(solution) if isinstance(solution, Bundle) else 1
            if found < wanted:
                run.check_time()
    yield Incomplete("no more were asked for")


def count(puzzle: Kind[Any], run: Run) -> Count:
    """Of a user's encoding, one answer is checked: the count is that encoding's own."""
    run.options = run.options.changed(models=0)
    counted = puzzle._count(run)
    if run.options.encoding and counted.count:
        started = time.process_time()
        with closing(puzzle._search(run)) as search:
            solution = next(search)
        run.add("check_seconds", time.process_time() - started)
        _checked(puzzle, solution, run)
    return counted


def _checked(puzzle: Kind[Any], solution: Solution, run: Run) -> Solution:
    """Hold an answer of the user's own encoding to our rules."""
    if not run.options.encoding:
        return solution
    started, checker = time.process_time(), copy.copy(run)
    ours = run.options.changed(encoding=(), constraints=(), clingo_options=None, optimises=False)
    checker.options = puzzle._leaving_out(ours)
    checker.stats = {"ground_seconds": 0.0, "solve_seconds": 0.0}
    problems = puzzle._check_solution(solution, checker)
    run.add("check_seconds", time.process_time() - started)
    if problems:
        file = run.options.encoding[0].file
        raise WrongAnswer(f"its answer is no solution: {problems[0]}", file=file)
    return solution
