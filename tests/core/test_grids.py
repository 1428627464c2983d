import pytest

from pyclingo_glue import InputError
from pyclingo_glue.core.boards import board_text, read_board
from pyclingo_glue.core.grids import read_grid
from pyclingo_glue.core.text import write_grid

LAYOUTS = {
    "spaces": "a . b\n. c .\n",
    "packed": "a.b\n.c.",
    "commas": "a,,b\n,c,",
    "semicolons": "a;;b\n;c;",
    "tabs": "a\t\tb\n\tc\t.",
    "quotes": '"a","","b"\n"","c",""',
    "slashes": "a.b/.c.",
    "table": "+---+---+---+\n| a |   | b |\n+---+---+---+\n|   | c |   |\n+---+---+---+",
    "rows": ["a . b", ". c ."],
    "lists": [["a", None, "b"], [".", "c", ""]],
}


def cells(typed, **how):
    return [*read_grid(typed, **how).values()]


@pytest.mark.parametrize("marks", [False, True])
@pytest.mark.parametrize("typed", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_gives_the_same_rectangle(typed, marks):
    assert cells(typed, marks=marks) == [["a", ".", "b"], [".", "c", "."]]


@pytest.mark.parametrize("typed", LAYOUTS.values(), ids=LAYOUTS)
def test_a_board_is_read_in_the_same_layouts(typed):
    assert read_board(board_text(typed), 9, "abc") == {(1, 1): "a", (1, 3): "b", (2, 2): "c"}


def test_cells_may_be_long():
    assert cells("10 20\n30 40\n50 60\n70 80")[3] == ["70", "80"]
    assert cells("red .\n_ 3/") == [["red", "."], [".", "3/"]]


def test_one_line_is_one_row_unless_the_shape_is_known():
    assert cells("1 2 2 1") == [["1", "2", "2", "1"]]
    assert cells("1 2 2 1", square=True) == [["1", "2"], ["2", "1"]]
    assert cells("XO--XO", width=3, marks=True) == [["X", "O", "."], [".", "X", "O"]]


def test_rows_keep_their_place_among_headings_and_rulings():
    rows = read_grid("  a b c d\n---------\n1 . . 5 .\n2 . . . .\n3 1 . . 22")
    assert rows == {2: [*"..5."], 3: [*"...."], 4: ["1", ".", ".", "22"]}


def test_dashes_are_holes_among_marks():
    assert cells("  a b c d\n1 - - - -\n2 - X O -", marks=True) == [[*"...."], [*".XO."]]


def test_a_short_row_is_named():
    with pytest.raises(InputError, match="row 2 has 2 cells, not 3") as error:
        read_grid("1 2 3\n\n4 5\n6 7 8")
    assert error.value.place == (2,)


@pytest.mark.parametrize("boxes", [None, (1, 2)])
def test_what_is_written_reads_back(boxes):
    rows = [["1", "10", ".", "x"], [".", ".", "2", "3"]]
    assert cells(write_grid(rows, boxes)) == rows
