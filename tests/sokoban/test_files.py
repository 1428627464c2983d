"""Levels and moves as people save and type them."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from pyclingo_glue.kinds.sokoban.notation import expand

HERE = Path(__file__).parent
CLEAN = " #####\n##   #\n#@$ .#\n######\n"


@pytest.mark.parametrize(
    "written",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN.rstrip(),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace(" ", "-"),
        CLEAN.replace(" ", "_"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("@$", "pb"),
        "".join(f"    {row}\n" for row in CLEAN.splitlines()),
        "-5#|2#3-#|#@$-.#|2(3#)\n",
        "-5#|2#3-#|\n#@$-.#|6#|\n",
        f"; a comment\n:: another\n# and one more #\n\n########\n\n{CLEAN}Author: someone\n",
        CLEAN.replace("#\n", "# ; note\n", 1),
        f"{CLEAN}Comment:\n###\n#@#\n###\nComment-End:\n",
        f"Level #1\n{CLEAN}",
        f"#1\n{CLEAN}",
        f"-------\n{CLEAN}-------\n",
    ],
)
@pytest.mark.parametrize("extension", ["xsb", "SOK", "txt"])
def test_spellings_of_a_level_are_the_same_level(written, extension, write):
    assert glue.load(write(f"level.{extension}", written)).level == CLEAN


def test_yaml_takes_a_pasted_level_or_rows():
    pasted = "kind: sokoban\nlevel: |\n" + "".join(f"  {row}\n" for row in CLEAN.splitlines())
    assert glue.loads(pasted).level == glue.Sokoban(level=CLEAN.splitlines()).level == CLEAN


@pytest.mark.parametrize(
    ("template", "names"),
    [
        ("; Ann\n\n{0}\n; Bob\n{0}", ["Ann", "Bob"]),
        ("Title: Set\n\n{0}Title: Ann\nAuthor: x\n\n{0}Title: Bob\n", ["Ann", "Bob"]),
        ("Title: Ann\n{0}\nTitle: Bob\n{0}", ["Ann", "Bob"]),
        ("; 1\n{0}\n; 2\n'Bob'\n\n{0}", ["set#1", "Bob"]),
        ("Twin\n{0}\nTwin\n{0}", ["set#1", "set#2"]),
        ("{0}Solution\nRR\n\n{0}", ["set#1", "set#2"]),
        ("Level 1: Ann\n{0}\nbob\n{0}", ["Level 1: Ann", "bob"]),
    ],
)
def test_titles_become_names(template, names, write):
    path = write("set.sok", template.format(CLEAN))
    assert [level.name for level in glue.load_all(path)] == names


def test_slc(write):
    rows = "\n".join(f"<L>{row}</L>" for row in CLEAN.splitlines())
    text = (
        '<?xml version="1.0" encoding="ISO-8859-1"?>\n<SokobanLevels><LevelCollection>\n'
        f'<Level Id="Été &amp; co">\n{rows}</Level>\n'
        f'<Level Id="2">\n{rows.replace("@", " ")}</Level></LevelCollection></SokobanLevels>'
    )
    good, bad = glue.load_each(write("set.slc", text.encode("latin-1")))
    assert (good.name, good.level) == ("Été & co", CLEAN)
    assert (bad.line, bad.cause[:18]) == (8, "there is no player")
    with pytest.raises(glue.InputError, match=r"set.slc:2: this is not valid XML"):
        glue.load(write("set.slc", "<a>\n</b>"))


@pytest.mark.parametrize(
    ("broken", "line", "cause"),
    [
        ("#####\n#@$.#\n#@  #\n#####", 3, "a second player stands in column 2"),
        ("#####\n# $.#\n#####", 1, "there is no player"),
        ("#####\n#@$ #\n#####", 1, "as many boxes as goals, and this has 1 and 0"),
        ("#####\n#@$.#\n## ##", 3, "open at row 3, column 3"),
        ("#####\n#@$.#\n# x #\n#####", 3, "'x' is no part of a level"),
        ("#####\n#@$.#x\n#####", 2, "'x' is no part of a level"),
        ("#####\nx#@$.\n#####", 2, "'x' is no part of a level"),
        ("########\n#@$ oops.#\n########", 2, "'o' is no part of a level"),
        ("#####\n#@$.#\n#\t#\n#####", 3, "a tab"),
        ("5#|#@$.#|2(3#", 1, "never closed"),
        ("999999999#|#@$.#", 1, "longer than"),
        ("#" * 101 + "\n#@#\n###", 1, "at most 100 columns"),
        ("###\n#@#\n" + "# #\n" * 100 + "###", 101, "at most 100 rows"),
    ],
)
def test_a_broken_level_is_reported_and_its_neighbours_are_read(broken, line, cause, write):
    first, error, last = glue.load_each(write("set.xsb", f"{CLEAN}\n{broken}\n\n{CLEAN}"))
    assert first.level == last.level == CLEAN
    assert error.line == 5 + line
    assert cause in error.cause


@pytest.mark.parametrize("method", ["search", "planner"])
def test_edge_cases(method):
    outcomes = {}
    for level in glue.load_each(HERE / "edge_cases.xsb"):
        if isinstance(level, glue.InputError):
            outcomes["invalid"] = level.line
            continue
        result = level.solve(method=method, optimal=True)
        assert all(level.check(solution).valid for solution in result.solutions)
        outcomes[level.name] = result.solutions[0].pushes if result.solutions else result.status
    assert outcomes == {
        "player on goal": 1,
        "invalid": 11,
        "starts solved": 0,
        "no boxes": 0,
        "frozen on goals is not dead": 2,
        "boxes on goals outside": 1,
        "dash floor": 1,
        "sealed box off goal": "unsolvable",
    }


def test_a_broken_level_leaves_the_others_to_be_solved_and_saved(cli, tmp_path):
    saved = tmp_path / "saved.sok"
    ended = cli("solve", HERE / "edge_cases.xsb", "-t", 2, "--save", saved)
    assert ended.returncode == 2
    assert "edge_cases.xsb:11: " in ended.stderr
    assert "6 solved, 1 invalid, 1 unsolvable" in ended.stdout
    assert [level.check(saved).valid for level in glue.load_all(saved)] == [True] * 6 + [None]


def test_an_illegal_played_move_says_where():
    with pytest.raises(glue.InputError, match=r":3: move 3 pushes the box at row 3, column 5"):
        glue.loads('kind: sokoban\nlevel: "-5#|2#3-#|#@$-.#|6#"\nmoves: 3R\n')
    with pytest.raises(glue.InputError, match="'x' is not a move"):
        glue.Sokoban(level=CLEAN, moves="rx")


def test_run_lengths_nest():
    assert expand("2(3(#-)#)", 100) == "#-#-#-##-#-#-#"
    assert expand("12r(ud)", 100) == "r" * 12 + "ud"


def test_endless_xml_is_refused(write):
    with pytest.raises(glue.InputError, match="nested too deeply"):
        glue.load(write("deep.slc", "<a>" * 100))


def test_the_picture_plays_the_solution_and_keeps_the_name_as_text():
    level = glue.Sokoban(level=CLEAN, name="<&>")
    root = ElementTree.fromstring(level.picture(level.solve().solutions[0]))
    assert root.find("{*}title").text == "<&>"
    tracks = [each.get("values").split(";") for each in root.findall(".//{*}animateTransform")]
    assert [(track[0], track[-1]) for track in tracks] == [("0 0", "64 0")] * 2


@pytest.mark.parametrize(("solution", "end"), [(None, "0 0"), ({"moves": "R"}, "32 0")])
def test_the_picture_plays_the_users_own_moves_first(solution, end):
    level = glue.Sokoban(level=CLEAN, moves="R")
    root = ElementTree.fromstring(level.picture(solution and level.solution_type(**solution)))
    tracks = [each.get("values").split(";") for each in root.findall(".//{*}animateTransform")]
    assert [(track[0], track[-1]) for track in tracks] == [("-32 0", end)] * 2


@pytest.mark.parametrize(
    ("template", "names"),
    [
        (
            "Chapter One: Go\n\n{0}\nChapter Two: End\n\n{0}",
            ["Chapter One: Go", "Chapter Two: End"],
        ),
        ("C# #2\n\n{0}\nC# #3\n{0}", ["C# #2", "C# #3"]),
        ("; 7 'Corridor'\n\n{0}", ["7 'Corridor'"]),
        ("{0}\nDull\n\n{0}", ["set#1", "Dull"]),
        ("Two lines\nof notes\n\n{0}Rating: 3\n\n{0}", ["set#1", "set#2"]),
    ],
)
def test_a_title_line_is_kept_whole(template, names, write):
    path = write("set.sok", template.format(CLEAN))
    assert [level.name for level in glue.load_all(path)] == names


def test_a_row_of_floor_does_not_split_a_level():
    assert glue.loads("5#\n#@$.#\n5#\n2-\n5#\n", "sok").level == "#####\n#@$.#\n#####\n-\n#####\n"


def test_the_gap_in_a_wall_is_named():
    rows = "8#|#@2-#2-#|#-2.3-2#|2#.2#3-#|-#2-2$#|-3#$3-#|3-#2-3#|3-4#"
    with pytest.raises(glue.InputError, match="open at row 5, column 9"):
        glue.Sokoban(level=rows)


def test_what_the_first_release_saved_opens_whole(write):
    moves = "dlUrrrdLullddrUluRuulDrddrruLdlUU"
    board = glue.example("microban-1").level
    wrapped = f"{'ud' * 35}\n{moves}"
    text = f"{board}Title: one\nSolution:\n{wrapped}\n\n"
    text += f"{CLEAN}Title: Solution 2\n\n5#|#@*-#|5#\nTitle: 3rd\n"
    path = write("old.sok", text)
    assert [(level.name, level.check(path).valid) for level in glue.load_all(path)] == [
        ("one", True),
        ("Solution 2", None),
        ("3rd", True),
    ]
