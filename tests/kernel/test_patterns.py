import random
from array import array

import pytest

from pyclingo_glue.core.kernel import (
    TABLES,
    LiftError,
    Pattern,
    Patterns,
    Signature,
    Sum,
    function,
    lift,
    native,
)
from tests.kernel import empty_search

PROGRAM = "#external a(0..63). #external b(0..63). both(C) :- a(C), b(C)."
WORDS = ("a(_)", "b(_)")


@pytest.mark.parametrize("longest", [10, 11])  # an index of 11 cells needs more than 16 bits
def test_both_back_ends_read_the_entries(longest, tmp_path, monkeypatch):
    monkeypatch.setenv("PYCLINGO_GLUE_CACHE", str(tmp_path))
    rng = random.Random(longest)
    lengths = [longest, *rng.choices(range(1, 9), k=18)]
    shapes = [Pattern(rng.randrange(100), tuple(rng.sample(range(64), n))) for n in lengths]
    stages = tuple(rng.choices(range(100), k=65))
    total = Sum({"a(_)": 2}, "both(_)", Patterns(WORDS, tuple(shapes), stages, unit=3))
    signature = Signature([*WORDS, TABLES], [total])
    tables = array("b", rng.randbytes(3**longest + 200))
    plain = function(lift(PROGRAM), signature)
    compiled = native.load(PROGRAM, lambda _: {"total": signature}, empty_search)["total"]

    for _ in range(200):
        a, b = rng.getrandbits(64), rng.getrandbits(64)
        digits = ["1" if a >> cell & 1 else "2" if b >> cell & 1 else "0" for cell in range(64)]
        stage, right = stages[(a & b).bit_count()], 2 * a.bit_count()
        for start, cells in shapes:
            right += 3 * tables[stage + start + int("".join(digits[c] for c in cells[::-1]), 3)]
        assert plain(a, b, tables) == compiled(a, b, tables.buffer_info()[0]) == right


def test_patterns_need_their_tables():
    total = Sum({}, patterns=Patterns(WORDS, (Pattern(0, (1, 2)),)))
    with pytest.raises(LiftError, match="TABLES"):
        function(lift(PROGRAM), Signature(WORDS, [total]))
