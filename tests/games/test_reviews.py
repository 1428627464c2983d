import random
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from tests.games import oracle


@pytest.fixture(scope="module")
def game():
    rng, record = random.Random(11), glue.Reversi().record
    while record.legal:
        record = record.then(rng.choice(record.legal))
    return glue.Reversi(moves=record.transcript(), black="Ann")


def test_the_blunder_is_marked():
    explanation = glue.TicTacToe(moves="b2 a2 a1 c3 c1").explain(review=True)
    [mistake] = [reason for reason in explanation.reasons if reason.rule == "mistake"]
    assert (mistake.number, mistake.side, mistake.move, mistake.loss) == (2, "o", "a2", 1)


def test_exact_scores_add_up_to_the_result(game):
    review = game.explain(review=True, depth=2, exact_from=14)
    ending = [move for move in review.reasons if move.empties <= 14]
    assert all(move.exact for move in ending)
    assert not review.reasons[-len(ending) - 1].exact
    gifts = sum(move.loss if move.side == "white" else -move.loss for move in ending[1:])
    assert ending[0].lead + gifts == review.result == game.record.score(0)

    plies = [ply for ply, move in enumerate(game.record.moves) if move]
    for ply, move in zip(plies[-7:], review.reasons[-7:], strict=True):
        before = game.record.before(ply)
        assert move.score + move.loss == oracle.value("".join(before.board()), "XO"[before.side])


def test_the_report(game):
    review = game.explain(review=True, depth=2, exact_from=8)
    lost = sum(move.loss for move in review.reasons if move.side == "black")
    assert review.to_dict()["losses"]["black"] == pytest.approx(lost)
    text = str(review)
    assert f"black (Ann) lost {lost:g} in all" in text
    assert f"final count: black {''.join(game.record.board()).count('X')}," in text
    assert max(map(len, f"{text}\n{glue.Reversi().explain(depth=6)}".splitlines())) <= 80
    shapes = [each.attrib for each in ElementTree.fromstring(review.picture).iter()]
    assert sum(each.get("fill") == "#ff9f43" for each in shapes) == 2 * 5  # board and graph
    assert "#d62839" not in review.picture  # the red frame is for best moves


def test_a_limit_keeps_what_was_judged(game):
    game.explain(review=True, depth=1, time_limit=60)  # all is loaded before the clock starts
    review = game.explain(review=True, depth=1, exact_from=60, time_limit=1, clock="cpu")
    assert (review.status, review.stopped) == ("unknown", "time limit reached")
    assert "".join(each.move for each in review.reasons) == game.moves
    assert (review.reasons[0].exact, review.reasons[-1].exact) == (False, True)


@pytest.mark.slow
def test_by_default_it_is_exact_as_far_as_its_time_allows(game):
    review = game.explain(review=True)
    assert review.status == "solved"
    assert all(move.exact for move in review.reasons if move.empties <= 16)
