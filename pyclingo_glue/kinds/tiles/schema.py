"""The parts of an instance as users write them, and of a solution."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.results import Solution
from pyclingo_glue.core.schema import AnyCase, Model, Text

ShapeName = Annotated[Literal["square", "triangle", "hexagon"], AnyCase]
Number = Annotated[int, Field(ge=-(10**6), le=10**6)]
# A bullet or a tile's number in front, a comment behind, or half a pair of brackets or quotes.
_PUNCTUATED = re.compile(
    r"""^(?:[-*] |\d+[.)] |\w+: |\d+:\D)| #|^[(\["][^)\]"]+$|^[^(\["]+[)\]"]$"""
)


def _not_blank(label: str) -> str:
    if not label.strip():
        raise InputError("a label is empty; give a blank side a name, such as blank")
    return " ".join(label.split())


def _split(labels: Any) -> Any:
    """A line of labels, parted by commas, semicolons or tabs if it has any, and else by blanks."""
    if not isinstance(labels, str):
        return labels
    line = re.sub(r"^[(\[]([^()\[\]]{3,})[)\]],?$", r"\1", labels.strip()).strip()
    parts = re.split(r"\s*[,;]\s*|\t+" if re.search("[,;\t]", line) else " +", line)
    parts = [re.sub(r"^(['\"])(.+)\1$", r"\2", part) for part in parts]
    for part in filter(_PUNCTUATED.search, parts):
        raise InputError(f"{part[:40]!r} looks like more than a label; if it is one, use a [list]")
    return parts


LabelText = Annotated[Text, AfterValidator(_not_blank)]
LabelList = Annotated[
    tuple[LabelText, ...], BeforeValidator(_split, json_schema_input_type=list[str] | str)
]
LabelPair = tuple[LabelText, LabelText]


SIDE_NAMES = {
    ("square", "edges"): ("top", "right", "bottom", "left"),
    ("square", "corners"): ("top left", "top right", "bottom right", "bottom left"),
    ("triangle", "edges"): ("right", "bottom", "left"),
    ("triangle", "corners"): ("top", "right", "left"),
    ("hexagon", "edges"): ("top", "top right", "bottom right", "bottom", "bottom left", "top left"),
    ("hexagon", "corners"): (
        ("top left", "top right", "right", "bottom right", "bottom left", "left")
    ),
}
"""By the shape and by what meets, clockwise from the first."""


class Sides(Model):
    top: LabelText
    right: LabelText
    bottom: LabelText
    left: LabelText


def _form(written: Any) -> str:
    """Choosing the branch first keeps the errors of the other forms out of the message."""
    if not isinstance(written, dict | Model):
        return "labels"
    keys = {str(key).casefold() for key in dict(written)}
    return "faces" if keys & {"front", "back"} else "sides"


_Labels = Annotated[LabelList, Tag("labels")]
_Sides = Annotated[Sides, Tag("sides")]
Face = Annotated[_Labels | _Sides, Discriminator(_form)]


class TwoFaced(Model):
    front: Face
    back: Face


Card = Annotated[_Labels | _Sides | Annotated[TwoFaced, Tag("faces")], Discriminator(_form)]


WrittenTile = str | Sequence[str | int] | Mapping[str, Any] | Sides | TwoFaced


def _rows(cards: Any) -> Any:
    if not isinstance(cards, str):
        return cards
    if set(re.findall(r"\w+", cards.lstrip().partition("\n")[0].lower())) >= {*Sides.model_fields}:
        raise InputError("delete the heading; a tile's labels run clockwise from the top", 0)
    return [row for row in cards.splitlines() if row.strip()]


Cards = Annotated[
    Annotated[tuple[Card, ...], Tag("list")] | Annotated[dict[Text, Card], Tag("named")],
    Discriminator(lambda cards: "named" if isinstance(cards, dict) else "list"),
    BeforeValidator(_rows, json_schema_input_type=list[Card] | dict[str, Card] | str),
]


class Partners(Model):
    halves: LabelPair | None = None
    pairs: tuple[LabelPair, ...] | None = None

    @model_validator(mode="after")
    def _one_rule(self) -> Self:
        if bool(self.halves) == bool(self.pairs):
            raise InputError("write either halves: [head, tail] or pairs: [[sun, moon]]")
        if self.halves and self.halves[0] == self.halves[1]:
            raise InputError("the two halves are the same; for that write match: equal", "halves")
        return self


def _rule(written: Any) -> Any:
    if isinstance(written, dict | Partners) or str(written).strip().casefold() == "equal":
        return written
    raise InputError("write equal, {halves: [head, tail]} or {pairs: [[sun, moon]]}")


MatchRule = Annotated[Annotated[Literal["equal"], AnyCase] | Partners, BeforeValidator(_rule)]


class Pinned(Model):
    tile: Text
    cell: Number
    turns: Number | None = None
    flipped: bool = False


class Placement(Model):
    """A tile on its cell: turned over if `flipped`, then turned clockwise."""

    tile: Number
    name: str | None = None
    turns: Number = 0
    flipped: bool = False
    labels: tuple[Text, ...] = ()


@functools.lru_cache(maxsize=20_000)
def placement(
    tile: int, name: str | None, turns: int, flipped: bool, labels: tuple[str, ...]
) -> Placement:
    """Solutions share their placements, which makes listing them cheap."""
    named: dict[str, Any] = {} if name is None else {"name": name}
    return Placement.model_construct(
        tile=tile, turns=turns, flipped=flipped, labels=labels, **named
    )


class Layout(Solution):
    """The placements in the reading order of their cells."""

    cells: tuple[Placement, ...]
