"""The attempts at a first solution, so that no one heuristic can stall it, and then the others."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import clingo
from clorm import Predicate, Raw

from pyclingo_glue.core.errors import LimitReached, Undecided
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.latin.instance import INVALID, Instance
from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.shortcuts import ATTEMPTS, COVER

if TYPE_CHECKING:
    from pyclingo_glue.kinds.latin.mates import Mates

NORMAL_FORM = "latin/speed/normal_form.lp"
CYCLIC = "latin/speed/cyclic.lp"
HOLES_ONLY = "latin/speed/holes_only.lp"
HALL = "latin/speed/hall.lp"
FIELDS = "latin/fields.lp"
BELIEFS = ("latin/grid.lp", "latin/speed/candidates.lp", "latin/speed/belief.lp")

MATED_ORDERS = range(7, 17)
"""Below these clingo finds a mate at once, and above them there are too many transversals."""
LARGEST_SEARCHED_PAIR = 10

# Budgets are conflicts and not seconds, so that a run can be repeated.
SHORT_SEARCH = 5000
LONG_SEARCH = 30_000

# For each boost of belief.lp, the rounds of sweeps after which beliefs are worth a short search.
FAST_SHARPENING = {200: range(1, 3), 110: range(3, 6)}
SLOW_SHARPENING = {80: range(4, 9), 55: range(7, 13)}


class Resumed(Predicate):
    odds: Raw


class Attempt(NamedTuple):
    control: clingo.Control
    proves_solvable: bool = True
    proves_unsolvable: bool = True


def solutions(puzzle: Instance, run: Run) -> Generator[LatinSolution]:
    first = None
    wants_one = run.options.models == 1 and run.options.allows(ATTEMPTS)
    if wants_one or is_worth_a_look(puzzle, run):
        if (first := first_solution(puzzle, run)) is None:
            return
        yield first
    for atoms in run.answers(run.ground(trimmed(puzzle, run)), puzzle.shown):
        solution = puzzle._decode(atoms)
        if first is None or solution != first:
            yield solution


def is_worth_a_look(puzzle: Instance, run: Run) -> bool:
    """Whether to ask if there is any solution, which has shortcuts, before asking for all."""
    return (puzzle.order > 9 or puzzle.orthogonal > 1) and run.options.allows(ATTEMPTS)


def first_solution(puzzle: Instance, run: Run) -> LatinSolution | None:
    """A solution, or None once a complete search has found none."""
    if _asks_for_mates(puzzle, run.options):
        if not puzzle._is_search_forced(run.options):
            # A square with very many transversals has mates that clingo finds sooner.
            conflicts = SHORT_SEARCH if puzzle.order <= LARGEST_SEARCHED_PAIR else LONG_SEARCH
            brief = _within(conflicts, _with(trimmed(puzzle, run), NORMAL_FORM))
            try:
                return _first_of([Attempt(run.ground(brief))], puzzle, run)
            except Undecided:
                run.check_time()
        if mates := mates_of(puzzle, run):
            return mates.first()
    return _first_of(_attempts(puzzle, run), puzzle, run)


def _first_of(attempts: Iterable[Attempt], puzzle: Instance, run: Run) -> LatinSolution | None:
    for attempt in attempts:
        try:
            atoms = next(run.answers(attempt.control, puzzle.shown), None)
        except LimitReached:
            raise
        except Undecided:
            continue
        if atoms is not None and attempt.proves_solvable:
            return puzzle._decode(atoms)
        if atoms is None and attempt.proves_unsolvable:
            return None
    raise Undecided("clingo's search limit was reached")


def mates_of(puzzle: Instance, run: Run) -> "Mates | None":
    """Euler and Parker's method, where it applies."""
    if not _asks_for_mates(puzzle, run.options):
        return None
    from pyclingo_glue.kinds.latin.mates import Mates

    return Mates.of(puzzle, run)


def _asks_for_mates(puzzle: Instance, options: Options) -> bool:
    if not (puzzle.orthogonal == 2 and puzzle.is_full and _is_plain(puzzle)):
        return False
    is_about_clingo = options.clingo_options is not None or options.seed is not None
    if options.method == "clingo" or is_about_clingo or not options.allows(COVER):
        return False
    return puzzle.order in MATED_ORDERS or puzzle._is_search_forced(options)


