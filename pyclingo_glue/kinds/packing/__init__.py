"""Polyominoes that cover a board exactly."""

from pyclingo_glue.kinds.packing.puzzle import Packing

__all__ = ["Packing"]
