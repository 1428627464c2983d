"""A folder kind that has a `cover.lp`."""

import functools
import re

from pyclingo_glue.core.encodings import STOCK, Encodings
from pyclingo_glue.core.folders import Folder, FolderKind, Rows
from pyclingo_glue.core.folders.classes import made_from
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.engines.exact_cover.covered import Covered, exact_cover


class CoveredFolder(Covered[Rows], FolderKind):
    def _completing_program(self, options: Options) -> Program:
        return self._complete_program(options)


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
