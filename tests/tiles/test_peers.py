"""The benchmark peers count what we count."""

import sys

import pytest

import pyclingo_glue as glue


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [
        "sat cadical195 centre",
        "sat cadical195 corner",
        "cpsat centre",
        "cpsat corner",
        "smt",
        "backtrack",
    ],
)
def test_peers_agree_on_small_boards(call, monkeypatch):
    module, *arguments = call.split()
    peer = pytest.importorskip(f"benchmarks.tiles.{module}", exc_type=ImportError)
    monkeypatch.setattr(sys, "argv", [module, *arguments])
    for wishes in ({"size": 3}, {"size": 3, "frame": 2}, {"size": 4, "frame": 2, "colours": 3}):
        for puzzle in glue.generate("tiles", count=2, seed=3, **wishes):
            assert puzzle.count().claims().items() <= peer.answer(puzzle).items()
