"""Every shape of cell, with spare pieces and open cells, against brute force and known counts."""

import itertools
import re
from collections import defaultdict
from random import Random
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from tests.packing import geometry
from tests.tiles.own_rules import ENCODINGS, plain_answers

LEFT, RIGHT = "##/#.//../#.", "##/.#//../.#"
BOARDS = {
    "square": ["###/###/###", "####/####", ".##./####/.##.", "####/###.", "#####"],
    "triangle": ["^v^/v^v", "..^../.^v^./^v^v^", "v^v^/.v^v^", "v^v^v/^v^v^", "^.^", "v^v^v"],
    "hexagon": [".#./###/###", "###/###", "###/###/###", "####/####", "##/##/#."],
    "cube": ["##/##//##/##", "###/###", "###/###//.#./.#.", "##/##//##/#.", "##/##//##/##//#./#."],
}
PIECES = {
    "square": ["#", "##", "#/#", "###", "##/#.", "##/##", "###/.#.", "###/#..", ".##/##."],
    "triangle": ["^", "v", "^v", "v^", "^/v", "^v^", "v^v", "^v^v", "v^v^", "^v^/v..", "^.^"],
    "hexagon": ["#", "##", "#/#", "#/#/#", "##/#.", "###", "##/##", "#./#./##", "##/.#/.#"],
    "cube": ["#", "##", "#//#", "##/#.", "#/#//#/.", "##/##", LEFT, RIGHT, LEFT, "##/#.//#./.."],
}
TURNS = ["none", "rotate", "flip"]
CASES = [*itertools.product(BOARDS, TURNS, [None, "pieces", "cells", "both"])]


def area(drawing):
    return len(re.findall("[#^v]", drawing))


def random_case(shape, turn, spare, seed):
    """Mostly a puzzle that has solutions; with its cells and the drawing of each copy."""
    dice = Random(f"{shape} {turn} {spare} {seed}")
    for _ in range(1 if seed % 4 == 3 else 20):
        drawing = dice.choice(BOARDS[shape])
        board, keys, drawn = geometry.figure(shape, drawing), {}, []
        if dice.random() < 0.25:
            gap = dice.choice(sorted(board))
            sides = [range(1 + max(each)) for each in zip(*board, strict=True)]
            rows = itertools.product(*sides[:2])
            labels = [["x" if (*row, x) == gap else "." for x in sides[2]] for row in rows]
            keys = {"labels": labels, "leave": ["x"]}
            del board[gap]
        room = len(board) + {None: 0, "pieces": 3, "cells": -dice.randrange(3), "both": 1}[spare]
        while (left := room - sum(map(area, drawn))) > 0 or not drawn:
            drawn.append(dice.choice([p for p in PIECES[shape] if area(p) <= max(left, 1)]))
        if spare == "both":
            drawn = [piece for piece in drawn if area(piece) > 1] or drawn
        if solutions := geometry.packings(shape, board, drawn, turn, spare):
            break
    names = [f"p{i if seed % 2 else PIECES[shape].index(each)}" for i, each in enumerate(drawn)]
    pieces = {"unused": dice.choice(PIECES[shape]), **dict(zip(names, drawn, strict=True))}
    copies = {name: names.count(name) for name in pieces}
    keys |= {"shape": shape, "turn": turn, "spare": spare, "pieces": pieces, "copies": copies}
    return glue.Packing(name="random", board=drawing, **keys), board, drawn, solutions


def parts_of(puzzle, solution):
    parts = defaultdict(set)
    for place, row in enumerate(solution.grid):
        for column, label in enumerate(row):
            parts[label].add((*divmod(place, puzzle.size[1]), column))
    return frozenset(frozenset(cells) for label, cells in parts.items() if label)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("shape", "turn", "spare", "seed"),
    [(*case, 0) for case in CASES[::3]] + [slow(*case, n) for case in CASES for n in range(1, 6)],
)
def test_both_counts_agree_with_brute_force(shape, turn, spare, seed):
    puzzle, board, drawn, solutions = random_case(shape, turn, spare, seed)
    classes = geometry.classes(shape, board, drawn, turn, solutions)
    assert glue.loads(puzzle.to_yaml()) == puzzle
    for method in ["clingo"] if spare == "both" else ["clingo", "search"]:
        counted = puzzle.count(method=method)
        assert (counted.count, counted.up_to_symmetry) == (len(solutions), len(classes))
        listed = puzzle.solve(models=0, method=method).solutions
        found = {parts_of(puzzle, each) for each in listed}
        assert len(listed) == len(classes)
        assert all(found & each for each in classes)
        assert not listed or puzzle.check(str(listed[-1])).valid
    if spare == "both":
        assert counted.cost == [len(board) - sum(map(len, next(iter(solutions))))]
    if seed:
        assert puzzle.count(constraints="true.").count == len(solutions)
        assert not listed or puzzle.check(listed[0], constraints="true.").valid
        assert puzzle.explain().status == ("solved" if solutions else "unsolvable")


