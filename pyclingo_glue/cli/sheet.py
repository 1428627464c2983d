"""`sheet`: puzzles to print, with their answers apart."""

from pathlib import Path
from typing import Any

import click

import pyclingo_glue as glue
from pyclingo_glue.cli.batch import Batch
from pyclingo_glue.cli.options import files_argument, input_options
from pyclingo_glue.cli.saving import Pictures
from pyclingo_glue.core.console import FILE, limit_options, warn
from pyclingo_glue.core.files import refuse_overwriting
from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.sheets import pages


@click.command()
@files_argument
@click.option("--picture", type=FILE, metavar="F.svg", required=True, help="The first page.")
@input_options
@limit_options
def sheet(picture: Path, **options: Any) -> int:
    """Draw puzzles to print, six on a page, and their answers apart.

    Further pages are F-2.svg and so on, and the answers start with F-answers.svg.

    \b
    pyclingo-glue generate sudoku --count 6 | pyclingo-glue sheet - --picture week.svg
    """
    puzzle_pages = Pictures(picture)
    answer_pages = Pictures(picture.with_stem(f"{picture.stem}-answers"))
    refuse_overwriting(options["files"], puzzle_pages.path, answer_pages.path)
    puzzles: list[tuple[str, Scene]] = []
    answers: list[tuple[str, Scene]] = []

    def solve(puzzle: glue.Puzzle, options: dict[str, Any]) -> glue.Result:
        scene, result = puzzle.scene(), puzzle.solve(models=2, **options)
        if not result.solutions:
            warn(f"{puzzle.name} is left out: {result}")
            return result
        if not result.exhausted:
            warn(f"{puzzle.name} {'has' if result.solutions[1:] else 'may have'} other solutions")
        caption = f"{len(puzzles) + 1}. {puzzle.name}"
        puzzles.append((caption, scene))
        answers.append((caption, puzzle.scene(result.solutions[0])))
        return result

    code = Batch.load(as_json=False, **options).run(solve, show=lambda puzzle, result: None)
    for page in pages(puzzles, "Puzzles"):
        puzzle_pages.write(page)
    for page in pages(answers, "Answers"):
        answer_pages.write(page)
    return code
