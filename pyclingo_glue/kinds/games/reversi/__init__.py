"""Reversi. The rules and the evaluation are in `encodings/reversi/`."""

from pyclingo_glue.kinds.games.reversi.puzzle import Reversi

__all__ = ["Reversi"]
