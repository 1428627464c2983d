"""`solve --save` never loses what a file holds, or what a run has found."""

import signal

import pytest

import pyclingo_glue as glue
from tests.processes import started
from tests.sokoban.sampling import sampled

HALL = "########\n#      #\n#@$.   #\n#      #\n########\n"
CORRIDOR = "######\n#@$ .#\n######\n"
DETOUR = "RRurrdL"


def saved_into(text, *levels):
    puzzles = [glue.Sokoban(level=level, name=name) for name, level in levels]
    solved = [(puzzle, puzzle.solve(optimal=True).solutions[0]) for puzzle in puzzles]
    return glue.Sokoban.export_into(text, solved)


def test_saving_adds_to_the_file_and_keeps_its_text(cli, write):
    old = f":: mine\nCopyright: Ann\n\nFirst\n\n{CORRIDOR}Author: Bob\n\nSnapshot\nR\n"
    saved = write("saved.sok", old.replace("\n", "\r\n"))
    levels = write("new.xsb", f"; (c) Cy\n\n{HALL}Title: Hall\nAuthor: Di\n\n{CORRIDOR}")
    assert cli("solve", levels, "--save", saved).returncode == 0
    added = f"\nSolution:\nRR\n\n; (c) Cy\n\n{HALL}Title: Hall\nAuthor: Di\n\nSolution:\nR\n"
    assert saved.read_bytes().decode() == (old + added).replace("\n", "\r\n")
    cli("solve", levels, "--save", saved)
    assert saved.read_text() == old + added


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f"Solution\n{DETOUR}\n", "Solution:\nR\n"),
        ("Solution\nr\n", "Solution\nr\n"),
        (
            f"Solution\n{DETOUR}\nSolver: Ann\n",
            f"Solution\n{DETOUR}\nSolver: Ann\n\nSolution:\nR\n",
        ),
        ("Solution\nu\n", "Solution\nu\n\nSolution:\nR\n"),
    ],
    ids=["worse", "as good", "with credit", "wrong"],
)
def test_the_better_solution_stays(old, new):
    assert saved_into(f"{HALL}\n{old}", ("a", HALL)) == f"{HALL}\n{new}"


def test_a_worse_solution_or_none_changes_nothing():
    text, puzzle = f"{HALL}\nSolution\nR\n", glue.Sokoban(level=HALL)
    for solution in (puzzle.solution_type(moves=DETOUR), None):
        assert puzzle.export_into(text, [(puzzle, solution)]) == text


@pytest.mark.parametrize(
    "old",
    [
        f"Title: A\n{CORRIDOR}\nTitle: B\n{HALL}",
        f"A\n{CORRIDOR}B\n{HALL}",
        f"; A\n\n{CORRIDOR}\n; B\n\n{HALL}",
        f"{CORRIDOR}Title: A\nComment:\n\nsome\nComment-End:\n{HALL}Title: B",
    ],
)
def test_titles_stay_with_their_levels(old, write):
    levels = ("x", CORRIDOR), ("y", HALL), ("C", CORRIDOR)
    saved = write("saved.sok", saved_into(old, *levels))
    assert [(level.name, level.check(saved).valid) for level in glue.load_all(saved)] == [
        (name, True) for name in "ABC"
    ]


def test_the_credits_of_an_slc_file_go_along(write):
    rows = "".join(f"<L>{row}</L>" for row in CORRIDOR.splitlines())
    levels = f'<LevelCollection Copyright="Ann"><Level Id="A" Copyright="Bob">{rows}</Level>'
    level = glue.load(write("a.slc", f"<S><Title>Set</Title>{levels}</LevelCollection></S>"))
    heading = "Collection: Set\nCopyright: Ann"
    assert level.export("sok") == f"{heading}\n\n{CORRIDOR}Title: A\nCopyright: Bob\n"


def test_a_missing_folder_is_reported_before_solving(cli, tmp_path):
    ended = cli("solve", glue.example_path("microban-1"), "--save", tmp_path / "no" / "a.sok")
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "there is no folder" in ended.stderr


@pytest.mark.parametrize("threads", sampled(["1", "2"], every=2))
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM], ids=lambda sent: sent.name)
def test_a_run_that_is_cut_off_has_saved_what_it_printed(sent, threads, write, tmp_path):
    saved = write("saved.sok", f"{HALL}Title: Mine\n")
    saved.chmod(0o640)
    with started("solve", glue.example_path("microban"), "-t", threads, "--save", saved) as run:
        while "#4" not in run.stdout.readline():
            pass
        run.send_signal(sent)
        run.communicate()
    mine, *levels = glue.load_all(saved)
    assert (mine.name, saved.stat().st_mode & 0o777) == ("Mine", 0o640)
    assert [level.check(saved).valid for level in levels[:3]] == [True] * 3
    assert [*tmp_path.iterdir()] == [saved]


def test_a_file_of_lines_is_added_to(cli, write):
    saved = write("saved.obf", "% mine\n")
    for _ in range(2):
        cli("solve", glue.example_path("last-three"), "--save", saved)
    mine, position = saved.read_text().splitlines()
    assert (mine, position.count(";")) == ("% mine", 2)


def test_a_row_that_looks_like_a_ruler_reads_back(write):
    level = f"***\n{CORRIDOR}"
    saved = write("saved.sok", saved_into("", ("a", level)))
    assert (glue.load(saved).level, glue.load(saved).check(saved).valid) == (level, True)
