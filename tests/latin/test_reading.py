"""Grids as people type them, and the field's file formats."""

import pytest

import pyclingo_glue as glue

CLEAN = glue.Latin(grid=["1 . . 4", ". . 1 .", ". 1 . .", "4 . . 1"])


def load(keys):
    return glue.loads(f"kind: latin\n{keys}")


def block(*rows):
    return "grid: |\n" + "".join(f"  {row}\n" for row in rows)


@pytest.mark.parametrize(
    "keys",
    [
        block("1..4", "..1.", ".1..", "4..1"),
        block("1 _ _ 4", "", "_ _ 1 _  ", "_ 1 _ _", "4 _ _ 1"),
        block("1004", "0010", "0100", "4001"),
        block("1 0 . 4", "0 0 1 .", ". 1 . .", "4 . . 1"),
        block("1. .4", ".. 1.", ".1 ..", "4. .1"),
        block("1 .|. 4", ". .|1 .", "---+---", ". 1|. .", "4 .|. 1"),
        block(".-----.", "|1.|.4|", "|..|1.|", ":--+--:", "|.1|..|", "|4.|.1|", "'-----'"),
        block("┌──┬──┐", "│1·│·4│", "│··│1·│", "├──┼──┤", "│·1│··│", "│4·│·1│", "└──┴──┘"),
        block("1,.,.,4", "., ., 1, .", ".;1;.;.", "4\t.\t.\t1"),
        block("1,,,4", ",,1,", ",1,,", "4,,,1"),
        block("  A B C D", "1 1 . . 4", "2 . . 1 .", "3 . 1 . .", "4 4 . . 1"),
        block("  | 1 2 3 4", "--+--------", "1 | 1..4", "2 | ..1.", "3 | .1..", "4 | 4..1"),
        block(",a,b,c,d", "1,1,,,4", "2,,,1,", "3,,1,,", "4,4,,,1"),
        "order: 4\n" + block(". 1 2 3 4", "1 1 . . 4", "2 . . 1 .", "3 . 1 . .", "4 4 . . 1"),
        "grid: 1..4..1..1..4..1",
        "grid: 1004001001004001",
        "grid: [1..4, ..1., .1.., 4..1]",
        "grid: [[1, ., ., 4], [_, _, 1, _], [0, 1, 0, 0], [4, '', '', 1]]",
    ],
)
def test_ways_to_type_a_grid(keys):
    assert load(keys).grid == CLEAN.grid


def test_a_sudoku_line_without_a_nine():
    line = "000000010400000000020000000000050407008000300001000000300400200050100000000806000"
    puzzle = load(f"boxes: 3 X 3\ngrid: {line}")
    assert (puzzle.pool, len(list(puzzle.clues()))) == (tuple("123456789"), 16)


@pytest.mark.parametrize(
    ("keys", "pool"),
    [
        ("order: 3", "1 2 3"),
        (block("2 . .", ". . .", ". . ."), "1 2 3"),
        (block("0 . .", ". . .", ". . ."), "0 1 2"),
        (block("0 1", "1 0"), "0 1"),
        (block("0 0", "1 0"), "1 2"),
        (block("10 9", ". ."), "9 10"),
        (block("no on null", ". . .", ". . ."), "no null on"),
        (block("007 7", ". ."), "7 007"),
        (block("é .", ". ж"), "é ж"),
        (block("Q .", ". ."), " ".join("ABCDEFGHIJKLMNOPQRSTUVWXYZ")),
        ("order: 2\nsymbols: 0-2A-C", "0 1 2 A B C"),
        ("order: 2\nsymbols: 9 - 11", "9 10 11"),
        ("order: 2\nsymbols: red, green", "red green"),
        ("order: 2\nsymbols: [x, a-c]", "x a b c"),
        ("order: 2\nsymbols: ba", "b a"),
        ("order: 2\nsymbols: “a-c”", "a b c"),
        ("order: 4\n" + block(". 1 2 3", "1 . . .", "2 . . .", "3 . . ."), "1 2 3 4"),
        ("order: 3\nsymbols: + - *", "+ - *"),
        ("symbols: a-c\n" + block("A .", ". a"), "a b c"),
    ],
)
def test_which_symbols_are_meant(keys, pool):
    puzzle = load(keys)
    assert " ".join(puzzle.pool) == pool
    assert glue.loads(puzzle.to_yaml()) == puzzle


