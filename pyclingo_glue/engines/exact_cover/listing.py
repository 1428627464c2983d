"""Lists the covers, and the atoms that they give."""

import functools
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any

import clingo
import clorm

from pyclingo_glue.core.clues import literal_of
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.models import Decoder
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.exact_cover import search
from pyclingo_glue.engines.exact_cover.layout import OUTPUT_WORDS, Plan
from pyclingo_glue.engines.exact_cover.parts import Division, strides
from pyclingo_glue.engines.exact_cover.planning import Cover


def batches(cover: Cover, plan: Plan, run: Run) -> Iterator[list[list[int]]]:
    """The options of each cover that one stride of the search has found, stride by stride.

    If the tables have motions, one cover stands for its class.
    """
    layout = cover.layout(plan.order)
    memory, _ = layout.memory(output=True)
    start, option_in = memory[search.OUTPUT], layout.options.__getitem__
    if 0 < run.options.models < OUTPUT_WORDS:  # then a few covers should end a stride
        memory[search.OUTPUT_END] = start + run.options.models - 1
    for _ in strides(layout, memory, Division(plan)):
        words, at = memory[start : start + memory[search.WRITTEN]], 0
        memory[search.WRITTEN] = 0
        found = []
        while at < len(words):
            end = at + 1 + words[at]
            found.append([*map(option_in, words[at + 1 : end])])
            at = end
        yield found
        run.check_time()


class _ByOption(dict[int, list[Any]]):
    """Most options are in no solution, so their atoms are read only when they are needed."""

    def __init__(self, texts: Sequence[Sequence[str]], read: Callable[[list[clingo.Symbol]], Any]):
        self._texts, self._read = texts, read

    def __missing__(self, option: int) -> list[Any]:
        self[option] = self._read([*map(clingo.parse_term, self._texts[option])])
        return self[option]


def atoms(
    cover: Cover,
    plan: Plan,
    run: Run,
    shown: Sequence[type[clorm.Predicate]],
    rules: Callable[[], clingo.Control],
) -> Iterator[list[Any]]:
    """The shown atoms of each solution. Where the tables are `incomplete`, `rules` derive them."""
    tables, decode = cover.tables, Decoder(*shown)
    constant = [*map(clingo.parse_term, tables.constant_atoms)]
    covers = chain.from_iterable(batches(cover, plan, run))
    if not tables.is_incomplete:
        given, always = _ByOption(tables.atoms, decode), decode(constant)
        for options in covers:
            yield [*dict.fromkeys(chain(always, *map(given.__getitem__, options)))]
        return
    ground = functools.cache(rules)  # only if there is a solution
    literals = _ByOption(tables.atoms, lambda symbols: [literal_of(ground(), s) for s in symbols])
    for options in covers:
        control = ground()
        with control.solve([*chain(*map(literals.__getitem__, options))], yield_=True) as answers:
            if (model := answers.model()) is None:
                raise InputError("cover.lp gives a solution that the rules do not have")
            found = decode(model.symbols(shown=True))
        yield found
