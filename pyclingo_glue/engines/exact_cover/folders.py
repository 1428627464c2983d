"""A folder kind that has a `cover.lp`."""

import functools
import re
from itertools import islice

from pyclingo_glue.core.clues import has_answer
from pyclingo_glue.core.encodings import STOCK, Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.folders import Folder, FolderKind, Rows
from pyclingo_glue.core.folders.classes import made_from
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.exact_cover.covered import Covered, exact_cover

TRIED_COVERS, TRIAL_SECONDS = 200, 1.0


class CoveredFolder(Covered[Rows], FolderKind):
    def _completing_program(self, options: Options) -> Program:
        return self._complete_program(options)

    def _trusts_cover(self, run: Run) -> bool:
        """A user may change her rules and forget her `cover.lp`, so some covers are tried first."""
        from pyclingo_glue.engines.exact_cover import race

        file = f"{self._home}/cover.lp"
        if not self.encodings.is_own(file) or not race.within(TRIAL_SECONDS, run, self._strays):
            return True
        cause = f"{file} gives a solution that the rules do not have"
        if self._is_search_forced(run.options):
            raise InputError(cause)
        run.note(f"{cause}, so clingo does the job")
        return False

    def _strays(self, run: Run) -> bool:
        from pyclingo_glue.engines.exact_cover import listing, race

        run.options = run.options.changed(models=TRIED_COVERS, seed=0)
        program = self._cover_program(run.options, listing=True)
        found = race.prepare(run, program, listing=True, use_motions=False, is_forced=False)
        if found is None or not any(found.cover.tables.atoms):
            return False
        rules = run.ground(self._complete_program(run.options))
        solutions = listing.atoms(found.cover, found.plan, run, self.shown, lambda: rules)
        tried = islice(solutions, TRIED_COVERS)
        return not all(has_answer(rules, self._fixing(rules, atoms)) for atoms in tried)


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
