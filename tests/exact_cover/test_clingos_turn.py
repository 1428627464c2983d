"""clingo's turn ends when its share is up, also if it has found nothing."""

import clingo
import pytest

from pyclingo_glue.core.options import Options
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.exact_cover import race

PIGEONS = "{ in(P,1..19) } = 1 :- P = 1..20. :- in(P,H), in(Q,H), P < Q."


@pytest.mark.parametrize(
    "verb",
    [lambda run, control: run.count(control), lambda run, control: list(run.answers(control, []))],
    ids=["count", "solve"],
)
def test_a_hopeless_single_shot_is_given_up(verb):
    run = Run(Options(), lambda *message: None)
    control = clingo.Control(["--single-shot"])
    control.add(PIGEONS)
    control.ground([("base", [])])
    assert race.within(0.05, run, lambda brief: verb(brief, control)) is None
