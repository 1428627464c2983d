"""A sudoku is a Latin square whose boxes go without saying."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Unpack

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Origin
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.latin import sudoku_files
from pyclingo_glue.kinds.latin.generate import CluesRecipe
from pyclingo_glue.kinds.latin.notation import MAX_ORDER, Grid, usual_boxes
from pyclingo_glue.kinds.latin.puzzle import Latin, LatinKeys
from pyclingo_glue.kinds.latin.sudoku_files import ORDERS, SIDE


class Sudoku(Latin):
    """A sudoku: `Sudoku(grid="53..7....6..195…")`. It has the keys of `Latin`."""

    kind: Literal["sudoku"] = "sudoku"  # type: ignore[assignment]
    is_sudoku: ClassVar[bool] = True

    if TYPE_CHECKING:

        def __init__(self, **keys: Unpack[LatinKeys]) -> None: ...

    @classmethod
    def recipe(cls) -> type[Recipe]:
        return SudokuRecipe

    @classmethod
    def stream(
        cls, lines: Iterable[str], file: str, names: Iterator[str]
    ) -> Iterator["Sudoku | InputError"]:
        """The sudokus of a file. Each takes one of the `names`, unless it has a title."""
        blank = cls(symbols=f"1-{SIDE}")
        has_own_files = bool(cls.current_encodings().edited("latin/*"))
        for written, name in zip(sudoku_files.read(lines, file), names, strict=False):
            if isinstance(written, InputError):
                yield written
                continue
            order, origin = ORDERS[len(written.cells)], Origin(file, {(): written.line})
            keys: dict[str, Any] = {"name": written.title or name, "grid": _rows(written.cells)}
            if written.solution:
                keys["solution"] = _rows(written.solution)
            if order == SIDE and not has_own_files and not written.title:
                # Any nine rows of digits and dots are valid, and to see that again takes long.
                puzzle = blank.model_copy(update=keys)
                puzzle._origin = origin
                yield puzzle
                continue
            try:
                yield cls.from_document(Document(keys | {"symbols": f"1-{order}"}, origin))
            except InputError as error:
                yield origin.locate(error)

    @classmethod
    def _usual_keys(cls, keys: dict[str | int, Any]) -> dict[str, Any]:
        usual: dict[str, Any] = {} if "order" in keys else {"order": SIDE}
        order = str(keys.get("order", SIDE)).strip()
        if keys.get("boxes") or keys.get("regions") or not order.isdecimal():
            return usual
        # The key's own error is about any other order. `int` refuses very long numbers.
        if 1 <= float(order) <= MAX_ORDER:
            usual["boxes"] = usual_boxes(int(order))
            if usual["boxes"] is None:
                cause = f"order {order} has no boxes; give `regions`, or write `kind: latin`"
                raise InputError(cause, "grid")
        return usual


def _rows(cells: str) -> Grid:
    order = ORDERS[len(cells)]
    return tuple([tuple(cells[start : start + order]) for start in range(0, len(cells), order)])


class SudokuRecipe(CluesRecipe):
    """Make sudokus that have one solution, and no clue to spare."""

    def make(self, random: Random, run: Run) -> Sudoku:
        return Sudoku(**self.keys(random, run))
