"""The base of everything that users write, and the field types that several kinds share."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Annotated, Any, Self, TypeVar

import pydantic
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, PlainSerializer

from pyclingo_glue.core.errors import InputError, suggestion
from pyclingo_glue.core.files import Document, Origin, as_key

ROWS_BY_COLUMNS = re.compile(r"\s*(\d{1,6})\s*[xX×*]\s*(\d{1,6})\s*")


_ORIGIN: ContextVar[Origin | None] = ContextVar("origin", default=None)

Held = TypeVar("Held")


@contextmanager
def setting(variable: ContextVar[Held], value: Held) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def current_origin() -> Origin:
    """For a validator: where the values that it is given were written."""
    return _ORIGIN.get() or Origin()


class Model(BaseModel):
    """Immutable, strict about its keys, and raising `InputError`.

    A validator raises `InputError(cause, *place)`, with a place inside the value that it was given.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True
    )

    def __init__(self, /, **fields: Any) -> None:
        try:
            super().__init__(**fields)
        except pydantic.ValidationError as error:
            raise _first_fault(error) from None

    @classmethod
    def from_document(cls, document: Document) -> Self:
        with document.origin.locating(), setting(_ORIGIN, document.origin):
            return cls(**document.fields)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _known_keys(cls, written: Any) -> Any:
        if not isinstance(written, dict) or cls.model_config.get("extra") == "allow":
            return written
        known = [field.alias or name for name, field in cls.model_fields.items()]
        fields = {}
        for spelling, value in written.items():
            key = str(as_key(spelling))
            if key not in known:
                raise InputError(f"unknown key {spelling!r}; {suggestion(key, known)}", key)
            if key in fields:
                raise InputError(f"{key!r} is given twice", key)
            fields[key] = value
        return fields


def places(text: str) -> set[int]:
    """Places in a collection, from 1: `3,7-9`."""
    chosen: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"\s*(\d{1,6})\s*(?:[-–]\s*(\d{1,6})\s*)?", part)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
            raise InputError("write places from 1, such as 3,7-9")
        chosen.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return chosen


def _first_fault(error: pydantic.ValidationError) -> InputError:
    """Of the branches of a union, the one that got furthest is the one that the user meant."""
    faults = error.errors(include_url=False)
    rivals = [fault for fault in faults if fault["loc"][:1] == faults[0]["loc"][:1]]
    fault = max(rivals, key=lambda fault: (fault["type"] == "value_error", len(fault["loc"])))
    place, given = fault["loc"], fault["input"]
    raised = fault.get("ctx", {}).get("error")
    if isinstance(raised, InputError):
        line = raised.line if raised.file else None
        return InputError(raised.cause, *place, *raised.place, file=raised.file, line=line)
    if fault["type"] == "missing":
        return InputError(f"the key {place[-1]!r} is missing", *place)
    cause = str(raised or fault["msg"].replace("Input should", "should").partition(", unable")[0])
    cause = re.sub(r"a valid (tuple|list)", "a list", cause)
    cause = re.sub(r"a valid dictionary.*", "`key: value` pairs", cause)
    if fault["type"] == "literal_error" and isinstance(given, str):
        words = re.findall(r"'([^']*)'", fault["ctx"]["expected"])
        cause = f"{given[:40]!r} is not known; {suggestion(given, words)}"
    elif raised is None and isinstance(given, str | int | float):
        cause += f", not {str(given)[:40]!r}"
    return InputError(f"{place[0]}: {cause}" if place else cause, *place)


def whole_text(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):  # clingo would cut the text short, or refuse it
        raise InputError(f"{text[:40]!r} holds a character that is not text")
    return unicodedata.normalize("NFC", text)


def _rows_by_columns(size: Any) -> Any:
    if not isinstance(size, str):
        return size
    if found := ROWS_BY_COLUMNS.fullmatch(size):
        return found.groups()
    raise InputError(f"{size[:40]!r} is not a size; write rows x columns, such as 3x4")


def list_as_text(separator: str) -> BeforeValidator:
    """For text that may also be written as a list of its parts."""
    return BeforeValidator(
        lambda parts: separator.join(map(str, parts)) if isinstance(parts, list | tuple) else parts,
        json_schema_input_type=str | list[str],
    )


Text = Annotated[str, AfterValidator(whole_text)]
"""Users' text that may become a string in a fact."""

Size = Annotated[
    tuple[pydantic.PositiveInt, pydantic.PositiveInt],
    BeforeValidator(_rows_by_columns, json_schema_input_type=str),
    PlainSerializer(lambda size: f"{size[0]}x{size[1]}", when_used="json"),
]
"""`3x4`, `3 X 4` or `3×4`, as rows and columns."""

OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str | dict) else value)
"""For a list of which a single item may stand alone."""

AnyCase = BeforeValidator(lambda word: word.strip().casefold() if isinstance(word, str) else word)
"""For keywords: `Annotated[Literal["none", "flip"], AnyCase]`."""
