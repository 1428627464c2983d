"""The verb `improve`, which answers as `solve` does."""

from pathlib import Path
from typing import Any

import click

import pyclingo_glue as glue
from pyclingo_glue.cli.batch import Batch
from pyclingo_glue.cli.options import common_options, metric_option, picture_option
from pyclingo_glue.cli.saving import Pictures
from pyclingo_glue.cli.solving import Solving
from pyclingo_glue.core.answers import NO_SOLUTIONS, shares
from pyclingo_glue.core.console import FILE
from pyclingo_glue.core.files import Source, refuse_overwriting


class Improving(Solving):
    together = None

    def __init__(self, batch: Batch, pictures: Pictures, save: Path | None, given: Source) -> None:
        super().__init__(batch, pictures, save)
        names = [getattr(entry, "name", None) for entry in batch.entries]
        self.given = dict(zip(map(id, batch.entries), shares(given, names), strict=True))

    def ask(self, puzzle: glue.Puzzle, **keywords: Any) -> glue.Result:
        if not hasattr(puzzle, "improve"):
            raise glue.InputError(f"kind {puzzle.kind} has no improve")
        result: glue.Result = puzzle.improve(self.given[id(puzzle)], **keywords)
        return result


@click.command()
@click.argument("file")
@click.argument("solutions", required=False)
@metric_option
@picture_option
@click.option("--save", type=FILE, metavar="F.sok", help="Write the solutions.")
@common_options
def improve(
    file: str, solutions: str | None, picture: Path | None, save: Path | None, **options: Any
) -> int:
    """Shorten Sokoban solutions, for 10 s or --time-limit each.

    SOLUTIONS is whatever check takes; without it, those in a .sok FILE. A level that has none is
    solved first.

    \b
    pyclingo-glue improve levels.sok --time-limit 5 --save shorter.sok
    pyclingo-glue improve level.xsb moves.txt --metric pushes
    """
    refuse_overwriting([file, solutions], save, picture)
    batch, given = Batch.load([file], **options), Source(file, NO_SOLUTIONS)
    if solutions or Path(file).suffix.casefold() in (".sok", ".xsb", ".txt"):
        given = Source.read(solutions or file)
    return Improving(batch, Pictures(picture), save, given).run()
