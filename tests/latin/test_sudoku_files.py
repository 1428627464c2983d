"""The files in which people have their sudokus."""

from itertools import chain, islice

import pytest

import pyclingo_glue as glue
from tests.latin.sudoku_oracle import SOLVED

ONE = ".23.56.8945.78.12.7.91.34.6.34.67.9156.89.23.8.12.45.7.45.78.1267.91.34.9.23.56.8"
TWO = ".23.56.894.67.91.378.12.45..34.67.915.78.12.489.23.56..45.78.126.89.23.591.34.67."
EMPTY_ROW = "." * 9 + ONE[9:]


def rows(line, hole=".", between=""):
    return [
        between.join(hole if c == "." else c for c in line[at : at + 9]) for at in range(0, 81, 9)
    ]


def block(line, hole=".", between=""):
    return "\n".join(rows(line, hole, between)) + "\n"


def ruled(line, ruling, hole="."):
    barred = [f"{row[:3]}|{row[3:6]}|{row[6:]}" for row in rows(line, hole)]
    return "\n".join([*barred[:3], ruling, *barred[3:6], ruling, *barred[6:]]) + "\n"


def zeros(line):
    return line.replace(".", "0")


def line_of(grid):
    return "".join(chain(*grid))


def written(folder, name, text):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("lines.txt", f"{ONE}\n{TWO}\n", [ONE, TWO]),
        ("lines.sdm", f"{zeros(ONE)}\r\n\r\n{TWO.replace('.', 'x')}", [ONE, TWO]),
        ("wide.txt", f"{ONE}\n{TWO}\n".encode("utf-16"), [ONE, TWO]),
        ("rated.txt", f"# hard\n{ONE}  ED=11.9/1.2\n7 {TWO.replace('.', '*')} # 2", [ONE, TWO]),
        ("grids.txt", f"Grid 01\n{block(ONE, '0')}Grid 02\n{block(TWO, '0')}", [ONE, TWO]),
        ("between.txt", f"========\n{block(ONE, '0', ' ')}---------\n{block(TWO)}", [ONE, TWO]),
        ("dashes.txt", block(EMPTY_ROW, "-"), [EMPTY_ROW]),
        ("headed.csv", "0,1,2,3,4,5,6,7,8\n" + block(ONE, "0", ","), [ONE]),
        ("spaced.csv", block(ONE, "", ",") + ",,,,,,,,\n" + block(TWO, "", ","), [ONE, TWO]),
        ("named.csv", f"Puzzle #1,{ONE.replace('.', '?')}\n#2,{TWO}\n", [ONE, TWO]),
        ("one.sdk", f"#LEasy\n{block(ONE)}", [ONE]),
        ("game.sdk", f"[Puzzle]\n{block(ONE)}[State]\n{block(SOLVED)}", [ONE]),
        ("one.ss", ruled(ONE, "-----------", "X"), [ONE]),
        ("bars.ss", ruled(ONE, "---|---|---"), [ONE]),
        (
            "table.csv",
            f"quizzes,solutions\n{zeros(ONE)},{SOLVED}\n{zeros(TWO)},{SOLVED}",
            [ONE, TWO],
        ),
        ("more.csv", f'id;solution;puzzle;rating\n1;"{SOLVED}";"{ONE}";2,5\n', [ONE]),
        ("sheet.csv", block(EMPTY_ROW, "", ","), [EMPTY_ROW]),
        ("dashes.yaml", f'kind: latin\nboxes: 3x3\ngrid: "{ONE.replace(".", "-")}"', [ONE]),
        (
            "mixed.yaml",
            f'kind: sudoku\ngrid: "{ONE.replace(".", "x", 5).replace(".", "0", 1)}"',
            [ONE],
        ),
    ],
)
def test_a_file_gives_its_sudokus(tmp_path, name, text, lines):
    puzzles = glue.load_all(written(tmp_path, name, text))
    assert [line_of(puzzle.grid) for puzzle in puzzles] == lines
    for puzzle in puzzles:
        assert glue.loads(puzzle.to_yaml()) == puzzle
        assert SOLVED in [line_of(each.grid) for each in puzzle.solutions()]
        assert puzzle.count().count == (4 if lines == [EMPTY_ROW] else 1)


@pytest.mark.parametrize("ruling", ["---+---+---", "-----------"])
def test_dashes_are_holes_and_rulings_in_one_grid(ruling):
    assert line_of(glue.Sudoku(grid=ruled(EMPTY_ROW, ruling, "-")).grid) == EMPTY_ROW


def test_x_stays_a_symbol_among_letters():
    puzzle = glue.Latin(boxes="2x2", grid=["w x y z", "- - - -", "* * * *", ". . . ."])
    assert puzzle.grid[:2] == (tuple("wxyz"), tuple("...."))


