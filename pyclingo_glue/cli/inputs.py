"""The options that choose instances from files."""

import click

import pyclingo_glue as glue
from pyclingo_glue.core.console import combined
from pyclingo_glue.core.schema import Places

input_options = combined(
    click.option("--only", type=Places, metavar="3,7-9", help="Places in a collection, from 1."),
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
