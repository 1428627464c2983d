"""The command: its verbs, which load when they are asked for, and its exit codes."""

import signal
import sys
from importlib import import_module
from typing import cast

import click

import pyclingo_glue as glue
from pyclingo_glue.cli import verbs
from pyclingo_glue.core.console import BAD_INPUT, CUT_SHORT, warn
from pyclingo_glue.core.errors import MEMORY_LIMIT
from pyclingo_glue.core.worker import Worker, kill_workers

MODULES = dict.fromkeys(("solve", "count", "check", "explain", "consequences"), "verbs") | {
    "improve": "improving",
    "generate": "generate",
    "sheet": "sheet",
    "facts": "plain_clingo",
    "clingo": "plain_clingo",
    "bench": "bench",
    "examples": "examples",
    "schema": "schema",
}


class Verbs(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*MODULES, *glue.KINDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in MODULES:
            module = import_module(f"{__package__}.{MODULES[cmd_name]}")
            return cast(click.Command, getattr(module, cmd_name))
        return verbs.own_verbs(cmd_name) if cmd_name in glue.KINDS else None


@click.group(cls=Verbs, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(glue.__version__)
def cli() -> None:
    """Solve puzzles and games with answer set programming.

    \b
    pyclingo-glue examples .
    pyclingo-glue solve instances/tiles/hundespiel.yaml

    Exit codes: 0 answered, 1 a definite no, 2 bad input, 3 a limit came first.
    """


def run(arguments: list[str]) -> int:
    """Run one command in a process that is ours, and give its exit code."""
    Worker.may_fork = sys.platform == "linux"
    glue.Job.on_note = warn
    if sys.stdout is None:
        warn("the standard output is closed")
        return BAD_INPUT
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        with cli.make_context("pyclingo-glue", arguments) as context:
            return int(cli.invoke(context) or 0)
    except click.exceptions.Exit as end:
        return end.exit_code
    except click.ClickException as error:
        error.show()
        return BAD_INPUT
    except click.Abort:
        raise KeyboardInterrupt from None
    except glue.InputError as error:
        warn(error)
        return BAD_INPUT
    except glue.Undecided as reason:
        warn(reason)
        return CUT_SHORT
    except MemoryError:
        warn(MEMORY_LIMIT)
        return CUT_SHORT
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        return 128 + signal.SIGPIPE
    except OSError as error:
        warn(f"{error.filename or 'cannot write the output'}: {error.strerror}")
        return BAD_INPUT
    finally:
        kill_workers()
