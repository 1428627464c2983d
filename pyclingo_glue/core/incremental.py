"""Encodings that `#include <incmode>`. Only clingo's binary has that loop, so here it is again."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

import clingo

from pyclingo_glue.core.errors import InputError, LimitReached
from pyclingo_glue.core.text import plural

Parts = Sequence[tuple[str, Sequence[clingo.Symbol]]]

QUERY = "#program check(t). #external query(t)."


def steps(
    control: clingo.Control, ground: Callable[[Parts], None], depth: int | None
) -> Iterator[int]:
    """Ground one step after another, and pause at each that is to be solved.

    As in clingo, `imin` and `imax` bound the number of steps, of which the first is step 0.
    """
    if control.get_const("istop") not in (None, clingo.String("SAT")):
        raise InputError('istop must be "SAT": the first step with an answer is the last')
    fewest, most = _constant(control, "imin"), _constant(control, "imax")
    for step in count():
        if (most is not None and step >= most) or (depth is not None and step > depth):
            raise LimitReached(f"no answer within {plural(max(step - 1, 0), 'step')}")
        time = [clingo.Number(step)]
        if step:
            control.release_external(clingo.Function("query", [clingo.Number(step - 1)]))
            ground([("check", time), ("step", time)])
        else:
            ground([("check", time)])
        control.assign_external(clingo.Function("query", time), True)
        if step + 1 >= (fewest or 0):
            yield step


def _constant(control: clingo.Control, name: str) -> int | None:
    value = control.get_const(name)
    if value is not None and value.type != clingo.SymbolType.Number:
        raise InputError(f"{name} must be a number, not {value}")
    return None if value is None else value.number
