import pytest

import pyclingo_glue as glue
from tests.cube import oracle


@pytest.mark.parametrize("scheme", ["WOGRBY", "WRGOBY", "123456", "白橙绿红蓝黄"])
def test_faces_in_any_scheme_and_orientation(scheme):
    cube = oracle.play(oracle.SOLVED, ["L", "D'", "B2", "U", "R", "L'", "F"])
    puzzle = glue.Cube(faces=oracle.net(cube.translate(str.maketrans("ULFRBD", scheme))))
    (solution,) = puzzle.solve().solutions
    assert oracle.is_solved(oracle.play(cube, solution.moves))
    assert len(solution.moves) == oracle.shortest(cube)[0]


def test_a_scramble_shows_the_faces_that_it_makes():
    moves = ["R", "U'", "B2", "D", "L'", "F"]
    shown = "".join(str(glue.Cube(scramble=moves)).split())
    assert shown == oracle.play(oracle.SOLVED, moves).translate(str.maketrans("ULFRBD", "WOGRBY"))


@pytest.mark.parametrize("scramble", ["", "R L'", "U2 D2"])
def test_a_cube_that_is_only_held_differently_is_solved(scramble):
    assert glue.Cube(scramble=scramble).solve().solutions[0].moves == []


@pytest.mark.parametrize(
    "scramble", ["RU'F2", "r u’ f2'", "R, U', F2", "R U3 F'2", "R3' (F2 U)'", "R\nU'\nF2\n"]
)
def test_scrambles_as_typed(scramble):
    assert glue.Cube(scramble=scramble).facts() == glue.Cube(scramble="R U' F2").facts()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({0: "F"}, "colour F is seen 5 times"),
        ({3: "R", 7: "U", 8: "F"}, "twisted"),
        ({7: "R", 8: "F"}, "two stickers of the up-right-front corner are swapped"),
        ({11 + 8: "D", 22: "B"}, "two stickers of the down-back-left corner are swapped"),
        ({3: "F", 6 + 8: "U"}, "corner shows one colour twice"),
        ({3: "D", 22: "U"}, "corner are swapped"),
        ({3: "B", 19: "U"}, "opposite"),
    ],
)
def test_an_impossible_cube_is_refused_with_its_cause(changes, cause):
    cube = "".join(changes.get(place, colour) for place, colour in enumerate(oracle.SOLVED))
    with pytest.raises(glue.InputError, match=f"impossible cube: .*{cause}"):
        glue.Cube(faces=oracle.net(cube))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("faces: |\n    WW\n    WW\n  OOGGRRB\n", "<text>:5: expected 8 colour letters"),
        ("name: x\nscramble: R Uw", "<text>:3: after 2 turns: 'w' is no face turn"),
        ("scramble: R90", "'r90' is no face turn"),
        ("scramble: R U)2", "after 2 turns: '.2' is no face turn"),
        ("scramble: (R U", "a bracket is still open"),
        ("scramble: ((R U)9999)9999", "more than 10,000 turns"),
        ("name: x", "<text>:1: give either"),
    ],
)
def test_bad_input_says_where(text, error):
    with pytest.raises(glue.InputError, match=error):
        glue.loads(f"kind: cube\n{text}")


def test_check_takes_any_face_and_rejects_wrong_turns():
    puzzle = glue.Cube(scramble="R U")
    assert puzzle.check("U' L'").valid
    for wrong in ["U'", "U' R", "R' U'", "turn(1,u,3) turn(3,r,3)", "turn(1,u,3) turn(2,r,7)"]:
        assert puzzle.check(wrong).problems


def test_own_rules_may_call_for_a_longer_solution():
    puzzle = glue.Cube(scramble="R2 U2")
    (solution,) = puzzle.solve(constraints=":- turn(1,u,_).").solutions
    assert solution.moves[0][0] != "U"
    assert puzzle.check(solution).valid
    assert puzzle.solve(constraints=":- turn(_,u,_).", depth=3).status == "unknown"


def test_the_planner_agrees_with_the_tables():
    puzzle = glue.Cube(scramble="R2 U2 R2 F")
    assert set(puzzle.solutions(method="planner")) == set(puzzle.solutions())
    assert puzzle.solve(depth=2).status == "unknown"


def test_brackets_repeat_their_turns():
    assert (
        glue.Cube(scramble="F ((R U)2 B')*2").facts() == glue.Cube(scramble="FRURUB'RURUB'").facts()
    )


def test_a_printed_solution_checks():
    cube = glue.example("two-turns")
    assert cube.check(str(cube.solve().solutions[0])).valid
