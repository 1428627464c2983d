"""The census of deadlock patterns, against the published funnels."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from pyclingo_glue.kinds.sokoban.census import census

DATABASE = Path(__file__).parents[2] / "encodings/sokoban/deadlocks/pattern_database.lp"


def test_the_funnel_of_4x3(cli, tmp_path):
    facts, picture = tmp_path / "p.lp", tmp_path / "p.svg"
    ended = cli("sokoban", "patterns", "4x3", "--json", "--facts", facts, "--picture", picture)
    report = json.loads(ended.stdout)
    funnel = "all", "up_to_symmetry", "no_box", "block", "rest", "new", "solvable", "dead"
    assert [report[key] for key in funnel] == [4096, 1120, 1, 285, 834, 812, 810, 2]
    assert report["patterns"] == [["-$$", "$-$", "$$-"], ["-$$", "$-$", "$-$", "-$$"]]
    assert facts.read_text().count("pattern(") == 6 + 8
    assert len(ElementTree.parse(picture).findall(".//{*}rect[@rx]")) == 6 + 8


@pytest.mark.parametrize(
    ("window", "classes", "dead", "minimal", "whole"),
    [
        ((3, 3, False), (102, 1, 18, 83), 3, 1, 1),
        ((4, 3, False), (1120, 1, 285, 834), 24, 2, 1),
        ((4, 4, False), (8548, 1, 3058, 5489), 290, 6, 4),
        ((3, 3, True), (2862, 102, 1216, 1544), 394, 7, 5),
        ((2, 5, True), (15066, 288, 7265, 7513), 1489, 3, 1),
    ],
)
def test_the_census_table(window, classes, dead, minimal, whole):
    report = census(*window)
    assert (report.up_to_symmetry, report.no_box, report.block, report.rest) == classes
    assert (report.rest - report.solvable, report.dead) == (dead, minimal)
    assert sum((len(shape), len(shape[0])) == window[:2] for shape in report.patterns) == whole


@pytest.mark.slow
def test_the_database_holds_the_patterns_of_smaller_windows():
    shipped = DATABASE.read_text()
    for shape in census(4, 3, walls=True).patterns + census(5, 2, walls=True).patterns:
        assert f"% {'/'.join(shape)}\n" in shipped


@pytest.mark.slow
def test_the_command_in_the_database_rebuilds_it(cli, tmp_path):
    command = DATABASE.read_text().splitlines()[1].split()[2:-1]
    cli(*command, tmp_path / "again.lp")
    assert (tmp_path / "again.lp").read_text() == DATABASE.read_text()


def test_a_census_that_is_cut_short_gives_no_counts():
    report = census(5, 6, walls=True, time_limit=0.5)
    assert (report.status, report.dead, report.up_to_symmetry) == ("unknown", None, None)


def test_bad_windows_are_refused(cli):
    assert cli("sokoban", "patterns", "four").returncode == 2
    with pytest.raises(glue.InputError, match="36 squares"):
        census(7, 7)
