"""New sets of tiles: colour the joints of a board at random, and cut it up."""

import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any

from pydantic import Field

from pyclingo_glue.core.boards import TurnName
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.kinds.tiles.board import board_facts, geometry
from pyclingo_glue.kinds.tiles.schema import ShapeName

TRIES = 300
TRIES_PER_PALETTE = 5


class RandomSets(Recipe):
    """The options, and the keys of random instances that meet all of them but `unique`."""

    size: str = Field("4", description="N for NxN, or a board such as 4x6 or 'hexagon 2'.")
    shape: ShapeName = Field("square", description="square (default), triangle or hexagon.")
    colours: int | None = Field(
        None, ge=1, le=1000, description="Default: the square root of the number of cells."
    )
    frame: int = Field(
        0, ge=0, le=1000, description="Add a rim, and this many colours for the joints along it."
    )
    turn: TurnName | None = Field(
        None, description="none, rotate or flip. Default: none for Tetravex, else rotate."
    )
    halves: bool = Field(False, description="Heads meet tails, as on picture cards.")
    unique: bool = Field(False, description="Exactly one solution, up to symmetry.")

    @property
    def board(self) -> str:
        return f"{self.size}x{self.size}" if self.size.isdecimal() else self.size

    def candidates(self, random: Random, encodings: Encodings) -> Iterator[dict[str, Any]]:
        board = geometry(encodings, self.board, self.shape)
        cuts = findings(encodings, "tiles/cuts.lp", board_facts(self.board, self.shape))["cut"]
        usual = math.ceil(math.sqrt(len(board.centres)))
        for attempt in range(TRIES):
            colours = self.colours or usual + attempt // TRIES_PER_PALETTE
            yield self._shuffled(self._coloured(cuts, colours, random), random)

    def _coloured(self, cuts: list[Any], colours: int, random: Random) -> list[list[str]]:
        """The tiles of a solved board."""
        tiles = defaultdict[int, dict[int, str]](dict)
        for cell, side, other, other_side, sort in cuts:
            if self.frame and sort == "rim":
                tiles[cell][side] = "0"
                continue
            if self.frame and sort == "frame":
                colour = random.randint(1, self.frame)
            else:
                colour = self.frame + random.randint(1, colours)
            ends = random.sample([" head", " tail"], 2) if self.halves else ["", ""]
            tiles[other][other_side], tiles[cell][side] = f"{colour}{ends[1]}", f"{colour}{ends[0]}"
        return [[tile[side] for side in sorted(tile)] for _, tile in sorted(tiles.items())]

    def _shuffled(self, laid: list[list[str]], random: Random) -> dict[str, Any]:
        is_tetravex = self.shape == "square" and not self.frame and not self.halves
        turn = self.turn or ("none" if is_tetravex else "rotate")
        tiles = []
        for tile in laid:
            start = 0 if turn == "none" else random.randrange(len(tile))
            step = random.choice([1, -1]) if turn == "flip" else 1
            tiles.append((tile[start:] + tile[:start])[::step])
        random.shuffle(tiles)
        return {
            "shape": self.shape,
            "board": self.board,
            "match": {"halves": ["head", "tail"]} if self.halves else "equal",
            "turn": turn,
            "rim": "0" if self.frame else None,
            "tiles": tiles,
        }
