"""The verbs that ask a question about instances."""

import inspect
from collections import defaultdict
from pathlib import Path
from typing import Any

import click

import pyclingo_glue as glue
from pyclingo_glue.cli.batch import Batch
from pyclingo_glue.cli.inputs import input_options
from pyclingo_glue.cli.solving import Pictures, Solving
from pyclingo_glue.core.answers import json_records
from pyclingo_glue.core.console import combined, json_option, limit_options
from pyclingo_glue.core.files import Source
from pyclingo_glue.core.results import to_json

FILE = click.Path(dir_okay=False, path_type=Path)

files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True)
depth_option = click.option("--depth", type=int, help="How many moves to look ahead.")
picture_option = click.option("--picture", type=FILE, metavar="F.svg", help="Draw it as SVG.")
common_options = combined(
    json_option,
    input_options,
    limit_options,
    click.option("-t", "--threads", type=int, help="Default: 1."),
    click.option("--seed", type=int, help="Vary the search, repeatably."),
    click.option("--stats", is_flag=True, help="Add the sizes and the effort."),
)
with_option = click.option(
    "--with",
    "constraints",
    type=FILE,
    multiple=True,
    metavar="RULES.lp",
    help="Add your own constraints.",
)


@click.command()
@files_argument
@click.option("-n", "--models", type=int, metavar="N", help="How many solutions; 0 for all.")
@click.option("--optimal", is_flag=True, help="Find a shortest solution, and prove it.")
@depth_option
@click.option("--method", metavar="planner|search", help="How to find a plan.")
@click.option("--algorithm", metavar="minimax|alphabeta|negascout", help="How to search a game.")
@picture_option
@click.option("--save", type=FILE, metavar="F.sok", help="Write the instances with solutions.")
@with_option
@common_options
def solve(picture: Path | None, save: Path | None, **options: Any) -> int:
    """Print a solution, and the rules that it assumed."""
    if (
        save
        and save.exists()
        and any(Path(f).exists() and save.samefile(f) for f in options["files"])
    ):
        raise glue.InputError("--save would overwrite the input; name another file", file=str(save))
    return Solving(Batch.load(**options), Pictures(picture), save).run()


@click.command()
@files_argument
@depth_option
@with_option
@common_options
def count(**options: Any) -> int:
    """Count the solutions, or a game's move sequences."""
    return Batch.load(**options).run(lambda puzzle, options: puzzle.count(**options))


@click.command()
@click.argument("file")
@click.argument("solution")
@common_options
def check(file: str, solution: str, **options: Any) -> int:
    """Say whether an answer is right, and where it is not.

    SOLUTION is a file or -: our JSON, clingo's output, or the kind's own notation.
    """
    batch, source = Batch.load([file], **options), Source.read(solution)
    answers = _answers_by_name(batch, source)
    return batch.run(
        lambda puzzle, options: puzzle.check(answers.get(id(puzzle), source), **options)
    )


def _answers_by_name(batch: Batch, source: Source) -> dict[int, Source]:
    """In a collection, each instance gets the lines of JSON that bear its name, in turn."""
    if len(batch.entries) == 1:
        return {}
    try:
        records = json_records(source.text())
    except glue.InputError:  # the check itself reports it
        return {}
    if not any("name" in record for record in records):
        return {}
    lines, puzzles, answers = defaultdict(list), defaultdict(list), {}
    for record in records:
        lines[str(record.get("name"))].append(to_json(record))
    for entry in batch.entries:
        puzzles[str(getattr(entry, "name", None))].append(entry)
    for name, namesakes in puzzles.items():
        for place, puzzle in enumerate(namesakes):
            text = "\n".join(lines[name][place :: len(namesakes)]) or '{"solutions": []}'
            answers[id(puzzle)] = Source(source.name, text.encode())
    return answers


@click.command()
@files_argument
@depth_option
@click.option("--review", is_flag=True, help="Go through a whole game.")
@picture_option
@common_options
def explain(picture: Path | None, **options: Any) -> int:
    """Say why: the clash, the deadlock, each move's worth."""
    batch, pictures = Batch.load(**options), Pictures(picture)

    def show(puzzle: glue.Puzzle, explanation: glue.Explanation) -> None:
        batch.show(puzzle, explanation)
        if picture:
            pictures.write(explanation.picture or puzzle.picture())

    return batch.run(lambda puzzle, options: puzzle.explain(**options), show)


def own_verbs(kind: str) -> click.Group | None:
    """The verbs that only one kind has."""
    puzzle_type = glue.kind_class(kind)
    commands = [_file_verb(kind, *names) for names in puzzle_type.file_verbs.items()]
    commands += puzzle_type.commands()
    summary = f"Only for {kind}: {', '.join(str(command.name) for command in commands)}."
    return click.Group(kind, commands, help=summary) if commands else None


def _file_verb(kind: str, name: str, method: str) -> click.Command:
    def verb(puzzle: glue.Puzzle, options: dict[str, Any]) -> Any:
        if puzzle.kind != kind:
            raise glue.InputError(f"{puzzle.name} is of kind {puzzle.kind}, not {kind}")
        return getattr(puzzle, method)(**options)

    @click.command(name, help=inspect.getdoc(getattr(glue.kind_class(kind), method)))
    @files_argument
    @common_options
    def command(**options: Any) -> int:
        return Batch.load(**options).run(verb)

    return command
