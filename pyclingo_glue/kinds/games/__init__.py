"""Two-player games on one search: reversi, explicit trees, and those that are only a folder."""

from pyclingo_glue.kinds.games.folder_game import game_class

__all__ = ["game_class"]
