"""A folder kind that has a `cover.lp`."""

import functools
import re
from dataclasses import replace
from itertools import islice

import clingo

from pyclingo_glue.core.clues import has_answer, literals_fixing
from pyclingo_glue.core.encodings import STOCK, Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.folders import Folder, FolderKind, Rows
from pyclingo_glue.core.folders.classes import made_from
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.exact_cover.covered import Covered, exact_cover

SAMPLE, TRIAL_SECONDS = 100, 1.0
PLAIN_SOLVER = "common/exact_cover.lp"


class CoveredFolder(Covered[Rows], FolderKind):
    def _completing_program(self, options: Options) -> Program:
        return self._complete_program(options)

    def _trusts_cover(self, run: Run) -> bool:
        """A user may change her rules and forget her `cover.lp`, so they are compared first."""
        from pyclingo_glue.engines.exact_cover import race

        file = f"{self._folder_name()}/cover.lp"
        if not self.encodings.is_own(file):
            return True
        if (difference := race.within(TRIAL_SECONDS, run, self._difference)) is None:
            return True
        if self._is_search_forced(run.options):
            raise InputError(f"{file} {difference}")
        run.note(f"{file} {difference}, so clingo does the job")
        return False

    def _difference(self, run: Run) -> str | None:
        """Try some covers on the rules, and some of their solutions on the tables."""
        from pyclingo_glue.engines.exact_cover import listing, race

        run.options = run.options.changed(models=SAMPLE, seed=0)
        program = self._cover_program(run.options, listing=True)
        found = race.prepare(run, program, listing=True, use_motions=False, is_forced=False)
        if found is None or not any(found.cover.tables.atoms):
            return None
        rules = run.ground(self._complete_program(run.options))
        covers = listing.atoms(found.cover, found.plan, run, self.shown, lambda: rules)
        if not all(has_answer(rules, self._fixing(rules, each)) for each in islice(covers, SAMPLE)):
            return "gives a solution that the rules do not have"
        if found.cover.tables.is_incomplete:
            return None
        tables = run.ground(replace(program, encodings=[*program.encodings, PLAIN_SOLVER]))
        for atoms in islice(run.answers(rules, self.shown), SAMPLE):
            wanted = (clingo.Function("in_solution", [atom.raw]) for atom in atoms)
            if not has_answer(tables, literals_fixing(tables, wanted, [("in_solution", 1)])):
                return "misses a solution that the rules have"
        return None


def is_covered(folder: Folder) -> bool:
    """A `cover.lp` that came with a copy of one of our folders states our rules, and no others."""
    if not folder.has("cover.lp"):
        return False
    files, own = folder.encodings, f"{folder.name}/cover.lp"
    if not files.is_own(own):
        return True
    for kind in STOCK.kinds():
        ours = f"{kind}/cover.lp"
        if STOCK.has(ours) and _statements(files, own) == _statements(STOCK, ours):
            return _statements(files, folder.entry()) == _statements(STOCK, f"{kind}/{kind}.lp")
    return True


def _statements(files: Encodings, name: str) -> str:
    """The text without its comments and its layout."""
    return re.sub(r"%.*|\s", "", "\n".join(rules.text for rules in files.rules(name)))


@functools.cache
def covered_class(folder: Folder) -> type[CoveredFolder]:
    made = made_from(folder, CoveredFolder, covered_class)
    made.cover = exact_cover(*folder.encodings.included(folder.entry()))
    made.shortcuts = [*made.shortcuts, made.cover]
    return made
