import ctypes
import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from pyclingo_glue.core.kernel import LiftError, Signature, Sum, native
from tests.kernel import empty_search, tiny_search
from tests.kernel.random_programs import clingo_function, random_inputs, random_program

LINE = "#const n = 64. #external a(now,0..n-1). pair(now,C) :- a(now,C), a(now,C+1)."


def pairs(kernel):
    return {"pairs": Signature(["a(now,_)"], [Sum({"pair(now,_)": 1})])}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PYCLINGO_GLUE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def load(program=LINE, **constants):
    """The number of pairs in 0b1110111, and whether that took a compilation."""
    compilations = []
    functions = native.load(
        program, pairs, tiny_search, lambda: compilations.append(1), **constants
    )
    memory = (ctypes.c_int64 * 2)(0b111, 0b1110000)
    return functions["total"](memory, 2), bool(compilations)


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 100))]
)
def test_equals_clingo_on_random_programs(seed):
    rng = random.Random(seed)
    rows, columns = rng.choice([(8, 8), (8, 8), (5, 5), (4, 16)])
    program, signature = random_program(rng, rows, columns)

    def signatures(kernel):
        each = (Signature(signature.inputs, [output]) for output in signature.outputs)
        return {f"output{place}": one for place, one in enumerate(each)}

    ours = native.load(program, signatures, empty_search)
    theirs = clingo_function(program, signature)
    for _ in range(25):
        inputs = random_inputs(rng, rows * columns)
        assert tuple(run(*inputs) % 2**64 for run in ours.values()) == theirs(*inputs), program


def test_cache_follows_the_rules_and_the_constants(cache):
    assert load() == (4, True)
    assert load() == (4, False)
    assert load(LINE.replace("C+1", "C+2")) == (2, True)
    assert load(n=8) == (4, True)
    assert len(list(cache.glob("*.search"))) == 1  # numba's part serves them all


@pytest.mark.parametrize("damage", [lambda data: data[:100], lambda data: data[:-1] + b"?"])
def test_damaged_cache_is_replaced(cache, damage):
    load()
    for file in cache.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert [load(), load()] == [(4, True), (4, False)]


def test_cache_that_cannot_be_written(cache):
    cache.write_text("a file, where the folder should be")
    assert [load(), load()] == [(4, True), (4, True)]


def test_two_first_runs_at_once(cache):
    both_missed = Barrier(2, timeout=60)
    with ThreadPoolExecutor(2) as pool:
        loads = [pool.submit(native.load, LINE, pairs, tiny_search, both_missed.wait) for _ in "12"]
    assert [each.result()["pairs"](0b111) for each in loads] == [2, 2]
    assert len(list(cache.glob("*.kernel"))) == 1
    assert load() == (4, False)


def test_more_than_64_cells():
    with pytest.raises(LiftError, match="beyond the 64"):
        load(n=65)
