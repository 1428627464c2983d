"""What is sound only for the stock rules of a Latin square."""

from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.engines.exact_cover.covered import exact_cover

_RULES = ("latin/latin.lp", "latin/grid.lp", "latin/shown.lp", "latin/variants/*")
_SPEED = ("candidates", "clauses", "implied", "belief")

PRUNING = Shortcut(
    "the pruning and the advice in latin/speed/",
    assumes=_RULES,
    files=tuple(f"latin/speed/{name}.lp" for name in _SPEED),
    keeps_every_solution=True,
)

ATTEMPTS = Shortcut("symmetry breaking and the other attempts at a first solution", _RULES)

COVER = exact_cover(*_RULES, *PRUNING.files, "latin/invalid.lp")

QUICK_BLAME = Shortcut("the shortcuts of explain", (*_RULES, "latin/check.lp"))
"""A clue only demands its entry, and two equal clues on a line are a minimal conflict."""