@pytest.mark.parametrize(("shape", "turn"), [*itertools.product(BOARDS, TURNS)])
def test_check_knows_every_place_of_a_piece(shape, turn):
    dice = Random(f"{shape} {turn}")
    drawing, piece = BOARDS[shape][0], dice.choice(PIECES[shape])
    board = geometry.figure(shape, drawing)
    puzzle = glue.Packing(shape=shape, board=drawing, pieces={"P": piece}, turn=turn, spare="cells")
    right = geometry.packings(shape, board, [piece], turn, "cells")
    every = [*itertools.combinations(board, area(piece))]
    layers, rows, columns = map(range, puzzle.size)
    for cells in dice.choices(every, k=6) + [part for [part] in [*right][:2]]:
        places = itertools.product(layers, rows)
        grid = [["P" if (*row, x) in cells else None for x in columns] for row in places]
        assert puzzle.check({"grid": grid}).valid == (frozenset([frozenset(cells)]) in right)


@pytest.mark.parametrize(
    ("board", "pieces", "method", "counts"),
    [
        ("2x3x10", "pentominoes", "search", (96, 12)),
        slow("3x3x3", "soma", "clingo", (11520, 240)),
        slow("2x3x10", "pentominoes", "clingo", (96, 12)),
        slow("2x5x6", "pentominoes", "search", (2112, 264)),
        slow("3x4x5", "pentominoes", "search", (31520, 3940)),
        slow("rhombus 6", "hexiamonds", "clingo", (624, 156)),
    ],
)
def test_published_counts(board, pieces, method, counts):
    counted = glue.Packing(board=board, pieces=pieces).count(method=method)
    assert (counted.count, counted.up_to_symmetry) == counts


@pytest.mark.parametrize(
    ("pieces", "turn", "counts"),
    [
        ({"A": LEFT}, "rotate", (6, 1)),
        ({"A": LEFT}, "flip", (12, 1)),
        ({"A": LEFT, "B": RIGHT}, "rotate", (12, 1)),
    ],
)
def test_a_screw_has_one_hand(pieces, turn, counts):
    puzzle = glue.Packing(board="2x2x2", pieces=pieces, copies=2, turn=turn, spare="pieces")
    for method in ("clingo", "search"):
        counted = puzzle.count(method=method)
        assert (counted.count, counted.up_to_symmetry) == counts


def test_one_row_of_labels_and_a_ragged_list_of_layers():
    row = glue.Packing(board="1x3", pieces={"D": "##"}, labels="jan feb mar", leave="mar")
    assert row.solve().solutions[0].grid == [["D", "D", None]]
    solid = glue.Packing(shape="cube", board=[["###", "#.."], ["#"]], pieces=["L"])
    assert solid.size == (2, 2, 3)


def test_the_calendar_on_clingo():
    assert glue.example("calendar").count(method="clingo").count == 216


@pytest.mark.parametrize("method", ["clingo", "search"])
def test_a_tally_counts_each_choice_of_open_cells(method):
    keys = {"board": "3x4", "labels": "a b c d/e f g h/i j k l", "copies": {"D": 3}}
    keys["pieces"] = {"D": "##", "L": "##/#."}
    puzzle = glue.Packing(leave=[["a", "b", "f"], "l", ["d", "g"]], **keys)
    tally = puzzle.tally(method=method)
    assert len(tally.counts) == 6
    for each in tally.counts:
        assert each["count"] == glue.Packing(leave=each["leave"], **keys).count().count
    assert 0 < tally.count == puzzle.count(method=method).count
    assert puzzle.check(puzzle.solve(method=method)).valid


@pytest.mark.slow
def test_every_date_has_a_packing():
    counts = {tuple(x["leave"]): x["count"] for x in glue.example("calendar-year").tally().counts}
    assert len(counts) == 372
    assert min(counts.values()) > 0
    assert counts["jan", "25"] == 216


def test_the_fullest_packing_is_proved():
    result = glue.Packing(board="5x5", pieces={"D": "##"}, copies=20, spare="both").solve()
    assert (result.cost, result.optimal) == ([1], True)


def test_the_fullest_packing_comes_before_an_objective_of_your_own():
    puzzle = glue.Packing(board="1x3", pieces={"D": "##"}, spare="both")
    result = puzzle.solve(constraints="#minimize { K : cover(1,K,_) }.")
    assert (result.cost, result.solutions[0].grid) == ([1, 3], [["D", "D", None]])


