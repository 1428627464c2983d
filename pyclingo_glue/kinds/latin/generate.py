"""`generate latin`."""

from random import Random
from typing import Any, Self

import pydantic
from pydantic import Field

from pyclingo_glue.core.clues import literal_of
from pyclingo_glue.core.errors import InputError, Undecided
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text
from pyclingo_glue.kinds.latin.instance import Instance
from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.notation import MAX_ORDER
from pyclingo_glue.kinds.latin.sampling import balanced_holes, random_square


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

    @property
    def order(self) -> int:
        return self.size or len(self.word or "") or 9

    @pydantic.model_validator(mode="after")
    def _consistent(self) -> Self:
        word = self.word
        if self.unique and self.holes is not None:
            raise InputError("give --holes or --unique: a unique puzzle has all the holes it can")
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
        square = random_square(order, random)
        names = [str(number) for number in range(1, order + 1)]
        if self.word:
            names = [letter for _, letter in sorted(zip(square[-1], self.word, strict=True))]
        grid = [[names[symbol] for symbol in row] for row in square]
        symbols = sorted(names) if self.word else None
        if self.unique:
            holes = self._spare_cells(Instance(grid=grid, symbols=symbols), random, run)
        else:
            usual = min(round(1.92 * order**1.55), order**2)
            holes = balanced_holes(square, usual if self.holes is None else self.holes, random)
        for row, column in holes:
            grid[row][column] = HOLE
        expect = {"count": 1} if self.unique else {"status": "solved"}
        return {"order": order, "grid": grid, "symbols": symbols, "expect": expect}

    def _spare_cells(self, full: Instance, random: Random, run: Run) -> set[tuple[int, int]]:
        """From 0: all cells but a minimal set whose clues leave no other solution."""
        from pyclingo_glue.kinds.latin.trial import clue_trial

        trial, control = clue_trial(full, run)
        square = full._encode(LatinSolution(grid=full.grid))
        trial.exclude(literal_of(control, atom.raw) for atom in square)
        # The other rows imply the last, so the word need not show.
        clues = [clue for clue in full.clues() if not (self.word and clue[1] == full.order)]
        random.shuffle(clues)
        needed = trial.minimal(clues)
        if needed is None:
            raise Undecided("under these rules the clues do not fix one solution")
        return {(row - 1, column - 1) for _, row, column, _ in {*full.clues()} - {*needed}}
