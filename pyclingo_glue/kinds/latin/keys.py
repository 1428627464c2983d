"""The YAML keys of a Latin square."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

import pydantic
from pydantic import BeforeValidator, Field, PlainSerializer, ValidationInfo, field_validator

from pyclingo_glue.core.errors import InputError, within
from pyclingo_glue.core.files import as_key
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.core.results import Solution
from pyclingo_glue.core.schema import AnyCase, OneOrMore, Size, Text
from pyclingo_glue.engines.exact_cover.covered import Covered
from pyclingo_glue.kinds.latin.notation import (
    MAX_ORDER,
    Entry,
    Grid,
    as_yaml,
    blank,
    entries,
    read_square,
    text_of,
    with_sudoku_holes,
)
from pyclingo_glue.kinds.latin.symbols import (
    Pool,
    implied_pool,
    read_pool,
    settled,
    shown_in,
    without_zeros,
)
from pyclingo_glue.kinds.latin.words import WordList, split_words

RuleName = Literal[
    "reduced", "diagonal", "symmetric", "idempotent", "qg3", "qg4", "qg5", "qg6", "qg7"
]
Clues = Annotated[Grid, PlainSerializer(as_yaml, when_used="json")]
_TypedGrid = str | list[str | list[str | int | None]]


class LatinSolution(Solution):
    grid: list[list[Text]]
    mates: list[list[list[Text]]] = []  # noqa: RUF012 - pydantic copies it

    @classmethod
    def of_squares(cls, grid: list[list[str]], *mates: list[list[str]]) -> "LatinSolution":
        """Of squares that a solver made, which need no validation."""
        written = {"grid", "mates"} if mates else {"grid"}
        return cls.model_construct(written, grid=grid, mates=list(mates))


class Keys(Covered[LatinSolution]):
    """Once validated, `order` and `grid` are both set, and every hole is a dot."""

    kind: Literal["latin"] = "latin"
    order: int = Field(0, ge=1, le=MAX_ORDER)
    symbols: Pool | None = None
    grid: Clues = Field((), validate_default=True)
    boxes: Size | None = None
    regions: Clues = ()
    rules: Annotated[tuple[Annotated[RuleName, AnyCase], ...], BeforeValidator(split_words)] = ()
    words: Annotated[tuple[WordList, ...], OneOrMore] = ()
    mates: tuple[Clues, ...] = ()
    orthogonal: int = Field(1, ge=1, le=32)
    solution: Clues = ()

    is_sudoku: ClassVar[bool] = False

    @property
    def pool(self) -> Pool:
        """The symbols to choose from. Facts number them from 1, in this order."""
        return self.symbols or implied_pool(shown_in(self.grid), self.order)

    @property
    def has_variants(self) -> bool:
        """Whether even an empty grid might have no solution."""
        return bool(self.rules or self.words or self.regions or self.orthogonal > 1)

    @property
    def is_full(self) -> bool:
        return not any(HOLE in row for row in self.grid)

    @property
    def is_exact_cover(self) -> bool:
        """Whether `cover.lp` is worth asking."""
        has_laws = any(rule.startswith("qg") for rule in self.rules)
        return not (has_laws or self.words or self.orthogonal > 1 or len(self.pool) > self.order)

    def numbers(self) -> dict[str, int]:
        """The number that stands for each symbol in facts and answer sets."""
        return {symbol: number for number, symbol in enumerate(self.pool, 1)}

    def clues(self) -> Iterator[Entry]:
        """Square, row, column and symbol of each clue. The grid is square 1."""
        return entries(self.grid, *self.mates)

    def number_of_clues(self) -> int:
        rows = [row for grid in (self.grid, *self.mates) for row in grid]
        return len(rows) * self.order - sum([row.count(HOLE) for row in rows])

    def without_clues(self) -> Self:
        bare = {"grid": blank(self.order), "mates": (), "solution": (), "symbols": self.pool}
        return self.model_copy(update=bare)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _with_implied_keys(cls, written: Any) -> Any:
        """The grid implies the order, and mates imply their number."""
        if not isinstance(written, dict):
            return written
        keys = {as_key(spelling): value for spelling, value in written.items()}
        implied: dict[str, Any] = {}
        if "grid" in keys and (marks := cls._hole_marks(keys)):
            keys["grid"] = with_sudoku_holes(keys["grid"], marks)
            implied |= {key: keys["grid"] for key in written if as_key(key) == "grid"}
        for key in ("regions", "grid"):
            if keys.get(key, ()) != () and "order" not in keys:
                with within(key):
                    implied["order"] = len(read_square(keys[key]))
        if isinstance(keys.get("mates"), list | tuple) and "orthogonal" not in keys:
            implied["orthogonal"] = 1 + len(keys["mates"])
        return written | implied | cls._usual_keys(keys | implied)

    @classmethod
    def _usual_keys(cls, keys: dict[str | int, Any]) -> dict[str, Any]:
        """Further keys that go without saying."""
        return {}

    @classmethod
    def _hole_marks(cls, keys: dict[str | int, Any]) -> str:
        """What else stands for a hole in this grid, unless it is a symbol."""
        if not (cls.is_sudoku or keys.get("boxes") or keys.get("regions")):
            return ""
        if keys.get("symbols") is not None:
            with within("symbols"):
                used = "".join(read_pool(keys["symbols"])).casefold()
            return "".join(mark for mark in "-*xX" if mark.casefold() not in used)
        letters = {character for character in text_of(keys["grid"]) if character.isalpha()}
        return "-*xX" if letters <= {"x", "X"} else "-*"

    @field_validator("symbols", mode="before", json_schema_input_type=str | list[str | int])
    @classmethod
    def _read_symbols(cls, typed: Any) -> Pool | None:
        return None if typed is None else read_pool(typed)

    @field_validator("grid", mode="before", json_schema_input_type=_TypedGrid)
    @classmethod
    def _read_grid(cls, typed: Any, info: ValidationInfo) -> Grid:
        order = info.data.get("order", 0)
        if typed == ():  # the default
            return blank(order)
        rows, symbols = read_square(typed, order), info.data.get("symbols")
        if cls.is_sudoku and symbols is None and len(rows) < 10:
            rows = without_zeros(rows)
        return settled(rows, symbols)

    @field_validator("regions", "solution", mode="before", json_schema_input_type=_TypedGrid)
    @classmethod
    def _read_beside_grid(cls, typed: Any, info: ValidationInfo) -> Grid:
        if typed == ():  # the default
            return ()
        order = info.data.get("order", 0)
        rows = read_square(typed, order)
        if order and len(rows) != order:
            raise InputError(f"this grid has order {len(rows)}, not {order}")
        return tuple(map(tuple, rows.values()))

    @field_validator("boxes")
    @classmethod
    def _bound_boxes(cls, boxes: tuple[int, int] | None) -> tuple[int, int] | None:
        if boxes and max(boxes) > MAX_ORDER:  # a fact cannot hold every number
            raise InputError(f"a box has at most {MAX_ORDER} rows and columns")
        return boxes

    @field_validator("words")
    @classmethod
    def _fit_words(cls, lists: tuple[WordList, ...], info: ValidationInfo) -> tuple[WordList, ...]:
        order, grid = info.data.get("order"), info.data.get("grid")
        if not order or not grid:  # their own error is reported
            return lists
        pool = info.data.get("symbols") or implied_pool(shown_in(grid), order)
        fitted = []
        for place, word_list in enumerate(lists):
            with within(place):
                fitted.append(word_list.fitted(order, pool))
        return tuple(fitted)

    @field_validator("mates", mode="before", json_schema_input_type=list[_TypedGrid])
    @classmethod
    def _read_mates(cls, typed: Any, info: ValidationInfo) -> list[Grid]:
        if not isinstance(typed, list | tuple):
            raise InputError("mates are a list of grids; start each with `- |`")
        mates = []
        for place, mate in enumerate(typed):
            with within(place):
                rows = read_square(mate, info.data.get("order", 0))
                implied = implied_pool(shown_in(info.data.get("grid", ())), len(rows))
                mates.append(settled(rows, info.data.get("symbols") or implied))
        return mates

    @pydantic.model_validator(mode="after")
    def _grids_fit(self) -> Self:
        """Facts do not say how large a grid was typed, so `invalid.lp` cannot see this."""
        order = self.order
        if not order:
            raise InputError(f"give a `grid`, or an `order` for an empty one; at most {MAX_ORDER}")
        if len(self.grid) != order:
            raise InputError(f"the order is {order}, but the grid's is {len(self.grid)}", "order")
        if len(self.mates) >= self.orthogonal:
            raise InputError(f"the grid and its mates are {len(self.mates) + 1}", "orthogonal")
        for place, mate in enumerate(self.mates):
            if len(mate) != order:
                raise InputError(f"this mate has order {len(mate)}, not {order}", "mates", place)
        return self
