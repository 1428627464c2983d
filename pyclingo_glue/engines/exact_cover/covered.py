"""The verbs of a kind that has a `cover.lp`. The search is imported only when it is used."""

import functools
import math
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.results import AnySolution, Count, Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.shortcuts import Shortcut

if TYPE_CHECKING:
    from pyclingo_glue.engines.exact_cover.race import Prepared

GLANCE_SECONDS = 0.3


def exact_cover(*assumes: str) -> Shortcut:
    """`cover.lp` states the rules of these files again, so it cannot follow an edit of them."""
    return Shortcut("the exact-cover search", assumes)


class Covered(Puzzle[AnySolution]):
    understands: ClassVar[Sequence[str]] = ("method", "scheduler", "resume")

    cover: ClassVar[Shortcut]
    lists_classes: ClassVar[bool] = False
    """Whether `solve` gives one solution of each class under symmetry, or all."""

    def _head_start(self, options: Options, wanted: float) -> float:
        """Seconds for clingo before the tables are made, if that many solutions are wanted.

        A small job is done by then. Give infinity for one that clingo does better.
        """
        return GLANCE_SECONDS

    def _cover_program(self, options: Options, listing: bool) -> Program:
        return Program([f"{self.kind}/cover.lp"], self._facts(), {"listing": int(listing)})

    def _completing_program(self, options: Options) -> Program:
        """Where `cover.lp` is `incomplete`: rules that have one answer for the atoms of a cover."""
        return self._program(self._without_shortcuts(options))

    def _trusts_cover(self, run: Run) -> bool:
        return True

    def _search_by_clingo(self, run: Run) -> Generator[AnySolution, None, Incomplete | None]:
        return super()._search(run)

    def _count_by_clingo(self, run: Run) -> Count:
        return super()._count(run)

    def _search(self, run: Run) -> Generator[AnySolution, None, Incomplete | None]:
        def first_ones(brief: Run) -> list[AnySolution]:
            """They are held back, since the search would find them again."""
            with closing(self._search_by_clingo(brief)) as solutions:
                return list(islice(solutions, run.options.models or None))

        if run.options.scheduler or run.options.resume:
            raise InputError("scheduler and resume are for count")
        outcome = self._race(run, run.options.models or math.inf, first_ones, listing=True)
        if outcome is None:
            return (yield from self._search_by_clingo(run))
        if isinstance(outcome, list):
            yield from outcome
            if 0 < run.options.models == len(outcome):  # the caller may go on all the same
                yield from (each for each in self._search_by_clingo(run) if each not in outcome)
            return None
        yield from self._listed(outcome, run)
        return None

    def _listed(self, outcome: "Prepared", run: Run) -> Iterator[Any]:
        """The solutions of the search, or bundles of them."""
        from pyclingo_glue.engines.exact_cover.listing import atoms

        rules = functools.partial(run.ground, self._completing_program(run.options))
        yield from map(self._decode, atoms(outcome.cover, outcome.plan, run, self.shown, rules))

    def _count(self, run: Run) -> Count:
        outcome = self._race(run, math.inf, self._count_by_clingo, listing=False)
        if outcome is None or isinstance(outcome, Count):
            return outcome or self._count_by_clingo(run)
        from pyclingo_glue.engines.exact_cover.counting import count_covers

        with run.clock("solve_seconds"):
            tally = count_covers(outcome.cover, outcome.plan, outcome.estimate, run)
        covers = tally.covers * outcome.cover.tables.factor
        return Count.exactly(covers, tally.classes if self.lists_classes else None)

    def _race(
        self, run: Run, wanted: float, by_clingo: Callable[[Run], Any], listing: bool
    ) -> "Prepared | Any | None":
        """What clingo has answered already, or the prepared search. None leaves it to clingo."""
        is_forced = self._is_search_forced(run.options)
        head_start = 0 if is_forced else self._seconds_for_clingo(run.options, wanted)
        if math.isinf(head_start):
            return None
        from pyclingo_glue.engines.exact_cover import race

        if (answer := race.within(head_start, run, by_clingo)) is not None:
            return answer
        if not is_forced:
            if math.isinf(wait := race.wait_for_compiler(run)):
                return None
            if (answer := race.within(wait, run, by_clingo)) is not None:
                return answer
        program = self._cover_program(run.options, listing)
        use_motions = self.lists_classes or not listing
        prepared = race.prepare(
            run, program, listing=listing, use_motions=use_motions, is_forced=is_forced
        )
        if prepared is None or not self._trusts_cover(run):
            return None
        if is_forced:
            return prepared
        if math.isinf(share := race.clingos_share(prepared.estimate, wanted, run)):
            return None
        answer = race.within(share, run, by_clingo)
        return prepared if answer is None else answer

    def _is_search_forced(self, options: Options) -> bool:
        if options.method == "planner":
            raise self._lacks("planner; write --method clingo or search")
        if not (options.method == "search" or options.scheduler or options.resume):
            return False
        if options.method == "clingo":
            raise InputError("--scheduler and --resume need --method search")
        if not options.allows(self.cover):
            raise InputError("the exact-cover search cannot follow your own rules; only clingo can")
        return True

    def _seconds_for_clingo(self, options: Options, wanted: float) -> float:
        is_about_clingo = options.clingo_options is not None or options.seed is not None
        if options.method == "clingo" or is_about_clingo or not options.allows(self.cover):
            return math.inf
        return self._head_start(options, wanted)

    @classmethod
    @functools.cache
    def _warm_up(cls) -> None:
        from pyclingo_glue.engines.exact_cover import counting, listing, loading, race  # noqa: F401

        super()._warm_up()
        loading.functions()
