"""Latin squares, with words, sudoku boxes, quasigroup laws and orthogonal mates."""

from pyclingo_glue.kinds.latin.puzzle import Latin, LatinSolution

__all__ = ["Latin", "LatinSolution"]
