"""Latin squares, with words, sudoku boxes, quasigroup laws and orthogonal mates."""

from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.puzzle import Latin
from pyclingo_glue.kinds.latin.sudoku import Sudoku

__all__ = ["Latin", "LatinSolution", "Sudoku"]
