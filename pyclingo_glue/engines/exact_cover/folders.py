"""A folder kind that has a `cover.lp`."""

import functools

from pyclingo_glue.core.folders import Folder, FolderKind, Rows
from pyclingo_glue.core.folders.classes import made_from
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.engines.exact_cover.covered import Covered, exact_cover


class CoveredFolder(Covered[Rows], FolderKind):
    def _completing_program(self, options: Options) -> Program:
        return self._complete_program(options)


@functools.cache
def covered_class(folder: Folder) -> type[CoveredFolder]:
    made = made_from(folder, CoveredFolder, covered_class)
    made.cover = exact_cover(*folder.encodings.included(folder.entry()))
    made.shortcuts = [*made.shortcuts, made.cover]
    return made
