"""Kinds without Python: a folder with a `kind.yaml` and some `.lp` files."""

from pyclingo_glue.core.folders.classes import FolderKind, puzzle_class
from pyclingo_glue.core.folders.folder import Folder
from pyclingo_glue.core.folders.instance import OfFolder
from pyclingo_glue.core.folders.rows import Rows

__all__ = ["Folder", "FolderKind", "OfFolder", "Rows", "puzzle_class"]
