import random

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.kernel import Signature, bits, function, lift
from pyclingo_glue.engines.games.signatures import POSITION, estimate_weights
from tests.games import oracle
from tests.games.oracle import bitboard


@pytest.fixture(scope="module")
def kernel():
    return lift(glue.Reversi().search_program())


def cells(kernel, feature, board):
    word = function(kernel, Signature(POSITION, [f"counted(now,{feature},_)"]))
    return [bit.bit_length() - 1 for bit in bits(word(bitboard(board, "X"), bitboard(board, "O")))]


@pytest.mark.parametrize(
    ("edge", "shapes"),
    [
        ("-XXXXX--", ["wing"]),
        ("-XXXXXX-", ["mountain"]),
        ("--XXXX--", ["block"]),
        ("-O---X--", ["a_reply"]),
        ("OXXXXX--", []),
        ("-XXOXXX-", []),
    ],
)
def test_edge_shapes_on_every_side(kernel, edge, shapes):
    for row in (edge, edge[::-1]):
        left = "".join(cell + "-" * 7 for cell in row)
        for board in (row + "-" * 56, "-" * 56 + row, left, left[::-1]):
            names = ("wing", "mountain", "block", "a_reply")
            assert [name for name in names for _ in cells(kernel, f"own({name})", board)] == shapes


def test_stable_discs_are_never_flipped(kernel):
    rng, found = random.Random(5), 0
    for _ in range(100):
        board = oracle.random_board(rng, 8, rng.randrange(2, 20))
        stable = cells(kernel, "own(stable)", board)
        found += len(stable)
        while after := [each for side in "XO" for each in oracle.children(board, side).values()]:
            board = rng.choice(after)
            assert all(board[cell] == "X" for cell in stable)
    assert found > 500


def test_every_feature_has_fitted_weights():
    kernel = lift(glue.Reversi(size=6).search_program())
    features = {
        name for name in kernel.cells if name.startswith(("counted(now,own(", "counted(now,foe("))
    }
    assert features <= estimate_weights(kernel).keys()
