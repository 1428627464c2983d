"""The options that several verbs share."""

from pathlib import Path

import click

import pyclingo_glue as glue
from pyclingo_glue.core.console import FILE, combined, json_option, limit_options
from pyclingo_glue.core.schema import places

files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True)
depth_option = click.option("--depth", type=int, metavar="N", help="Look N moves ahead at most.")
method_option = click.option(
    "--method",
    metavar="NAME",
    help="For an exact cover: clingo or search. For a plan: planner or search.",
)
picture_option = click.option("--picture", type=FILE, metavar="F.svg", help="Draw it as SVG.")
with_option = click.option(
    "--with",
    "constraints",
    type=FILE,
    multiple=True,
    metavar="RULES.lp",
    help="Add your own constraints.",
)
encodings_option = click.option(
    "--encodings",
    type=click.Path(path_type=Path),
    multiple=True,
    metavar="DIR",
    help="Your own kinds, or edited copies of our encodings.",
)
input_options = combined(
    encodings_option,
    click.option("--kind", metavar="NAME", help="For a file that does not say, such as facts."),
    click.option("--only", type=places, metavar="3,7-9", help="Places in a collection, from 1."),
    click.option(
        "--format", metavar="NAME", help=f"Instead of the extension: {', '.join(glue.FORMATS)}."
    ),
)
common_options = combined(
    json_option,
    input_options,
    limit_options,
    click.option("-t", "--threads", type=int, metavar="N", help="Use N cores. Default: 1."),
    click.option("--seed", type=int, metavar="N", help="Vary the search, repeatably."),
    click.option("--stats", is_flag=True, help="Add times, sizes and the search's effort."),
)

metric_option = click.option(
    "--metric",
    metavar="NAME",
    help="What counts in Sokoban: pushes or moves. The other breaks ties.",
)
