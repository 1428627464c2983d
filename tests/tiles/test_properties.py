"""Random small puzzles of every kind, counted and checked by the encodings and by brute force."""

import itertools
import random

import pytest

import pyclingo_glue as glue
from tests.tiles.oracle import Board, Oracle, turned

DRAWINGS = {
    "square": ["#", "##", "###", "##/##", "##/##", "##/#.", "###/.#.", ".#./###/.#.", ".##/##."],
    "triangle": ["^", "^v", "^v^", "^v/v^", "^v^/v^v", "..^../.^v^.", ".v^v/..v.", "^v^v"],
    "hexagon": ["#", "##", "#/#", "##/#.", "##/##", "###", ".#./###"],
}
TORI = {"square": [(1, 1), (1, 3), (2, 2)], "triangle": [(2, 2)], "hexagon": [(1, 2), (2, 2)]}
MATCHES = {
    "equal": ("equal", ["aa", "bb", "cc"]),
    "halves": ({"halves": ["h", "t"]}, [("a h", "a t"), ("b h", "b t")]),
    "pairs": ({"pairs": [["a", "b"], ["c", "c"]]}, ["ab", "cc"]),
    "shared pairs": ({"pairs": [["a", "b"], ["a", "c"], ["c", "c"]]}, ["ab", "ac", "cc"]),
}
RULES = list(itertools.product(DRAWINGS, ["none", "rotate", "flip"], ["edges", "corners"], MATCHES))


def random_board(rng, shape, meet):
    if wrap := rng.random() < 0.2:
        rows, columns = rng.choice(TORI[shape])
        text, spots = f"{rows}x{columns}", list(itertools.product(range(rows), range(columns)))
    else:
        rows = rng.choice(DRAWINGS[shape]).split("/")
        spots = [(r, k) for r, row in enumerate(rows) for k, mark in enumerate(row) if mark != "."]
        text = "\n".join(rows)
    return {"board": text, "wrap": wrap}, Board(shape, spots, meet, wrap)


def random_case(rng, shape, turn, meet, match):
    """Tiles cut from a solved board with few labels, so that twins and symmetries are common."""
    fields, board = random_board(rng, shape, meet)
    rule, pairs = MATCHES[match]
    labels = sorted({label for pair in pairs for label in pair})
    pairs = [(label, label) for label in labels] if meet == "corners" else pairs
    mates = {(a, b) for pair in pairs for a, b in (pair, pair[::-1])}
    palette = rng.sample(sorted(mates), rng.randint(1, 3))
    rim = rng.choice(labels) if not fields["wrap"] and rng.random() < 0.25 else None
    shown = {}
    for joint in board.joints:
        one, other = (rim, rim) if rim and joint[0] in board.outside else rng.choice(palette)
        shown |= {slot: other if index else one for index, slot in enumerate(joint)}
    cells, sides = len(board.centres), board.sides
    fronts = [tuple(shown[cell, k] for k in range(sides)) for cell in range(cells)]
    if rng.random() < 0.25:
        fronts.append(rng.choice([fronts[0], tuple(rng.choices(labels, k=sides))]))
    fronts = [turned(front, rng.randrange(sides) * (turn != "none")) for front in fronts]
    backs = [None] * len(fronts)
    if rng.random() < 0.3:
        backs[0] = rng.choice([fronts[0][::-1], fronts[-1], tuple(rng.choices(labels, k=sides))])
    swap = rng.sample(labels, 2) if rng.random() < 0.3 else []
    pins = []
    for cell in rng.sample(range(cells), min(cells, rng.choice([0, 0, 0, 1, 1, 2]))):
        turns = rng.choice([None, None, rng.randrange(sides) * (turn != "none")])
        pins.append(
            (cell, cell, turns, turns is not None and turn == "flip" and rng.random() < 0.5)
        )
    tiles = list(zip(fronts, backs, strict=True))
    puzzle = glue.Tiles(
        **fields,
        name="random",
        shape=shape,
        match=rule,
        meet=meet,
        turn=turn,
        rim=rim,
        mirror=[swap] if swap else [],
        tiles=[{"front": front, "back": back} if back else front for front, back in tiles],
        pins=[{"tile": t + 1, "cell": c + 1, "turns": k, "flipped": f} for t, c, k, f in pins],
    )
    mirror = dict(zip(swap, swap[::-1], strict=True))
    return puzzle, Oracle(board, tiles, mates, turn, meet, rim, mirror, pins)


