"""The classic diagrams of forced moves, useless squares, good pushes and patterns, each completed
to a level. `x` is floor that the diagram calls useless."""

from dataclasses import replace
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue.kinds.sokoban.diagnosis import Diagnosis
from pyclingo_glue.kinds.sokoban.level import Level
from tests.sokoban.oracle import Game
from tests.sokoban.sampling import sampled

TRAPS = {
    puzzle.name: Level.parse(puzzle.level)
    for puzzle in glue.load_all(Path(__file__).parent / "pruning_traps.xsb")
}
MARGIN = 3


def on_open_floor(diagram, spare_box=False):
    """The diagram, in the middle of a hall with the player and enough goals."""
    rows = [row.replace("x", "-") for row in diagram.split("/")]
    count = diagram.count("$") + spare_box
    width = max(len(rows[0]) + 2 * MARGIN, count + 2)
    hall = ["@", "", "", *("-" * MARGIN + row for row in rows)]
    hall += ["-$" * spare_box, "-" + "." * count, ""]
    return Level.parse(
        "\n".join(["#" * (width + 2), *(f"#{row:-<{width}}#" for row in hall), "#" * (width + 2)])
    )


def cells(diagram, sign):
    rows = enumerate(diagram.split("/"), MARGIN + 2)
    return [(r, c) for r, row in rows for c, each in enumerate(row, MARGIN + 2) if each == sign]


def orientations(diagram):
    rows = diagram.split("/")
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield from ("/".join(rows), "/".join(reversed(rows)))


def forced_line(level):
    """The pushes that are forced one after another."""
    diagnosis, line = Diagnosis(level), ""
    while forced := diagnosis.findings[level].forced:
        (push,) = forced
        level, line = level.pushed(push), line + push[1]
    return line


@pytest.mark.parametrize(
    ("diagram", "pushes", "then"),
    [
        ("#######/#-----#/$-$---#/#-----#/#-----#/#######", 1, "closed_room"),
        ("#######/#-----#/$--$--#/#######", 2, "frozen"),
    ],
)
def test_a_forced_move_that_is_blocked_or_freezes_is_dead(diagram, pushes, then):
    level = on_open_floor(diagram)
    diagnosis = Diagnosis(level)
    line = diagnosis.losing_line(level)
    assert [letter for _, letter in line] == ["r"] * pushes
    for push in line:
        level = level.pushed(push)
    assert then in diagnosis.findings[level].deadlocks
    assert Game(diagnosis.start).fewest() is None


@pytest.mark.parametrize(
    "name", ["article exception", "forced A with goals", "forced B with goals"]
)
def test_a_forced_box_may_stop_on_a_goal(name):
    assert Diagnosis(TRAPS[name]).losing_line(TRAPS[name]) is None
    assert Game(TRAPS[name]).fewest()


@pytest.mark.parametrize(
    ("diagram", "line"),
    [
        ("#####/#---#/$---#/#####", "rr"),
        ("#######/#-----#/$-----#/#-----#/#-----#/#######", "rr"),
        ("#######/#-----#/-$----#/#-----#/#-----#/#######", "r"),
    ],
)
def test_a_plug_goes_in_whatever_the_size_of_the_room(diagram, line):
    assert forced_line(on_open_floor(diagram)) == line


@pytest.mark.parametrize("name", ["door is a goal, room has none", "two goal doors"])
def test_a_finished_room_forces_nothing(name):
    level = TRAPS[name]
    assert not {box for box, _ in Diagnosis(level, depth=0).findings[level].forced} & level.goals


@pytest.mark.parametrize(
    "diagram",
    sampled(
        [
            "--#-/--x#/#xx#/-##-",
            "--#-/#xx#/#xx#/-##-",
            "#x#-/#xx#/#xx#/-##-",
            "-##-/----/#xx#/-##-",
        ],
        every=2,
    ),
)
def test_useless_squares(diagram):
    for turned in list(orientations(diagram))[::3]:
        level = on_open_floor(turned, spare_box=True)
        assert Diagnosis(level, depth=0).useless_squares == cells(turned, "x")


def test_a_square_with_the_player_on_it_is_not_useless():
    assert Diagnosis(TRAPS["useless A, player starts on x"]).useless_squares == []


def test_neither_of_two_spare_squares_can_be_filled():
    diagram = "--#-/--x#/#x--/-#--"
    assert Diagnosis(on_open_floor(diagram, spare_box=True)).useless_squares == []
    level = TRAPS["F: both triangles needed"]
    assert Game(level).fewest()
    for square in spare_squares(level):
        assert Game(replace(level, floor=level.floor - {square})).fewest() is None


def spare_squares(level):
    """The two corners of the 2x2 room whose other corners are its only doors."""
    for r, c in sorted(level.floor):
        room = {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        for one, other in [((r, c), (r + 1, c + 1)), ((r, c + 1), (r + 1, c))]:
            near = {
                (a + i, b + j)
                for a, b in (one, other)
                for i, j in [(0, 1), (1, 0), (0, -1), (-1, 0)]
            }
            if room <= level.floor and near & level.floor <= room:
                return one, other
    raise AssertionError


@pytest.mark.parametrize(
    "diagram",
    sampled(
        [
            "#####/----#/-$--#/#####",
            "--#-/---#/$--#/###-",
            "--#-/#--#/$--#/-##-",
            "-#--/#---/$--#/-##-",
            "-##-/---#/$---/####",
            "-##-/#--#/$---/-#--",
        ],
        every=3,
    ),
)
def test_better_to_push(diagram):
    level = on_open_floor(diagram)
    (box,) = cells(diagram, "$")
    assert Diagnosis(level, depth=0).findings[level].better == [(box, "r")]
    assert Game(level.pushed((box, "r"))).fewest()
    for square in (box, (box[0], box[1] + 1)):
        with_goal = replace(level, goals=frozenset([square]))
        assert Diagnosis(with_goal).findings[with_goal].better == []


def test_the_sixth_shape_is_left_out_because_it_can_lose():
    level = on_open_floor("-#--/#--#/$--#/-#--")
    assert Diagnosis(level, depth=0).findings[level].better == []
    game = Game(TRAPS["sixth better-to-push shape: R loses"])
    assert game.fewest()
    assert game.moves[game.start][(9, 13), "r"] not in game.distance


@pytest.mark.parametrize(
    "diagram",
    sampled(
        [
            "-$$/$-$/$$-",
            "-$$-/-$-$/--$$",
            "-$#/$-$/$$-",
            "-$$/#-$/-$#",  # it has no symmetry, so it is tried in all eight orientations
            "$$-/$-$/$-$/$$-",
            "#-$-#/-#$#-",
            "#-$-#/-###-",
        ],
        every=4,
    ),
)
def test_patterns_match_unless_a_goal_is_inside(diagram):
    for turned in orientations(diagram) if diagram == "-$$/#-$/-$#" else [diagram]:
        level = on_open_floor(turned)
        blamed = Diagnosis(level, depth=0).findings[level].deadlocks["pattern"]
        assert blamed == cells(turned, "$")
    home = replace(level, goals=level.boxes)
    assert not Diagnosis(home, depth=0).findings[home].deadlocks


def test_a_player_inside_a_pattern_may_break_out():
    level = on_open_floor("-$$/$-$/$$-").with_player((MARGIN + 3, MARGIN + 3))
    assert Diagnosis(level).losing_line(level) is None
