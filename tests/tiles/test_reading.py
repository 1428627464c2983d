"""Instances as people type them, and what is said about bad ones."""

import pytest

import pyclingo_glue as glue

CLEAN = """\
kind: tiles
board: 1x2
match: {halves: [head, tail]}
tiles:
  - [cat head, dog tail, cat tail, fox head]
  - [dog head, cat head, fox head, fox head]
"""
FIRST = "[cat head, dog tail, cat tail, fox head]"


def numbers(puzzle):
    return [str(fact) for fact in puzzle.program().facts if fact.meta.name != "label"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1x2", "1 × 2"),
        ("1x2", "1X2"),
        ("1x2", "[1, 2]"),
        ("\n", "\r\n"),
        ("board", "Board"),
        ("[head, tail]", "[HEAD, Tail]"),
        (FIRST, "cat head, dog tail, cat tail, fox head"),
        (FIRST, "cat/head dog/tail cat/tail fox/head"),
        (FIRST, '[Cat  Head, tail dog, "cat, tail", FOX/head]'),
        (FIRST, "{left: fox head, Top: cat head, bottom: cat tail, right: dog tail}"),
    ],
)
def test_spellings_give_the_same_facts(old, new):
    assert numbers(glue.loads(CLEAN.replace(old, new))) == numbers(glue.loads(CLEAN))


def test_anticlockwise_lists_keep_their_first_label():
    puzzle = glue.Tiles(board="1x1", match="equal", direction="anticlockwise", tiles=["a b c d"])
    assert puzzle.faces == [[("a", "d", "c", "b")]]


def test_case_matters_where_the_rule_says_so():
    puzzle = glue.Tiles(board="1x2", match={"pairs": [["A", "a"]]}, tiles=["A A A A"] * 2)
    assert puzzle.count().count == 0
    assert "case matters" in puzzle.describe()


def test_a_paired_label_that_no_tile_has_is_noted():
    tiles = ["sun sun sun sun", "moon moon moon moon"]
    puzzle = glue.Tiles(board="1x2", match={"pairs": [["sun", "mon"]]}, tiles=tiles)
    notes = ["pairs: no tile has 'mon'; did you mean 'moon'?"]
    assert puzzle.solve().notes == puzzle.count().notes == notes


def test_a_half_at_both_ends_is_read_like_the_other_labels():
    tiles = ["B/T R/T R/T R/T", "B/B G/T G/T G/T"]
    assert glue.Tiles(board="1x2", match={"halves": ["T", "B"]}, tiles=tiles).count().count == 2


def test_names_serve_in_pins_and_in_the_answer():
    tiles = {"no": "a a a a", "007": "a a a b"}
    puzzle = glue.Tiles(board="1x2", match="equal", tiles=tiles, pins=[{"tile": "007", "cell": 1}])
    solution = puzzle.solve().solutions[0]
    assert [(cell.tile, cell.name) for cell in solution.cells] == [(2, "007"), (1, "no")]
    assert glue.loads(puzzle.to_yaml()).tiles == puzzle.tiles