def _is_plain(puzzle: Instance) -> bool:
    has_more_rules = puzzle.rules or puzzle.words or puzzle.boxes or puzzle.regions
    return not has_more_rules and len(puzzle.pool) == puzzle.order


def _attempts(puzzle: Instance, run: Run) -> Iterator[Attempt]:
    main, has_clues = trimmed(puzzle, run), any(puzzle.clues())
    wants_variety = run.options.seed is not None and not puzzle.has_variants
    normal = main if wants_variety else _with(main, NORMAL_FORM)

    if puzzle.orthogonal > 1 and puzzle.order > 6 and not has_clues:
        could_vary = run.options.seed is not None and puzzle.order <= LARGEST_SEARCHED_PAIR
        if _is_plain(puzzle) and not could_vary:
            yield Attempt(run.ground(Program([FIELDS], main.facts)), proves_unsolvable=False)
        for fixed in 1, 0, 3:  # how many symbols the cycle leaves out
            guess = _within(LONG_SEARCH, _with(main, CYCLIC), fixed=fixed)
            yield Attempt(run.ground(guess), proves_unsolvable=False)

    if run.options.clingo_options is not None:  # the user steers the search
        yield Attempt(run.ground(normal))
        return

    follows_beliefs = puzzle.order > 20 and not puzzle.has_variants and not puzzle.boxes
    if follows_beliefs:
        follows_beliefs = yield from _on_beliefs(normal, FAST_SHARPENING, run)
    yield Attempt(run.ground(_within(LONG_SEARCH, normal, advice="soft")))
    if follows_beliefs:
        yield from _on_beliefs(normal, SLOW_SHARPENING, run)

    if puzzle.has_variants and has_clues:
        # Clues spoil the normal form, and so hide that the rules alone may have no solution.
        bare = _with(trimmed(puzzle.without_clues(), run), NORMAL_FORM)
        yield Attempt(run.ground(_within(LONG_SEARCH, bare)), proves_solvable=False)

    yield Attempt(run.ground(replace(_with(normal, HALL), constants={"advice": "none"})))


def _on_beliefs(
    program: Program, sharpening: dict[int, range], run: Run
) -> Generator[Attempt, None, bool]:
    """Short searches, each resuming the beliefs of the last. False if the grid gets no advice."""
    for boost, searched in sharpening.items():
        beliefs: list[Resumed] = []
        for round_ in range(1, searched.stop):
            resumed = replace(
                _within(SHORT_SEARCH, program, boost=boost),
                encodings=program.encodings if round_ in searched else BELIEFS,
                facts=[*program.facts, *beliefs],
                tuning=[*program.tuning, "--del-max=1000"],
            )
            control = run.ground(resumed)
            if round_ in searched:
                yield Attempt(control)
            reached = control.symbolic_atoms.by_signature("odds9", 5)
            if not (beliefs := [Resumed(Raw(atom.symbol)) for atom in reached]):
                return False
    return True


def _with(program: Program, file: str) -> Program:
    return replace(program, encodings=[*program.encodings, file])


def _within(conflicts: int, program: Program, **constants: int | str) -> Program:
    return replace(program, constants=constants, options=[f"--solve-limit={conflicts}"])


def trimmed(puzzle: Instance, run: Run) -> Program:
    """The main program, showing no clue, and less the files that these facts leave idle."""
    whole = puzzle._program(run.options)
    if not run.options.allows(ATTEMPTS):
        return whole
    is_needed = {
        "variants/reduced": "reduced" in puzzle.rules,
        "variants/diagonal": "diagonal" in puzzle.rules,
        "variants/symmetric": "symmetric" in puzzle.rules,
        "variants/idempotent": "idempotent" in puzzle.rules,
        "variants/laws": any(rule.startswith("qg") for rule in puzzle.rules),
        "variants/boxes": puzzle.boxes is not None,
        "variants/regions": bool(puzzle.regions),
        "variants/words": bool(puzzle.words),
        "variants/orthogonal": puzzle.orthogonal > 1,
        "speed/implied": puzzle.has_variants,
        "speed/belief": puzzle.order > 9,
    }
    idle = [f"latin/{name}.lp" for name, needed in is_needed.items() if not needed]
    return replace(_with(whole, HOLES_ONLY), omitted=[INVALID, "latin/shown.lp", *idle])
