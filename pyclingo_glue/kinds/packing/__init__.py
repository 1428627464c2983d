"""Pieces of squares, triangles, hexagons or cubes that cover a board."""

from pyclingo_glue.kinds.packing.puzzle import Packing

__all__ = ["Packing"]
