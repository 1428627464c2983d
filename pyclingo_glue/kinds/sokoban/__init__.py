"""Sokoban: a planner, a search, a deadlock theory and the census of deadlock patterns."""

from pyclingo_glue.kinds.sokoban.puzzle import Sokoban

__all__ = ["Sokoban"]
