"""New sets of tiles: colour the joints of a board at random, and cut it up."""

import math
from collections import defaultdict
from itertools import islice
from random import Random
from typing import Any

from pydantic import Field

from pyclingo_glue.core.boards import TurnName
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.tiles.board import board_facts, geometry
from pyclingo_glue.kinds.tiles.puzzle import Tiles
from pyclingo_glue.kinds.tiles.schema import ShapeName

TRIES = 300
TRIES_PER_PALETTE = 5


class TilesRecipe(Recipe):
    """Tetravex boards, or with --frame framed ones. Each has a solution."""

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

    def make(self, random: Random, run: Run) -> Tiles:
        board = geometry(self.board, self.shape)
        cuts = findings("tiles/cuts.lp", board_facts(self.board, self.shape))["cut"]
        usual = math.ceil(math.sqrt(len(board.centres)))
        for attempt in range(TRIES):
            colours = self.colours or usual + attempt // TRIES_PER_PALETTE
            puzzle = self._shuffled(self._coloured(cuts, colours, random), random)
            if not self.unique or len(list(islice(puzzle._search(run), 2))) == 1:
                return puzzle
        raise InputError(f"none of {TRIES} sets had just one solution; allow more colours")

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

    def _shuffled(self, laid: list[list[str]], random: Random) -> Tiles:
        is_tetravex = self.shape == "square" and not self.frame and not self.halves
        turn = self.turn or ("none" if is_tetravex else "rotate")
        tiles = []
        for tile in laid:
            start = 0 if turn == "none" else random.randrange(len(tile))
            step = random.choice([1, -1]) if turn == "flip" else 1
            tiles.append((tile[start:] + tile[:start])[::step])
        random.shuffle(tiles)
        match = {"halves": ["head", "tail"]} if self.halves else "equal"
        rim = "0" if self.frame else None
        return Tiles(
            shape=self.shape, board=self.board, match=match, turn=turn, rim=rim, tiles=tiles
        )
