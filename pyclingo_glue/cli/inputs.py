"""The options that choose instances from files."""

import re
from dataclasses import dataclass

import click

import pyclingo_glue as glue
from pyclingo_glue.core.console import combined


@dataclass(frozen=True)
class Places:
    """`3,7-9`"""

    ranges: list[range]

    def __contains__(self, place: object) -> bool:
        return any(place in places for places in self.ranges)


def _places(text: str) -> Places:
    ranges = []
    for part in text.split(","):
        found = re.fullmatch(r"\s*(\d+)\s*(?:-\s*(\d+)\s*)?", part)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
            raise ValueError("write places from 1, such as 3,7-9")
        ranges.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    return Places(ranges)


input_options = combined(
    click.option("--only", type=_places, metavar="3,7-9", help="Places in a collection, from 1."),
    click.option(
        "--format", metavar="NAME", help=f"Instead of the extension: {', '.join(glue.FORMATS)}."
    ),
)


def load_one(file: str, format: str | None, only: Places | None) -> glue.Puzzle:
    first, *others = glue.load_each(file, format, only)
    if others:
        raise glue.InputError("it holds several instances; pick one with --only", file=file)
    if isinstance(first, glue.InputError):
        raise first
    return first