@pytest.mark.parametrize(
    ("shape", "named", "drawn"),
    [
        ("hexagon", "hexagon 2", ".#.\n###\n###"),
        ("hexagon", "hexagon 2", ".#.\n#.#\n.#.\n#.#\n.#."),
        ("hexagon", "triangle 2", "##\n#."),
        ("triangle", "triangle 2", " ^\n^v^"),
        ("triangle", "hexagon 1", "^ v ^\nv ^ v"),
        ("square", "2x3", ["# # #", "# # #"]),
    ],
)
def test_drawings_are_the_boards_that_they_show(shape, named, drawn):
    sides = {"hexagon": 6, "square": 4, "triangle": 3}[shape]
    tiles = [["a"] * sides] * 6 + [["b"] + ["a"] * (sides - 1)]
    one, other = (
        glue.Tiles(shape=shape, board=board, match="equal", turn="flip", tiles=tiles).count()
        for board in (named, drawn)
    )
    assert one.claims() == other.claims()
    assert one.count > one.up_to_symmetry


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("1x2", "2x2", 4, "too few tiles: 2; write one for each of the board's 4 cells"),
        ("1x2", "99x99", 2, "more than 400 cells"),
        ("1x2", "hexagon 2", 2, "squares cannot fill a hexagon"),
        ("1x2", "3 by 3", 2, "is not a board"),
        ("1x2", "|\n  #\n  x", 4, "'x' is not a cell"),
        ("1x2", "^^\nshape: triangle", 2, "out of step"),
        ("1x2", "1x2\nshape: hexagn", 3, "did you mean 'hexagon'"),
        ("1x2", "1x2\nwrap: true\nrim: a", 4, "a torus has no rim"),
        ("1x2", "1x2\nmirror: [[a, b], [a, c]]", 3, "only one mirror image"),
        ("1x2", "1x2\npins: [{tile: 3, cell: 1}]", 3, "there is no tile '3'"),
        ("1x2", "1x2\npins: [{tile: 1, cell: 3}]", 3, "there is no cell 3"),
        ("1x2", "1x2\npins: [{tile: 1, cell: 1, turns: 90}]", 3, "turns from 0 to 3"),
        ("1x2", "1x2\npins:\n- {tile: 1, cell: 1}\n- {tile: 2, cell: 1}", 5, "cell 1 has two"),
        ("1x2", "1x2\nsides: [top, left]", 3, "list each of top, right, bottom, left once"),
        ("1x2", "'##'\nwrap: true", 2, "only a board of rows x columns can wrap"),
        ("{halves: [head, tail]}", "same", 3, "write equal"),
        ("1x2", "1x2\nrim: cat haed", 3, "no tile has 'cat haed'; did you mean 'cat head'"),
        ("halves", "halfs", 3, "did you mean 'halves'"),
        ("[head, tail]", "[top, bottom]", 3, "no label has 'top' or 'bottom'"),
        ("dog head, cat head", "dog head cat head", 6, "tile 2 has 3 labels"),
        (FIRST, "{top: a, right: b, botom: c, left: d}", 5, "did you mean 'bottom'"),
        (FIRST, "{front: a b c d}", 5, "'back' is missing"),
    ],
)
def test_errors_say_where_and_why(old, new, line, cause):
    with pytest.raises(glue.InputError) as raised:
        glue.loads(CLEAN.replace(old, new))
    assert cause in raised.value.cause
    assert raised.value.line == line


def test_a_torus_with_a_seam_is_refused():
    text = "kind: tiles\nboard: 1x1\nshape: hexagon\nwrap: true\nmatch: equal\ntiles: [a a a a a a]"
    with pytest.raises(glue.InputError, match=r":2: .*even number of columns"):
        glue.loads(text)


ETERNITY = "3 2\n0 1 2 0\n0 1 3 1\n0 0 2 1\n2 1 0 0\n3 2 0 1\n2 0 0 2\n"


def test_an_eternity_list_gives_columns_first():
    puzzle = glue.loads("# pieces\r\n" + ETERNITY.replace(" ", "\t"), "eternity")
    assert (puzzle.board, puzzle.rim, len(puzzle.tiles)) == ("2x3", "0", 6)
    assert puzzle.solve().status == "solved"
    assert glue.loads("0 1 1 0\n" * 4, "eternity").count().count == 1


@pytest.mark.parametrize(
    ("old", "new", "line"), [("0 0 2 1", "0 0 2", 4), ("3 2 0", "3 x 0", 6), ("3 2\n", "3 3\n", 1)]
)
def test_a_bad_eternity_list_says_where(old, new, line):
    with pytest.raises(glue.InputError) as raised:
        glue.loads(ETERNITY.replace(old, new), "eternity")
    assert raised.value.line == line


NSWE = "3\n0 2 0 1\n0 6 1 2\n0 3 2 0\n2 4 0 5\n6 5 5 6\n3 4 6 0\n4 0 0 3\n5 0 3 1\n4 0 1 0\n"


def test_an_eternity_list_in_another_order_must_name_it():
    with pytest.raises(glue.InputError, match=r":2: .*not clockwise.*`top bottom left right`"):
        glue.loads(NSWE, "eternity")
    assert glue.loads(f"top bottom left right\n{NSWE}", "eternity").count().count == 8
