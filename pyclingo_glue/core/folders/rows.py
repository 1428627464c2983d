"""The solution of a folder kind."""

from typing import TYPE_CHECKING, Any

from pydantic import ConfigDict, PrivateAttr, model_validator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.results import Solution
from pyclingo_glue.core.schema import whole_text


class Rows(Solution):
    """The arguments of each shown predicate's atoms, sorted: `solution.queen` is `[[1, 4], …]`."""

    model_config = ConfigDict(extra="allow")

    _atoms: list[Any] | None = PrivateAttr(None)
    """Those that it was decoded from. In rows, a string looks like the constant of that name."""

    if TYPE_CHECKING:

        def __getattr__(self, predicate: str) -> list[list[int | str]]: ...

    @model_validator(mode="before")
    @classmethod
    def _are_rows(cls, written: dict[str, Any]) -> dict[str, Any]:
        for name, rows in written.items():
            if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
                raise InputError(f"{name[:40]}: expected a list of rows, such as [[1, 4], [2, 2]]")
            for value in (value for row in rows for value in row):
                if isinstance(value, str):
                    whole_text(value)
                elif type(value) is not int or not -(2**31) <= value < 2**31:
                    raise InputError(f"{name[:40]}: {str(value)[:40]} is no value of an atom")
        return {name: sorted(rows, key=in_order) for name, rows in sorted(written.items())}

    @property
    def by_name(self) -> dict[str, list[list[int | str]]]:
        return self.model_extra or {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows) and self._filled() == other._filled()

    def __hash__(self) -> int:
        return hash(repr(self._filled()))

    def _filled(self) -> list[tuple[str, Any]]:
        return sorted((name, rows) for name, rows in self.by_name.items() if rows)


def in_order(row: Any) -> list[tuple[bool, Any]]:
    """Numbers come before text."""
    return [(isinstance(value, str), value) for value in row]
