"""Finds the class of a kind: ours, a folder's, a subclass, or an installed package's."""

import os
from importlib import metadata
from pathlib import Path
from typing import Any

from pyclingo_glue.core.encodings import KIND_FILE, STOCK, Encodings, Folders
from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.files import AnyPath
from pyclingo_glue.core.folders import Folder, puzzle_class
from pyclingo_glue.core.puzzle import DEFINED_KINDS, Puzzle
from pyclingo_glue.engines.exact_cover.folders import covered_class, is_covered
from pyclingo_glue.kinds.cube import Cube
from pyclingo_glue.kinds.games import game_class
from pyclingo_glue.kinds.games.reversi import Reversi
from pyclingo_glue.kinds.games.tictactoe import TicTacToe
from pyclingo_glue.kinds.games.tree import Tree
from pyclingo_glue.kinds.latin import Latin, Sudoku
from pyclingo_glue.kinds.packing import Packing
from pyclingo_glue.kinds.sokoban import Sokoban
from pyclingo_glue.kinds.tiles import Tiles

ENTRY_POINTS = "pyclingo_glue.kinds"

BUILT_IN: dict[str, type[Puzzle[Any]]] = {
    "latin": Latin,
    "sudoku": Sudoku,
    "tiles": Tiles,
    "sokoban": Sokoban,
    "reversi": Reversi,
    "tictactoe": TicTacToe,
    "tree": Tree,
    "packing": Packing,
    "cube": Cube,
}
KINDS = tuple(dict.fromkeys([*BUILT_IN, *STOCK.kinds()]))
"""The names of the kinds that come with the package."""

READERS = {
    "dzn": "latin",
    "pls": "latin",
    "eternity": "tiles",
    "xsb": "sokoban",
    "sok": "sokoban",
    "txt": "sokoban",
    "slc": "sokoban",
    "obf": "reversi",
    "pgn": "reversi",
    "ggf": "reversi",
    "wtb": "reversi",
    "transcripts": "reversi",
}
"""The kind that reads each of the fields' own formats."""


def kind(name: AnyPath, *, encodings: Folders = None) -> type[Puzzle[Any]]:
    """The class of a kind, by its name or by the path of its folder: `kind("./queens")`."""
    files = Encodings.of(encodings)
    if isinstance(name, os.PathLike) or is_path(name):
        return _class_of(Folder.at(Path(name).expanduser(), files))
    names = {each.casefold(): each for each in (*files.kinds(), *DEFINED_KINDS, *BUILT_IN)}
    if (name := name.strip()) not in names.values():
        name = names.get(name.casefold(), name)
    if files.is_own(f"{name}/{KIND_FILE}"):
        return _class_of(Folder(name, files))
    if found := BUILT_IN.get(name) or DEFINED_KINDS.get(name):
        return found
    if name in files.kinds():
        return _class_of(Folder(name, files))
    return _installed(name, files)


def is_path(name: str) -> bool:
    return "/" in name or name.strip() in (".", "..")


def known_kinds(encodings: Folders = None) -> list[str]:
    """Every name that `kind` knows."""
    installed = metadata.entry_points(group=ENTRY_POINTS).names
    names = [*KINDS, *Encodings.of(encodings).kinds(), *DEFINED_KINDS, *sorted(installed)]
    return list(dict.fromkeys(names))


def _class_of(folder: Folder) -> type[Puzzle[Any]]:
    if "game" in folder.spec:
        return game_class(folder)
    return covered_class(folder) if is_covered(folder) else puzzle_class(folder)


def _installed(name: str, files: Encodings) -> type[Puzzle[Any]]:
    """An entry point gives a subclass of `Puzzle`, or the `Path` of a folder."""
    for entry_point in metadata.entry_points(group=ENTRY_POINTS):
        if entry_point.name.casefold() == name.casefold():
            found = entry_point.load()
            if isinstance(found, Path):
                encodings = files.with_folder(entry_point.name, found)
                return _class_of(Folder(entry_point.name, encodings))
            if not isinstance(found, type) or not issubclass(found, Puzzle):
                cause = f"{entry_point.value} is neither a Puzzle class nor a Path"
                raise InputError(cause, "kind")
            return found
    hint = suggestion(name, known_kinds(files))
    if not hint.endswith("?"):
        hint += f"; or for a folder, ./{name[:40]}"
    raise InputError(f"unknown kind {name[:40]!r}; {hint}", "kind")
