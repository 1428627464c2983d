"""The verbs that ask a question about instances."""

import inspect
from pathlib import Path
from typing import Any

import click

import pyclingo_glue as glue
from pyclingo_glue.cli.batch import Batch, Verb
from pyclingo_glue.cli.options import (
    common_options,
    depth_option,
    files_argument,
    method_option,
    metric_option,
    picture_option,
    with_option,
)
from pyclingo_glue.cli.saving import Pictures
from pyclingo_glue.cli.solving import Solving
from pyclingo_glue.core.answers import shares
from pyclingo_glue.core.console import FILE, late_progress, warn
from pyclingo_glue.core.files import Source, refuse_overwriting


@click.command()
@files_argument
@click.option(
    "-n", "--models", type=int, metavar="N", help="How many solutions; 0 for all. Default: 1."
)
@click.option("--optimal", is_flag=True, help="Find a shortest solution, and prove it.")
@metric_option
@depth_option
@method_option
@click.option(
    "--algorithm", metavar="NAME", help="For a game: minimax, alphabeta, negascout, mtdf."
)
@click.option("--selectivity", type=int, metavar="N", help="For a game: prune from 0 (not) to 5.")
@picture_option
@click.option("--save", type=FILE, metavar="F.sok", help="Write the solutions: .sok, .obf, .sdm.")
@with_option
@common_options
def solve(picture: Path | None, save: Path | None, **options: Any) -> int:
    """Print a solution, and the rules that it assumed.

    FILE is an instance or a collection, or - for standard input.

    \b
    pyclingo-glue solve square.yaml -n 0
    pyclingo-glue solve levels.xsb --only 3 --optimal --picture level.svg
    """
    refuse_overwriting([*options["files"], *options["constraints"]], save, picture)
    return Solving(Batch.load(**options, lazily=True), Pictures(picture), save).run()


@click.command()
@files_argument
@depth_option
@method_option
@click.option("--transversals", is_flag=True, help="Those of a full Latin square.")
@click.option("--scheduler", metavar="ADDRESS", help="Count in parts, on this Dask cluster.")
@click.option(
    "--resume", type=FILE, metavar="FILE", help="Keep the finished parts here, and go on."
)
@with_option
@common_options
def count(**options: Any) -> int:
    """Count the solutions, or a game's move sequences.

    \b
    pyclingo-glue count cards.yaml
    pyclingo-glue count reversi.yaml --depth 9
    """
    batch = Batch.load(**options, lazily=True)

    def counted(puzzle: glue.Puzzle, options: dict[str, Any]) -> glue.Count:
        if len(batch.entries) > 1:  # their own bar is showing
            return puzzle.count(**options)
        with late_progress("parts") as show_progress:
            glue.Job.on_progress = show_progress
            return puzzle.count(**options)

    return batch.run(counted, together="count")


@click.command()
@click.argument("file")
@click.argument("solution")
@with_option
@common_options
def check(file: str, solution: str, **options: Any) -> int:
    """Say whether an answer is right, and where it is not.

    SOLUTION is a file or -: our JSON, clingo's output, or the kind's own notation.

    \b
    pyclingo-glue check level.xsb moves.txt
    pyclingo-glue solve cards.yaml --json | pyclingo-glue check cards.yaml -
    """
    batch = Batch.load([file], **options)
    source, places = Source.read(solution), sorted(options["only"] or ())
    everyone = batch.entries
    if places and file != "-" and source.text().lstrip().startswith(("{", "[")):
        # JSON goes by name, so the instances that are not checked matter too.
        reading = {name: options[name] for name in ("format", "encodings", "kind")}
        everyone = glue.load_each(file, **reading)

    def warn_of(name: str) -> None:
        warn(f"{source.name}: no instance is called {name!r}; its answer is not checked")

    parts = shares(source, [getattr(entry, "name", None) for entry in everyone], warn_of)
    if everyone is not batch.entries:
        parts = [parts[place - 1] for place in places if place <= len(parts)]
    answers = dict(zip(map(id, batch.entries), parts, strict=False))
    return batch.run(lambda puzzle, options: puzzle.check(answers[id(puzzle)], **options))


@click.command()
@files_argument
@depth_option
@click.option("--review", is_flag=True, help="Judge every move of a game.")
@click.option("--exact-from", type=int, metavar="EMPTIES", help="Review exactly from there on.")
@picture_option
@with_option
@common_options
def explain(picture: Path | None, **options: Any) -> int:
    """Say why: the clash, the deadlock, each move's worth.

    \b
    pyclingo-glue explain stuck.xsb --picture why.svg
    pyclingo-glue explain game.yaml --review
    """
    return _drawn(lambda puzzle, options: puzzle.explain(**options), picture, options)


@click.command()
@files_argument
@depth_option
@picture_option
@with_option
@common_options
def consequences(picture: Path | None, **options: Any) -> int:
    """Say what every solution has, and what some has.

    For a grid: the forced cells, and the candidates of the others.

    \b
    pyclingo-glue consequences sudoku.yaml --picture hint.svg
    """
    return _drawn(lambda puzzle, options: puzzle.consequences(**options), picture, options)


def _drawn(verb: Verb, picture: Path | None, options: dict[str, Any]) -> int:
    """Run a verb whose report may have a picture of its own."""
    refuse_overwriting([*options["files"], *options["constraints"]], picture)
    batch, pictures = Batch.load(**options), Pictures(picture)

    def show(puzzle: glue.Puzzle, report: glue.Explanation | glue.Consequences) -> None:
        batch.show(puzzle, report)
        if picture:
            pictures.write(report.picture or puzzle.picture())

    return batch.run(verb, show)


def own_verbs(kind: str) -> click.Group | None:
    """The verbs that only one kind has."""
    from pyclingo_glue.play.commands import COMMANDS  # slow to import, and seldom needed

    puzzle_type = glue.kind(kind)
    commands = [_file_verb(kind, *names) for names in puzzle_type.file_verbs.items()]
    commands += [*puzzle_type.commands(), *COMMANDS.get(kind, [])]
    summary = f"Only for {kind}: {', '.join(str(command.name) for command in commands)}."
    return click.Group(kind, commands, help=summary) if commands else None


def _file_verb(kind: str, name: str, method: str) -> click.Command:
    def verb(puzzle: glue.Puzzle, options: dict[str, Any]) -> Any:
        if puzzle.kind != kind:
            raise glue.InputError(f"{puzzle.name} is of kind {puzzle.kind}, not {kind}")
        return getattr(puzzle, method)(**options)

    @click.command(name, help=inspect.getdoc(getattr(glue.kind(kind), method)))
    @files_argument
    @common_options
    def command(**options: Any) -> int:
        return Batch.load(**options).run(verb)

    return command
