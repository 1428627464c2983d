"""The YAML keys of a Latin square, and their checks."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import BeforeValidator, Field, PlainSerializer, ValidationInfo, field_validator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.schema import AnyCase, OneOrMore, Size, origin_of
from pyclingo_glue.kinds.latin.notation import HOLE, MAX_ORDER, Grid, as_yaml, read_rows
from pyclingo_glue.kinds.latin.symbols import Pool, implied_pool, read_pool, settled, shown_in
from pyclingo_glue.kinds.latin.words import WordList, split_words

RuleName = Literal[
    "reduced", "diagonal", "symmetric", "idempotent", "qg3", "qg4", "qg5", "qg6", "qg7"
]
Clues = Annotated[Grid, PlainSerializer(as_yaml, when_used="json")]
_TypedGrid = str | list[str | list[str | int | None]]


class Instance(Puzzle):
    """Once validated, `order` and `grid` are both set, and every hole is a dot."""

    kind: Literal["latin"] = "latin"
    order: int = Field(0, ge=1, le=MAX_ORDER)
    symbols: Pool | None = None
    grid: Clues = ()
    boxes: Size | None = None
    rules: Annotated[tuple[Annotated[RuleName, AnyCase], ...], BeforeValidator(split_words)] = ()
    words: Annotated[tuple[WordList, ...], OneOrMore] = ()
    mates: tuple[Clues, ...] = ()
    orthogonal: int = Field(1, ge=1, le=32)

    @property
    def pool(self) -> Pool:
        """The symbols to choose from. Facts number them from 1, in this order."""
        return self.symbols or implied_pool(shown_in(self.grid), self.order)

    @property
    def has_variants(self) -> bool:
        """Whether even an empty grid might have no solution."""
        return bool(self.rules or self.words or self.orthogonal > 1)

    def clues(self) -> Iterator[tuple[int, int, int, str]]:
        """Square, row, column and symbol of each clue. The grid is square 1."""
        return filled_cells(self.grid, *self.mates)

    def without_clues(self) -> Self:
        bare = {"grid": blank(self.order), "mates": (), "symbols": self.pool}
        return self.model_copy(update=bare)

    @field_validator("symbols", mode="before", json_schema_input_type=str | list[str | int])
    @classmethod
    def _read_symbols(cls, typed: Any) -> Pool | None:
        return None if typed is None else read_pool(typed)

    @field_validator("grid", mode="before", json_schema_input_type=_TypedGrid)
    @classmethod
    def _read_grid(cls, typed: Any, info: ValidationInfo) -> Grid:
        return settled(read_rows(typed, info.data.get("order", 0)), info.data.get("symbols"))

    @field_validator("mates", mode="before", json_schema_input_type=list[_TypedGrid])
    @classmethod
    def _read_mates(cls, typed: Any, info: ValidationInfo) -> list[Grid]:
        if not isinstance(typed, list | tuple):
            raise InputError("mates are a list of grids; start each with `- |`")
        mates = []
        for place, mate in enumerate(typed):
            with _within(place):
                rows = read_rows(mate, len(info.data.get("grid", ())) or info.data.get("order", 0))
                implied = implied_pool(shown_in(info.data.get("grid", ())), len(rows))
                mates.append(settled(rows, info.data.get("symbols") or implied))
        return mates

    @pydantic.model_validator(mode="after")
    def _complete(self, info: ValidationInfo) -> Self:
        order = self.order or len(self.grid)
        if not 0 < order <= MAX_ORDER:
            raise InputError(f"give a `grid`, or an `order` for an empty one; at most {MAX_ORDER}")
        fields = vars(self)  # frozen for users, but not yet in their hands
        fields.update(order=order, grid=self.grid or blank(order))
        if "orthogonal" not in self.model_fields_set:
            fields["orthogonal"] = 1 + len(self.mates)
        self._check_sizes()
        word_lists = []
        for place, word_list in enumerate(self.words):
            with _within("words", place):
                word_lists.append(word_list.fitted(order, self.pool, origin_of(info)))
        fields["words"] = tuple(word_lists)
        return self

    def _check_sizes(self) -> None:
        order = self.order
        if len(self.grid) != order:
            raise InputError(f"the order is {order}, but the grid's is {len(self.grid)}", "order")
        if self.symbols is not None and len(self.symbols) < order:
            cause = f"order {order} needs {order} symbols, not {len(self.symbols)}"
            raise InputError(cause, "symbols")
        if self.boxes and self.boxes[0] * self.boxes[1] != order:
            raise InputError(f"a box must have {order} cells, as a row has", "boxes")
        if len(self.mates) >= self.orthogonal:
            raise InputError(f"the grid and its mates are {len(self.mates) + 1}", "orthogonal")
        for place, mate in enumerate(self.mates):
            if len(mate) != order:
                raise InputError(f"this mate has order {len(mate)}, not {order}", "mates", place)


def filled_cells(*grids: Any) -> Iterator[tuple[int, int, int, str]]:
    for square, grid in enumerate(grids, 1):
        for row, cells in enumerate(grid, 1):
            for column, symbol in enumerate(cells, 1):
                if symbol != HOLE:
                    yield square, row, column, symbol


def blank(order: int) -> Grid:
    return ((HOLE,) * order,) * order


@contextmanager
def _within(*place: str | int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, *place, *error.place) from None