def test_titles_and_places_name_the_sudokus(tmp_path):
    path = written(tmp_path, "book.txt", f"Monday, easy\n{block(ONE)}{TWO}\n")
    assert [puzzle.name for puzzle in glue.load_all(path)] == ["Monday, easy", "book#2"]
    assert line_of(glue.load(path, only=2).grid) == TWO
    assert "no instance 3, only 1 to 2" in str(glue.load_each(path, only=3)[0])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"{ONE[:-1]}\n", 1, "80 cells"),
        (f"{zeros(ONE)[1:]},{SOLVED}\n", 1, "dropped the zeros"),
        (ONE.replace(".", " ") + "\n", 1, "blanks are no cells"),
        (ONE[:54].replace(".", " ") + "\n", 1, "blanks are no cells"),  # 36 clues, as order 6 has
        ("2.30561E+79,1.23457E+80\n", 1, "rounded"),
        (f"{ONE[:40]}q{ONE[41:]}\n", 1, "'q' is no cell"),
        (f'{ONE},"{int(SOLVED):,}"\n', 1, "no solution of plain digits"),
        (f"{ONE},{TWO}\n", 1, "one sudoku on a line"),
        (block(ONE).replace("45.78.12.", "45.78.12"), 2, "8 cells"),
        (block(ONE).replace(".23.56.89", ".23.56.8o"), 1, "'o' is no cell"),
        (block(ONE)[10:] + "\n", 1, "only 8 of its 9 rows"),
    ],
)
def test_a_broken_sudoku_is_named_and_the_next_is_read(tmp_path, text, line, cause):
    error, good = glue.load_each(written(tmp_path, "some.txt", text + block(TWO)))
    assert (error.line, cause in error.cause) == (line, True)
    assert line_of(good.grid) == TWO


@pytest.mark.parametrize("name", ["six.txt", "six.sdk"])
def test_a_small_grid_is_told_how_sudokus_are_laid_out(tmp_path, name):
    with pytest.raises(glue.InputError, match="on one line, or on nine"):
        glue.load(written(tmp_path, name, "1..4..\n" * 6))


def test_a_text_file_of_levels_stays_sokoban(tmp_path):
    path = written(tmp_path, "levels.txt", "; 123456789\n123456789\n#####\n#@$.#\n#####\n")
    assert glue.load(path).kind == "sokoban"


def test_a_stream_passes_the_limit_on_instances(tmp_path):
    path = written(tmp_path, "many.sdm", f"{ONE}\n" * 100_001 + TWO)
    assert line_of(glue.load(path, only=100_002).grid) == TWO
    assert [each.name for each in islice(glue.load_lazily(path), 2)] == ["many#1", "many#2"]


def test_a_wrong_stated_solution_is_refused_with_its_line(cli, tmp_path):
    wrong = "2" + SOLVED[1:]
    text = "puzzle,solution\n" + f"{ONE},{SOLVED}\n" * 9 + f"{TWO},{wrong}\n"
    path = written(tmp_path, "table.csv", text)
    counted = cli("count", path, "--method", "search")
    assert counted.returncode == 2
    assert "table.csv:11: the stated solution is wrong: " in counted.stderr
    assert counted.stdout.endswith("9 solved, 1 invalid\n")
    assert [puzzle.check(path).valid for puzzle in glue.load_all(path)[-2:]] == [True, False]


def test_a_broken_line_keeps_its_place_and_spoils_no_other(cli, tmp_path):
    path = written(tmp_path, "in.sdm", f"{ONE}\n{TWO[1:]}\n{TWO}\n")
    saved = tmp_path / "out.sdm"
    for _ in range(2):
        assert cli("solve", path, "--save", saved).returncode == 2
        first, comment, last = saved.read_text().splitlines()
        assert (first, last) == (SOLVED, SOLVED)
        assert comment.startswith("# here are 80 cells")
    one, _, two = glue.load_each(path)
    assert [one.check(saved).valid, two.check(saved).valid] == [True, True]

    answers = written(tmp_path, "answers.sdm", f"{SOLVED[1:]}\n{SOLVED}\n{SOLVED}\n")
    assert two.check(answers).valid
    with pytest.raises(glue.InputError, match=r"answers\.sdm:1"):
        one.check(answers)


def test_solutions_are_saved_as_lines_and_check_reads_them(cli, tmp_path):
    clash = "11" + "." * 79
    path = written(tmp_path, "in.txt", f"{ONE}\n{clash}\n{TWO}\n")
    saved = written(tmp_path, "out.sdm", "")
    for _ in range(2):
        assert cli("solve", path, "--save", saved).returncode == 1
        assert saved.read_text() == f"{SOLVED}\n{clash}\n{SOLVED}\n"
    assert [puzzle.check(saved).valid for puzzle in glue.load_all(path)] == [True, None, True]
    counted = cli("count", "-", "--format", "sudoku", "--json", input=saved.read_text())
    assert counted.stdout.count('"count": 1') == 2