TEN = ". . . . . . . . . ."


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        (block("1 2 3", "--", "2 .", ". . ."), 5, "row 2 has 2 cells, not 3"),
        (block("1 2 3", ". . ."), 2, "not square"),
        (block(*[TEN] * 9, "10 . . . . . . . ."), 12, "row 10 has 9 cells"),
        (block("1 . .", ". 7 .", ". . ."), 4, "'7' in row 2, column 2"),
        (block("a b .", "? . .", ". . ."), 4, "'?' in row 2, column 1 is no hole"),
        (block("a b .", "b a .", ". . A"), 5, "another case"),
        (block("a b c", "b c a", "c a d"), 5, "'d' in row 3, column 3 is the rarest of 4"),
        ("symbols: ab\n" + block("a .", ". c"), 5, "not among the symbols"),
        ("grid: 1..4..1..1..4..", 2, "15 characters"),
        (block("1 x x", "x 2 x", "x x x"), 3, "'x' in row 1, column 2 is no hole"),
        (block(". 1 2 3", "1 . . .", "2 . . .", "3 . . ."), 3, "`order: 3` if they are headings"),
        ("order: 3\nwords: [{row: 1, from: [cat]}]", 3, "add `symbols: a-z`"),
        ("name: x", 1, "give a `grid`"),
        ("order: 257", 2, "256"),
        ("order: 3\n" + block("1 2", "2 1"), 2, "the order is 3"),
        ("order: 3\nsymbols: ab", 3, "needs 3 symbols"),
        ("order: 3\nsymbols: aba", 3, "listed twice"),
        ('order: 2\nsymbols: "\\x02-\\x10"', 3, "marks a hole"),
        ("order: 4\nboxes: 3x3", 3, "must have 4 cells"),
        ("order: 4\nrules: [diagnal]", 3, "did you mean 'diagonal'"),
        ("order: 2\nwords:\n- {row: 1, from: 12}\n- {row: 3, from: 12}", 5, "no row 3"),
        ("order: 2\nwords:\n- {row: 1}", 4, "give the words"),
        ("order: 2\nwords:\n- row: 1\n  file: absent.txt", 5, "cannot read"),
        ("order: 2\nmates:\n- |\n  1 2\n  2\n", 6, "row 2 has 1 cell"),
        ("order: 3\nmates:\n- [1 2, 2 1]", 4, "has order 2"),
        ("order: 2\northogonal: 1\nmates: [[1 2, 2 1]]", 3, "its mates are 2"),
    ],
)
def test_faults_are_located(keys, line, cause):
    with pytest.raises(glue.InputError) as error:
        load(keys)
    assert cause in error.value.cause
    assert error.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        "N=3;\nstart=[|\n1, 0, 0|\n0, 0, 0|\n0, 3, 0|];",
        "% n = 9 [\r\nstart = array2d(1..n, 1..n, [1,_,_, 0,0,0, /* 2 */ 0,3,0]);\r\nn = 3;",
    ],
)
def test_minizinc_data(text):
    assert glue.loads(text, "dzn").grid == (("1", ".", "."), (".", ".", "."), (".", "3", "."))


def test_lsencode_counts_symbols_from_zero():
    puzzle = glue.loads("order 2\n  0 -1\n -1 -1\n", "pls")
    assert [one.grid for one in puzzle.solutions()] == [[["0", "1"], ["1", "0"]]]


@pytest.mark.parametrize(
    ("format", "text", "line", "cause"),
    [
        ("dzn", "start=[|1|];", 1, "expected `N = 3;`"),
        ("dzn", "N=2;\nstart=[|\n1, 0|\n0, 3|];", 4, "'3' is no entry"),
        ("dzn", "N=2;\nstart=[|\n1|\n0, 1|];", 3, "rows of 2"),
        ("pls", "order 2\n0\n1 0", 2, "not 3"),
        ("dzn", "N=2;\nstart=[|1|0, 1, 0|];", 2, "rows of 2"),
        ("dzn", "N=2;\nstart=[|\n1, 0|\n0,", 2, "cut short"),
        ("pls", "2\n0 1\n1 0", 1, "`order 30`"),
        ("pls", "order 999\n0", 1, "from 1 to 256"),
        ("pls", "order 2\n0 1 -1\n1 0", 2, "here are more"),
        ("pls", "order 2\n0 1\n1 2", 3, "0 to 1, or -1"),
    ],
)
def test_faults_in_other_formats_are_located(format, text, line, cause):
    with pytest.raises(glue.InputError) as error:
        glue.loads(text, format)
    assert cause in error.value.cause
    assert error.value.line == line


def test_symbols_stay_text():
    symbols = ['").', "<&>", "a\\b"]
    puzzle = glue.Latin(order=3, symbols=symbols)
    [solution] = puzzle.solve().solutions
    assert sorted(solution.grid[0]) == sorted(symbols)
    assert puzzle.check(solution).valid
    assert "&lt;&amp;&gt;" in puzzle.picture(solution)


def test_any_blank_between_commas_is_a_hole():
    assert glue.Latin(grid="1,\x0b\n,").grid == (("1", "."), (".", "."))


def test_a_spreadsheets_empty_row_is_a_row():
    grid = load(block("1\t\t", "\t\t", "\t\t2")).grid
    assert grid == (("1", ".", "."), (".", ".", "."), (".", ".", "2"))


def test_rules_may_stand_on_one_line():
    assert load("order: 5\nrules: diagonal, Reduced").rules == ("diagonal", "reduced")


def test_minizinc_rows_and_columns_may_have_indices():
    indexed = "N=2;\nstart=[| 1: 2: | 1: 1,0 | 2: 0,0 |];"
    assert glue.loads(indexed, "dzn").grid == (("1", "."), (".", "."))
    with pytest.raises(glue.InputError, match="the indices must count up"):
        glue.loads(indexed.replace("2: 0", "3: 0"), "dzn")
