"""`generate latin` and `generate sudoku`."""

from dataclasses import replace
from random import Random
from typing import Any, Self

import pydantic
from pydantic import Field

from pyclingo_glue.core.clues import Trial, literal_of
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Size, Text
from pyclingo_glue.kinds.latin.instance import Instance
from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.notation import MAX_ORDER, Entry, usual_boxes
from pyclingo_glue.kinds.latin.sampling import Square, balanced_holes, random_square

SYMMETRIC = "The clues' places look the same after a half turn."


class HolesRecipe(Recipe):
    """The options, and the keys of the instances that they ask for."""

    size: int | None = Field(
        None, ge=1, le=MAX_ORDER, description="The order. Default: the word's length, or 9."
    )
    holes: int | None = Field(
        None, ge=0, description="How many. Default: 1.92 x size^1.55, which is hard from order 30."
    )
    unique: bool = Field(False, description="One solution, and no clue to spare.")
    word: Text | None = Field(None, description="Its letters are the symbols and the last row.")
    boxes: Size | None = Field(None, description="Rows x columns of a box, as in a sudoku.")
    symmetric: bool = Field(False, description=f"With --unique. {SYMMETRIC}")

    @property
    def order(self) -> int:
        cells_of_box = self.boxes[0] * self.boxes[1] if self.boxes else 9
        return self.size or len(self.word or "") or cells_of_box

    @pydantic.model_validator(mode="after")
    def _consistent(self) -> Self:
        word = self.word
        if self.unique and self.holes is not None:
            raise InputError("give --holes or --unique: a unique puzzle has all the holes it can")
        if self.symmetric and (word or not self.unique):
            raise InputError("--symmetric needs --unique, and no --word")
        if (self.holes or 0) > self.order**2:
            raise InputError(f"order {self.order} has only {self.order**2} cells for holes")
        if word is not None and not (word.isalpha() and len(set(word.lower())) == len(word)):
            raise InputError(f"the word must be letters that all differ, and {word!r} is not")
        if word and not len(word) == self.order <= MAX_ORDER:
            raise InputError(f"a word of {len(word)} letters does not fit order {self.order}")
        return self

    def keys(self, random: Random, run: Run) -> dict[str, Any]:
        """Those of a new instance."""
        order = self.order
        square = _square(order, self.boxes, random, run)
        names = [str(number) for number in range(1, order + 1)]
        if self.word:
            names = [letter for _, letter in sorted(zip(square[-1], self.word, strict=True))]
        grid = [[names[symbol] for symbol in row] for row in square]
        symbols = sorted(names) if self.word else None
        keys: dict[str, Any] = {"order": order, "symbols": symbols, "boxes": self.boxes}
        if self.unique:
            holes = self._spare_cells(Instance(grid=grid, **keys), random, run)
        else:
            usual = min(round(1.92 * order**1.55), order**2)  # CSPLib's 374 at order 30
            holes = balanced_holes(square, usual if self.holes is None else self.holes, random)
        for row, column in holes:
            grid[row][column] = HOLE
        expect = {"count": 1} if self.unique else {"status": "solved"}
        return keys | {"grid": grid, "expect": expect}

    def _spare_cells(self, full: Instance, random: Random, run: Run) -> set[tuple[int, int]]:
        """From 0: all cells but a minimal set whose clues leave no other solution."""
        from pyclingo_glue.kinds.latin.explain import clue_trial

        trial, control = clue_trial(full, run)
        square = full._encode(LatinSolution(grid=full.grid))
        trial.exclude(literal_of(control, atom.raw) for atom in square)
        # The other rows imply the last, so the word need not show.
        clues = [clue for clue in full.clues() if not (self.word and clue[1] == full.order)]
        random.shuffle(clues)
        if self.symmetric:
            needed = _needed_in_pairs(trial, clues, full.order)
        else:
            needed = trial.minimal(clues) or []
        return {(row - 1, column - 1) for _, row, column, _ in {*full.clues()} - {*needed}}


class CluesRecipe(Recipe):
    """The options of a sudoku, which is always unique."""

    size: int | None = Field(None, ge=1, le=MAX_ORDER, description="The order. Default: 9.")
    boxes: Size | None = Field(None, description="Rows x columns. Default: nearly square.")
    symmetric: bool = Field(False, description=SYMMETRIC)
    unique: bool = Field(False, description="Implied: every sudoku has one solution.")

    def keys(self, random: Random, run: Run) -> dict[str, Any]:
        order = self.size or (self.boxes[0] * self.boxes[1] if self.boxes else 9)
        if (boxes := self.boxes or usual_boxes(order)) is None:
            raise InputError(f"order {order} has no boxes; generate latin instead")
        recipe = HolesRecipe(size=order, boxes=boxes, unique=True, symmetric=self.symmetric)
        return recipe.keys(random, run)


def _square(order: int, boxes: tuple[int, int] | None, random: Random, run: Run) -> Square:
    """With boxes, clingo finds a random one, whose symbols, bands and stacks are shuffled."""
    if not boxes:
        return random_square(order, random)
    height, width = boxes
    blank = Instance(order=order, boxes=boxes)
    run.options = run.options.changed(seed=random.randrange(2**31))
    program = replace(blank._program(run.options), tuning=["--rand-freq=0.2"])
    grid = blank._decode(next(run.answers(run.ground(program), blank.shown))).grid
    symbols = dict(zip(blank.pool, random.sample(range(order), order), strict=True))
    rows, columns = _shuffled(order, height, random), _shuffled(order, width, random)
    return [[symbols[grid[row][column]] for column in columns] for row in rows]


def _shuffled(order: int, band: int, random: Random) -> list[int]:
    """The lines in an order that keeps those of a band together."""
    starts = random.sample(range(0, order, band), order // band)
    return [start + line for start in starts for line in random.sample(range(band), band)]


def _needed_in_pairs(trial: Trial[Entry], clues: list[Entry], order: int) -> list[Entry]:
    """A clue goes only with the one that a half turn of the grid takes it to."""
    pairs = [frozenset({(r, c), (order + 1 - r, order + 1 - c)}) for _, r, c, _ in clues]
    for pair in dict.fromkeys(pairs):
        others = [clue for clue in clues if clue[1:3] not in pair]
        if trial.conflict(others) is not None:
            clues = others
    return clues
