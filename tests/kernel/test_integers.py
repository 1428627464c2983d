import random

import clingo
import pytest

from pyclingo_glue.core.kernel import LiftError, Signature, Sum, function, lift
from tests.kernel.random_programs import clingo_function, random_inputs, random_program

LINE = "cell(0..9). #external a(now,C) : cell(C).\n"


@pytest.mark.parametrize("seed", range(40))
def test_equals_clingo_on_random_programs(seed):
    rng = random.Random(seed)
    rows, columns = rng.choice([(3, 4), (5, 5), (1, 12), (8, 8), (7, 11)])
    program, signature = random_program(rng, rows, columns)
    ours, theirs = function(lift(program), signature), clingo_function(program, signature)
    for _ in range(12):
        inputs = random_inputs(rng, rows * columns)
        assert ours(*inputs) == theirs(*inputs), program


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{ p(now,C) } :- a(now,C).", "choice"),
        ("p(now,C); q(now,C) :- a(now,C).", "disjunction"),
        ("#false :- a(now,1).", "constraint"),
        ("p(now,C) :- a(now,C); not p(now,(C+1)).", "depends on itself"),
        ("p(now,C) :- cell(C); 2 <= #count { D: a(now,D), D < C }.", "helper predicate"),
        ("p(now,C) :- cell(C); not a(_,C).", "helper predicate"),
    ],
)
def test_refusal_names_the_rule(rule, cause):
    program = f"{LINE} p(now,C) :- a(now,C), C = 0. {rule}"
    with pytest.raises(LiftError, match=cause) as caught:
        function(lift(program), Signature(["a(now,_)"], ["p(now,_)"]))
    assert f"`{rule}`" in str(caught.value)


@pytest.mark.parametrize(
    ("signature", "cause"),
    [
        (Signature([], ["p(now,_)"]), "not among the inputs"),
        (Signature(["a(now,_)"], ["q(now,_)"]), "does not mention"),
    ],
)
def test_wrong_signature(signature, cause):
    with pytest.raises(LiftError, match=cause):
        function(lift(LINE + "p(now,C) :- a(now,C)."), signature)


def test_facts_constants_and_static_words():
    facts = [clingo.Function("wall", [clingo.Number(cell)]) for cell in (1, 200)]
    kernel = lift(
        "#const n = 1. open(C) :- C = 0..n, not wall(C). none(C) :- wall(C), C < 0.", facts, n=3
    )
    assert function(kernel, Signature([], ["open(_)", "none(_)"]))() == (0b1101, 0)
    assert [cell.number for [cell] in kernel.facts("wall", 1)] == [1, 200]


def test_show_statements_hide_nothing():
    shows = '#show a(1..2,"x.y") : a(now,1). % #show\n %* a comment *% #show a/2.'
    kernel = lift(f"{LINE} {shows} p(now,C) :- a(now,C).")
    assert function(kernel, Signature(["a(now,_)"], ["p(now,_)"]))(0b101) == 0b101


def test_facts_as_text():
    kernel = lift(LINE + 'say("1 0",2). say(f(a),0). heard(now,"a 0",C) :- a(now,C), say(_,C).')
    assert sorted(kernel.fact_texts("say")) == ['"1 0",2', "f(a),0"]
    assert function(kernel, Signature(["a(now,_)"], ['heard(now,"a 0",_)']))(0b111) == 0b101


def test_sums():
    kernel = lift(LINE + "low(now,C) :- a(now,C), C < 2. some(now) :- a(now,_).")
    total = Sum({"low(now,_)": range(0, 110, 10), "some(now)": -3}, by="a(now,_)")
    run = function(kernel, Signature(["a(now,_)"], [total]))
    assert [run(0), run(0b100), run(0b1011)] == [0, -3, 2 * 30 - 3]
