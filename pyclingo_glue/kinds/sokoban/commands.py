"""The verbs that only Sokoban has."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from pyclingo_glue.core.console import ANSWERED, CUT_SHORT, FILE, json_option, limit_options, say
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.files import write_whole
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS
from pyclingo_glue.kinds.sokoban.census import as_facts, census
from pyclingo_glue.kinds.sokoban.pictures import gallery
from pyclingo_glue.kinds.sokoban.shape import as_table
from pyclingo_glue.kinds.sokoban.shapes import DEFAULT_FLOOR, SORTS, find_shapes, judge_shape


def _size(text: str) -> tuple[int, int]:
    if not (found := ROWS_BY_COLUMNS.fullmatch(text)):
        raise ValueError(f"{text[:40]!r}; write rows x columns, such as 4x3")
    return int(found[1]), int(found[2])


@click.command()
@click.argument("sizes", metavar="RxC...", nargs=-1, required=True, type=_size)
@click.option("--walls", is_flag=True, help="Fill the window with walls as well as boxes.")
@click.option("--facts", type=FILE, metavar="F.lp", help="Write the patterns as facts.")
@click.option("--picture", type=FILE, metavar="F.svg", help="Draw the patterns.")
@json_option
@limit_options
def patterns(
    sizes: list[tuple[int, int]],
    walls: bool,
    facts: Path | None,
    picture: Path | None,
    as_json: bool,
    **limits: Any,
) -> int:
    """Find the minimal deadlock patterns of a window.

    It has R rows and C columns. Given several, --facts and --picture hold the patterns of all.

    \b
    pyclingo-glue sokoban patterns 4x3 --walls --picture patterns.svg
    """
    found: list[tuple[str, ...]] = []
    for rows, columns in sizes:
        report = census(rows, columns, walls, **limits)
        say(report.to_json() if as_json else f"{report.name}\n{report}\n")
        if report.stopped:
            return CUT_SHORT
        found += [shape for shape in report.patterns if shape not in found]
    windows = " ".join(f"{rows}x{columns}" for rows, columns in sizes)
    if walls:
        windows += " --walls"
    if facts:
        call = f"pyclingo-glue sokoban patterns {windows} --facts F.lp"
        write_whole(
            facts, f"% Minimal deadlock patterns, written by\n% {call}\n\n{as_facts(found)}"
        )
    if picture:
        write_whole(picture, gallery(Encodings.of(), found, f"Deadlock patterns: {windows}"))
    return ANSWERED


@click.command()
@click.argument("what", metavar="RxC|SHAPE")
@click.option("--floor", default=DEFAULT_FLOOR, metavar="N", help="At most N squares of floor.")
@click.option("--only", type=click.Choice(SORTS), help="List one sort of shape.")
@click.option("--facts", type=FILE, metavar="F.lp", help="Write the safe shapes as facts.")
@click.option("--picture", type=FILE, metavar="F.svg", help="Draw the shapes.")
@json_option
@limit_options
def shapes(
    what: str,
    floor: int,
    only: str | None,
    facts: Path | None,
    picture: Path | None,
    as_json: bool,
    **limits: Any,
) -> int:
    """Find the shapes where a push loses nothing, or squares are useless.

    It lists the minimal ones that fit R rows and C columns, or judges one SHAPE: rows parted by /,
    of # (wall), - (floor), $ (a box to push right), x (spare floor) and ? (anything).

    \b
    pyclingo-glue sokoban shapes 4x4 --floor 5 --picture shapes.svg
    pyclingo-glue sokoban shapes '?#??/#--#/$--#/?#??'
    """
    if window := ROWS_BY_COLUMNS.fullmatch(what):
        report = find_shapes(int(window[1]), int(window[2]), floor, **limits)
        call = f"{report.name} --floor {floor}"
    else:
        report = judge_shape(what, **limits)
        call = shlex.quote("/".join(what.split()))
    if only:
        report = replace(report, shapes=[each for each in report.shapes if each.sort == only])
        call += f" --only {only}"
    say(report.to_json() if as_json else str(report))
    if report.stopped:
        return CUT_SHORT
    if facts:
        safe = [(each.sort, each.rows) for each in report.shapes if each.verdict == "safe"]
        header = f"% Proved shapes, written by\n% pyclingo-glue sokoban shapes {call} --facts F.lp"
        write_whole(facts, f"{header}\n\n{as_table(safe)}")
    if picture:
        drawings = [each.rows for each in report.shapes]
        write_whole(picture, gallery(Encodings.of(), drawings, f"Shapes: {call}"))
    return ANSWERED
