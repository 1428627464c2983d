"""The 2×2×2 cube, solved in the fewest face turns."""

from pyclingo_glue.kinds.cube.puzzle import Cube

__all__ = ["Cube"]
