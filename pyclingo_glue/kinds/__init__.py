"""The kinds of puzzle. Each is imported only when it is used."""

from importlib import import_module
from typing import NamedTuple

from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.puzzle import Puzzle


class Registration(NamedTuple):
    module: str
    class_name: str
    formats: tuple[str, ...] = ()


KINDS = {
    "latin": Registration("latin", "Latin", ("dzn", "pls")),
    "tiles": Registration("tiles", "Tiles", ("eternity",)),
    "sokoban": Registration("sokoban", "Sokoban", ("xsb", "sok", "txt", "slc")),
    "reversi": Registration("games.reversi", "Reversi", ("obf",)),
    "tictactoe": Registration("games.tictactoe", "TicTacToe"),
    "tree": Registration("games.tree", "Tree"),
    "packing": Registration("packing", "Packing"),
    "cube": Registration("cube", "Cube"),
}


def kind_class(kind: str) -> type[Puzzle]:
    if kind not in KINDS:
        raise InputError(f"unknown kind {kind[:40]!r}; {suggestion(kind, KINDS)}", "kind")
    module = import_module(f"{__name__}.{KINDS[kind].module}")
    puzzle_type: type[Puzzle] = getattr(module, KINDS[kind].class_name)
    return puzzle_type
