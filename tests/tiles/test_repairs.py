"""`explain` offers the repairs that work, and no others."""

import itertools
import re
from random import Random

import pytest

import pyclingo_glue as glue
from tests.tiles.oracle import Oracle
from tests.tiles.test_properties import RULES, random_case

SIDE_ORDER = """\
red low, orange low, yellow up, blue low
red up, yellow low, blue low, orange low
red low, blue up, yellow up, orange up
blue up, red up, orange low, yellow low
orange up, blue up, yellow up, red low
orange low, yellow low, blue low, red up
yellow up, yellow low, orange low, blue up
red up, orange up, orange up, blue low
red low, blue low, yellow low, red up
"""


def changed(oracle, tiles=None, turn=None):
    rules = oracle.mates, turn or oracle.turn, oracle.meet, oracle.rim, oracle.mirror
    return Oracle(oracle.board, tiles or oracle.tiles, *rules, oracle.written_pins)


def is_solvable(oracle):
    return next(oracle.solutions(), None) is not None


def retypings(oracle):
    """Each single change: its rule, tile and face, the side if it has one, and the new tiles."""
    for tile, faces in enumerate(oracle.tiles):
        for face, labels in enumerate(faces if oracle.turn == "flip" else faces[:1]):
            if labels is None:
                continue
            changes = [("wrong_direction", None, (labels[0], *labels[:0:-1]))]
            for side, label in enumerate(labels):
                partners = [b for a, b in oracle.mates if a == label != b]
                if len(partners) == 1:
                    changes += [
                        ("wrong_half", side, (*labels[:side], *partners, *labels[side + 1 :]))
                    ]
            for rule, side, new in changes:
                both = (new, faces[1]) if face == 0 else (faces[0], new)
                tiles = [*oracle.tiles[:tile], both, *oracle.tiles[tile + 1 :]]
                yield (rule, tile + 1, face, side), tiles


def reordered(oracle, order):
    """The tiles, if the label at place i belongs on side order[i]."""

    def face(labels):
        return labels and tuple(labels[order.index(side)] for side in range(len(order)))

    return changed(oracle, [(face(front), face(back)) for front, back in oracle.tiles])


def mistyped_case(dice, rules):
    for _ in range(300):
        puzzle, oracle = random_case(dice, *rules)
        if len(oracle.board.centres) > 4 or (dice.random() < 0.5 and not oracle.written_pins):
            continue
        oracle = changed(oracle, dice.choice(list(retypings(oracle)))[1])
        used = {label for front, _ in oracle.tiles for label in front}
        if not is_solvable(oracle) and oracle.rim in (None, *used):
            tiles = [{"front": f, "back": b} if b else f for f, b in oracle.tiles]
            return glue.Tiles(**puzzle.to_dict() | {"tiles": tiles}), oracle
    raise AssertionError(f"no unsolvable set under {rules}")


def agree(seed, **keywords):
    dice = Random(seed)
    puzzle, oracle = mistyped_case(dice, dice.choice(RULES))
    sides, reasons = puzzle.side_names, puzzle.explain(**keywords).reasons

    offered = []
    for reason in reasons:
        if reason.rule.startswith("wrong_"):
            side = re.search(r", (?:at|on) the ([a-z ]+)$", reason.message)
            face = int("the back of" in reason.message)
            offered.append((reason.rule, *reason.tiles, face, side and sides.index(side[1])))
    helpful = [typo for typo, tiles in retypings(oracle) if is_solvable(changed(oracle, tiles))]
    assert sorted(offered, key=str) == sorted(helpful, key=str), puzzle.to_yaml()

    looser = ["none", "rotate", "flip"][["none", "rotate", "flip"].index(oracle.turn) + 1 :]
    turns = [f"allow_{turn}" for turn in looser if is_solvable(changed(oracle, turn=turn))]
    assert [reason.rule for reason in reasons if reason.rule.startswith("allow_")] == turns[:1]

    advice = [re.search(r"\[(.*)\]", r.message)[1] for r in reasons if r.rule == "side_order"]
    orders = [tuple(map(sides.index, names.split(", "))) for names in advice]
    assert all(is_solvable(reordered(oracle, order)) for order in orders)
    if len(sides) <= 4:
        for order in itertools.permutations(range(len(sides))):
            turned = {tuple((side + k) % len(sides) for side in order) for k in range(len(sides))}
            assert not is_solvable(reordered(oracle, order)) or turned & set(orders)
    assert (reasons[-1].rule == "no_repair") == (not helpful and not turns and not orders)


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 100))]
)
def test_the_repairs_are_those_of_brute_force(seed):
    agree(seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_repairs_are_the_same_when_tried_one_by_one(seed):
    agree(seed, constraints="unrelated.")


def test_repairs_keep_a_users_constraints():
    puzzle = glue.Tiles(
        board="1x2", match={"pairs": [["a", "b"]]}, turn="none", tiles=["x a x a"] * 2
    )
    reasons = puzzle.explain(constraints=":- not place(1,2,0,0).").reasons
    assert [reason.message for reason in reasons if reason.rule == "wrong_half"] == [
        "there is a solution if tile 1 has 'b', not 'a', on the left",
        "there is a solution if tile 2 has 'b', not 'a', on the right",
    ]


def test_a_pinned_tile_is_repaired_as_it_lies():
    keys = {
        "board": "1x3",
        "match": {"pairs": [["a", "b"], ["c", "d"]]},
        "pins": [{"tile": 1, "cell": 1, "turns": 0}],
    }
    puzzle = glue.Tiles(**keys, tiles=["x a x c", "x a x d", "a x x x"])
    repairs = [(r.rule, r.tiles) for r in puzzle.explain().reasons if r.rule.startswith("wrong_")]
    assert repairs == []


def test_a_wrong_order_of_all_sides_is_found():
    keys = {"board": "3x3", "match": {"halves": ["up", "low"]}, "tiles": SIDE_ORDER}
    reasons = glue.Tiles(**keys).explain().reasons
    advice = [reason.message for reason in reasons if reason.rule == "side_order"]
    assert any(message.endswith("write sides: [top, left, right, bottom]") for message in advice)
    assert glue.Tiles(**keys, sides=["top", "left", "right", "bottom"]).count().count
