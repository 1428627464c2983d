"""Tile matching: squares, triangles and hexagons whose edges or corners must agree."""

from pyclingo_glue.kinds.tiles.puzzle import Tiles

__all__ = ["Tiles"]