def has_several_mates(puzzle):
    """Such a set is no exact cover."""
    pairs = {tuple(sorted(map(puzzle.labels.number, pair))) for pair in puzzle.labels.pairs}
    labels = [label for pair in pairs for label in set(pair)]
    return len(set(labels)) < len(labels)


def agree(seed, rules):
    rng = random.Random(f"{seed}{rules}")
    while True:  # the oracle takes too long over large answers
        puzzle, oracle = random_case(rng, *rules)
        if len(list(itertools.islice(oracle.solutions(), 400))) < 400:
            break
    counted = puzzle.count(method="clingo")
    if not has_several_mates(puzzle):
        assert puzzle.count(method="search").claims() == counted.claims()
    assert (counted.count, counted.up_to_symmetry) == oracle.counts(), puzzle.to_yaml()
    return puzzle, counted


@pytest.mark.parametrize("rules", RULES, ids="-".join)
def test_both_counts_agree_with_brute_force(rules):
    for seed in range(2):
        agree(seed, rules)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES[::3], ids="-".join)
@pytest.mark.parametrize("method", ["clingo", "search"])
def test_solutions_are_one_per_class_and_pass_the_check(rules, method):
    puzzle, counted = agree("solve", rules)
    assert glue.loads(puzzle.to_yaml()) == puzzle
    method = "clingo" if has_several_mates(puzzle) else method
    solutions = puzzle.solve(models=0, method=method).solutions
    assert len(set(solutions)) == len(solutions) == counted.up_to_symmetry
    assert all(puzzle.check(solution).valid for solution in solutions[:3])
    assert puzzle.count(constraints="#defined nothing/0.").count == counted.count


def is_right(oracle, cells):
    """Whether the placements, as JSON, are a solution."""
    tiles = [cell["tile"] - 1 for cell in cells]
    poses = [(cell["turns"], cell["flipped"]) for cell in cells]
    patterns = [oracle.poses(oracle.tiles[t]).get(p) for t, p in zip(tiles, poses, strict=True)]
    if len(set(tiles)) < len(tiles) or None in patterns:
        return False
    laid = [(oracle.classes[tile], pattern) for tile, pattern in zip(tiles, patterns, strict=True)]
    return all(oracle.fits(laid[: cell + 1]) for cell in range(len(laid))) and all(
        tiles[cell] == tile and (turns is None or poses[cell] == (turns, flipped))
        for tile, cell, turns, flipped in oracle.written_pins
    )


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES[1::3], ids="-".join)
def test_check_judges_mutants_as_brute_force_does(rules):
    rng = random.Random(str(rules))
    while not (solutions := (case := random_case(rng, *rules))[0].solve().solutions):
        pass
    puzzle, oracle = case
    for mutation in ["tile", "turns", "flipped", "swap"] * 2:
        cells = [cell.model_dump(exclude={"labels"}) for cell in solutions[0].cells]
        one, other = rng.choices(range(len(cells)), k=2)
        values = {
            "tile": rng.randint(1, len(oracle.tiles)),
            "turns": rng.randrange(oracle.board.sides),
            "flipped": not cells[one]["flipped"],
        }
        if mutation == "swap":
            cells[one], cells[other] = cells[other], cells[one]
        else:
            cells[one][mutation] = values[mutation]
        assert puzzle.check({"cells": cells}).valid == is_right(oracle, cells), puzzle.to_yaml()


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES, ids="-".join)
def test_many_more_puzzles(rules):
    for seed in range(2, 25):
        puzzle, _ = agree(seed, rules)
        assert all(puzzle.check(solution).valid for solution in puzzle.solve().solutions)
