"""What the commands share, a kind's own commands included: options, output and progress."""

import functools
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from pyclingo_glue.core.text import printable

Command = TypeVar("Command", bound=Callable[..., Any])

ANSWERED, REFUSED, BAD_INPUT, CUT_SHORT = 0, 1, 2, 3

FILE = click.Path(dir_okay=False, path_type=Path)

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON, a line for each result."
)


def combined(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Several click options as one decorator."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


limit_options = combined(
    click.option(
        "--time-limit", type=float, metavar="SECONDS", help="For each instance, grounding included."
    ),
    click.option("--memory-limit", type=float, metavar="MB", help="Default: 3/4 of what is free."),
)


def say(text: object = "", end: str = "\n") -> None:
    """Print an answer at once."""
    sys.stdout.write(printable(str(text)) + end)
    sys.stdout.flush()


def warn(text: object) -> None:
    print(printable(str(text)), file=sys.stderr, flush=True)


@contextmanager
def progress(label: str, total: int | None, done: int = 0) -> Iterator[Callable[[], None]]:
    """A bar on standard error, on a terminal only. Call what it gives after each step."""
    if total in (0, 1) or not sys.stderr.isatty():
        yield lambda: None
        return
    with _bars(label) as bars:
        task = bars.add_task(label, total=total, completed=done)
        yield lambda: bars.advance(task)


@contextmanager
def late_progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Likewise for work that may never report. Call what it gives with the steps done, and all."""
    with ExitStack() as stack:

        @functools.cache
        def bar(total: int) -> Callable[[int], None]:
            bars = stack.enter_context(_bars(label))
            task = bars.add_task(label, total=total)
            return lambda done: bars.update(task, completed=done)

        yield lambda done, total: bar(total)(done) if sys.stderr.isatty() else None


def _bars(label: str) -> Any:
    from rich import progress as bars
    from rich.console import Console

    columns = label, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
    console = Console(stderr=True, soft_wrap=True)
    return bars.Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        speed_estimate_period=math.inf,  # a step may take longer than its default of 30 s
    )
