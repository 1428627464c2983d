"""A name and types for the game that the folder `encodings/tictactoe/` defines."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from pyclingo_glue.core.encodings import STOCK, Encodings
from pyclingo_glue.core.folders import Folder
from pyclingo_glue.core.kind import LOADING_WITH
from pyclingo_glue.core.puzzle import CommonKeys
from pyclingo_glue.kinds.games.folder_game import FolderGame, game_class
from pyclingo_glue.kinds.games.instance import TypedBoard

if TYPE_CHECKING:
    _FromFolder = FolderGame
else:
    _FromFolder = game_class(Folder("tictactoe", STOCK))


class TicTacToe(_FromFolder):
    """Three in a row on a1 to c3. X moves first."""

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            board: TypedBoard | None = ...,
            to_move: str | None = ...,
            moves: str | Sequence[str] = ...,
            depth: int | None = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

    @classmethod
    def current_encodings(cls) -> Encodings:
        """The class is made at import, and the user's folders may be named later."""
        return LOADING_WITH.get() or Encodings.of()
