"""What `explain` says."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from pyclingo_glue.kinds.sokoban import explain
from pyclingo_glue.kinds.sokoban.diagnosis import Diagnosis
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import Game, placed, pushes

MICROBAN = glue.load_all(glue.example_path("microban"))
CLOSED_IN = [[4, 4], [4, 5], [4, 7], [4, 8]]


@pytest.mark.parametrize(
    ("level", "rule", "cells"),
    [
        ("5#|#$-.#|#@--#|5#", "dead_square", [[2, 2]]),
        ("7#|#--$@.#|7#", "dead_square", [[2, 4]]),
        ("8#|#-$$..-#|#@-----#|8#", "block", [[2, 3], [2, 4]]),
        ("9#|#-------#|#--#----#|#--$$-.-#|#---#-.-#|#@------#|9#", "frozen", [[4, 4], [4, 5]]),
        ("9#|#---#---#|#@$-**-.#|#----#--#|9#", "walled_off", [[3, 3], [3, 8]]),
        ("9#|###-----#|###-----#|#@-$$-..#|###-----#|###-----#|9#", "closed_room", CLOSED_IN),
        ("9#|#-$-$-.-#|#@----.-#|#-------#|9#", "too_few_goals", [[2, 3], [2, 5]]),
    ],
)
def test_the_plainest_rule_is_named_with_its_boxes(level, rule, cells):
    explanation = glue.Sokoban(level=level).explain()
    assert explanation.status == "unsolvable"
    assert (explanation.reasons[0].rule, explanation.reasons[0].cells) == (rule, cells)
    ruler, *rows, legend = explanation.drawing.splitlines()
    assert all(rows[row - 1][ruler.rindex(str(column))] == "!" for row, column in cells)
    assert legend.startswith("! blamed")


def test_a_forced_line_is_spelt_out_and_drawn():
    explanation = glue.example("sealed-room").explain()
    assert explanation.reasons[0].rule == "forced_move"
    assert explanation.reasons[0].message.startswith("forced: (3,3) right; and then a room")
    assert "#@> $ ..#" in explanation.drawing
    labels = ElementTree.fromstring(explanation.picture).findall(".//{*}text")
    assert [label.text for label in labels].count("→") == 2  # the second is in the legend
    assert {"push to make", "a box is lost"} < {label.text for label in labels}
    assert "useless floor" not in explanation.picture


def test_a_solvable_level_is_solved_with_its_floor_marked():
    level = glue.Sokoban(level="8#|###-####|###---##|#@-$--.#|8#")
    explanation = level.explain()
    assert explanation.status == "solved"
    assert level.check(explanation.reasons[0].message.split()[0]).valid
    assert "###~####" in explanation.drawing
    assert "###xxx##" in explanation.drawing


def _reachable(level):
    seen = {placed(level, level.boxes, level.player)}
    for position in (todo := list(seen)):
        new = set(pushes(position).values()) - seen
        seen |= new
        todo += new
    return seen


def test_a_designer_learns_how_many_goals_can_be_filled_and_which_wall_to_remove():
    text = "9#|##-.---##|##-$-#-##|###-**-##|#####--##|###--@-##|9#"
    level = Level.parse(text)
    reasons = {each.rule: each for each in glue.Sokoban(level=text).explain().reasons}
    most = max(len(position.boxes & level.goals) for position in _reachable(level))
    assert reasons["most_on_goals"].message.startswith(f"{most} of the 3 goals")
    mending = [
        [row, column]
        for row, column in sorted(level.walls)
        for positions in [_reachable(replace(level, floor=level.floor | {(row, column)}))]
        if any(position.boxes == level.goals for position in positions)
    ]
    assert reasons["mending_wall"].cells == mending != []


def test_a_hard_level_is_unknown(monkeypatch):
    monkeypatch.setattr(explain, "SHORT_SEARCH", 50)
    assert MICROBAN[138].explain().status == "unknown"


@pytest.mark.parametrize("moves", ["dlUrrrdLullddrUUdrr", "rrdLL", "dlUUdrrrdL", "dlUrrrdLL"])
def test_the_fatal_push_is_the_first_after_which_nothing_helps(moves):
    level = Level.parse(MICROBAN[0].level)
    fatal = next(n for n in range(len(moves) + 1) if Game(level.after(moves[:n])).fewest() is None)
    reasons = glue.Sokoban(level=level.text(), moves=moves).explain().reasons
    assert [(each.move, each.exact) for each in reasons if each.rule == "fatal_push"] == [
        (fatal, True)
    ]


def test_no_push_is_blamed_for_a_level_that_was_never_solvable():
    reasons = glue.Sokoban(level=glue.example("sealed-room").level, moves="R").explain().reasons
    assert "lost_from_start" in [reason.rule for reason in reasons]


@pytest.mark.parametrize(
    "numbers",
    [[1, 5, 35], pytest.param(range(1, 156), marks=pytest.mark.slow)],
    ids=["some", "all"],
)
def test_no_deadlock_is_reported_along_the_microban_solutions(numbers):
    for puzzle in (MICROBAN[number - 1] for number in numbers):
        level, moves = Level.parse(puzzle.level), puzzle.solve().solutions[0].moves
        pushed = zip(level.history(moves), "-" + moves, strict=True)
        line = [now for now, move in pushed if move.isupper()]
        diagnosis = Diagnosis(level, line, depth=0)
        assert [
            position for position in [level, *line] if diagnosis.losing_line(position) is not None
        ] == []