def test_a_choice_among_the_built_in_pieces():
    def areas(names):
        return [area(each) for each in glue.Packing(board="3x5", pieces=names).pieces.values()]

    assert glue.Packing(board="3x5", pieces=["L", "y", "T"]).count().count == 4
    assert areas(["I", "O", "T"]) == [4, 4, 4]
    assert areas(["L4", "L", "X"]) == [4, 5, 5]


def test_plain_clingo_has_the_built_in_sets():
    facts = f'#include "{ENCODINGS}/packing/sets.lp". pieces(tetrominoes). spare(pieces).'
    assert len(plain_answers("packing/packing.lp", f"{facts} board(2,1,2).")) == 1


def test_solve_says_that_the_areas_differ():
    result = glue.Packing(board="8x8", pieces="pentominoes").solve()
    assert result.status == "unsolvable"
    assert result.notes == ["the pieces have an area of 60, but the board of 64"]


MUTILATED = "/".join([".#######", *["########"] * 6, "#######."])


@pytest.mark.parametrize(
    ("keys", "words", "marked"),
    [
        ({"board": MUTILATED, "pieces": {"D": "##"}, "copies": 31}, "chessboard.*least 31", 30),
        ({"board": "10x10", "pieces": ["T4"], "copies": 25}, "chessboard.*an odd number", 50),
        ({"board": "10x10", "pieces": ["L4"], "copies": 25}, "every other.*an odd number", 50),
        ({"board": "10x10", "pieces": ["I4"], "copies": 25}, "diagonals.*at least 25", 24),
        ({"shape": "triangle", "board": "triangle 4", "pieces": {"D": "^v"}, "copies": 8}, "8", 10),
    ],
)
def test_explain_finds_a_colouring(keys, words, marked):
    [reason] = glue.Packing(**keys).explain().reasons
    assert reason.rule == "colouring"
    assert re.search(words, reason.message)
    assert len(reason.cells) == marked


def test_explain_tries_flipping():
    puzzle = glue.Packing(board="##./.##", pieces={"S": ".##/##."}, turn="none")
    assert puzzle.explain().reasons[-1].rule == "allow_flip"


def test_pictures_have_polygons_layers_and_labels():
    def drawn(name, tag):
        puzzle = glue.example(name)
        picture = ElementTree.fromstring(puzzle.picture(puzzle.solve().solutions[0]))
        return [each.text for each in picture.findall(f"{{*}}{tag}")]

    assert len(drawn("hexiamonds", "polygon")) == 72
    assert {"1", "2", "3"} < set(drawn("soma", "text"))
    assert set(drawn("calendar", "text")) == {"jan", "25", *"LNOPUVYZ"}


@pytest.mark.parametrize(
    "board",
    ["2×2×2", [2, 2, 2], "##/##//##/##", "##\n##\n \n\n##\n##\n\n", [["##", "##"], ["##", "##"]]],
)
def test_solids_as_typed(board):
    keys = {"pieces": ["O4"], "copies": 2}
    assert glue.Packing(shape="cube", board=board, **keys) == glue.Packing(board="2x2x2", **keys)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("shape: cube\npieces: soma\nboard: |\n  ##\n\n\n  ##\n  #o", ":9: 'o' is not a cell"),
        ("pieces: [L]\nboard: [['#', '#'], ['#']]", ":3: row 2 has 1 cell"),
        ("board: 11x11x11\npieces: soma", ":2: more than 1,000 cells"),
        ("shape: square\nboard: 3x3x3\npieces: [L]", ":3: 3x3x3 is a solid"),
        ("shape: cub\nboard: 3x3x3\npieces: soma", ":2: .*did you mean 'cube'"),
        ("shape: hexagon\nboard: 3x3\npieces: soma", ":4: .*made of cubes"),
        ("board: 3x3\npieces: [L, Q]", ":3: there is no built-in piece 'Q'"),
        ("board: 3x3\npieces: [L, L]", ":3: L is listed twice"),
        ("board: ^^\npieces: hexiamonds", ":2: the \\^ in column 2 is out of step"),
        ("board: 1x2\npieces: [L]\nlabels: a b\nleave: [c]", ":5: no cell has the label c"),
        ("board: 1x3\npieces: [L]\nlabels: a a b\nleave: a", ":5: several cells"),
        ("board: '#.#'\npieces: [L]\nlabels: a b c", ":4: the label b is not on a cell"),
    ],
)
def test_bad_input_says_where(text, error):
    with pytest.raises(glue.InputError, match=error):
        glue.loads(f"kind: packing\n{text}")
