"""The two verbs for those who would rather run clingo themselves."""

import os
import re
import signal
import threading
from pathlib import Path
from typing import Any

import click
from clingo.application import Application, clingo_main

import pyclingo_glue as glue
from pyclingo_glue.cli.options import input_options
from pyclingo_glue.core.console import json_option, say
from pyclingo_glue.core.fact_files import FACT_FORMATS
from pyclingo_glue.core.results import to_json


@click.command()
@click.argument("file")
@click.option("--depth", type=int, metavar="N", help="The horizon in the clingo call.")
@json_option
@input_options
def facts(file: str, depth: int | None, as_json: bool, **reading: Any) -> None:
    """Print an instance as facts, under its clingo call.

    \b
    pyclingo-glue facts puzzle.yaml > puzzle.lp
    """
    puzzle = glue.load(file, **reading)
    program = puzzle.program(depth=depth)
    call = program.call(re.sub(r"[^\w.]+", "-", str(puzzle.name)).strip("-") + ".lp")
    if as_json:
        atoms = [str(fact) for fact in program.facts]
        say(to_json({"name": puzzle.name, "kind": puzzle.kind, "call": call, "facts": atoms}))
    else:
        say(f"% {call}\n\n{program.facts_text()}", end="")


class _Clingo(Application):
    """Without a `main` of its own, an application behaves like the real binary."""

    program_name = "clingo"


@click.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@input_options
def clingo(arguments: tuple[str, ...], format: str | None, **reading: Any) -> int:
    """Run real clingo; an instance file stands for its program."""
    files = [word for word in arguments if _is_instance(word, format)]
    rest = [word for word in arguments if word not in files]
    if len(files) > 1:
        raise glue.InputError(f"clingo takes one instance at a time, not {' and '.join(files)}")
    if files:
        program = glue.load(files[0], format, **reading).program()
        rest = [_piped(program.text()), *program.arguments(rest)]
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # clingo would write to a closed pipe for ever
    return clingo_main(_Clingo(), rest)


def _piped(text: str) -> str:
    """A path to read the text from. A temporary file would outlive a clingo that is stopped."""
    reader, writer = os.pipe()

    def feed() -> None:
        with os.fdopen(writer, "w", encoding="utf-8") as pipe:
            pipe.write(text)

    threading.Thread(target=feed, daemon=True).start()
    return f"/dev/fd/{reader}"


def _is_instance(word: str, format: str | None) -> bool:
    extension = Path(word).suffix[1:].casefold()
    if word.startswith("-") or extension in FACT_FORMATS:  # clingo reads those itself
        return False
    return extension in glue.FORMATS or bool(format and Path(word).is_file())
