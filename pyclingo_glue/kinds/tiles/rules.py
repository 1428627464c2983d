"""The program for a set of tiles, and the shortcuts in it."""

from collections.abc import Sequence

from clorm import Predicate

from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.shortcuts import Shortcut
from pyclingo_glue.core.symmetry import without_symmetry
from pyclingo_glue.engines.exact_cover.covered import exact_cover

TUNING = (
    "--configuration=crafty",
    "--heuristic=Domain",
    "--trans-ext=no",
    "--contraction=10,decisionSeq",
)
_RULES = (
    "common/*",
    "tiles/tiles.lp",
    "tiles/input.lp",
    "tiles/geometry.lp",
    "tiles/orientations.lp",
    "tiles/fits.lp",
    "tiles/names.lp",
    "tiles/any_names.lp",
)
PRUNING = Shortcut(
    "counting tiles and rim labels", _RULES, ("tiles/pruning.lp",), keeps_every_solution=True
)
SYMMETRY = Shortcut(
    "symmetry breaking", (*_RULES, "tiles/pruning.lp", "tiles/order.lp"), ("tiles/symmetry.lp",)
)
COVER = exact_cover(*_RULES, "tiles/pruning.lp", "tiles/symmetry.lp")


def program(facts: Sequence[Predicate], options: Options) -> Program:
    whole = Program(["tiles/tiles.lp"], facts, tuning=TUNING)
    return whole if options.allows(SYMMETRY) else without_symmetry(whole)
