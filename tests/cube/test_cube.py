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
        ("name: x\nscramble: R U M", "<text>:3: after 2 turns: 'M' is no turn"),
        ("scramble: R90", "'R90' is no turn"),
        ("scramble: R U)2", "after 2 turns: '.2' is no turn"),
        ("scramble: R u R", "<text>:2: .*'u' beside capitals is ambiguous; write U .* or Uw"),
        ("scramble: [R, U]", "<text>:2: a list in brackets is ambiguous"),
        ("scramble: [R: U]", "<text>:2: a list in brackets is ambiguous"),
        ("scramble: '[R, U, F]'", "a commutator has two parts"),
        ("scramble: '[R, U)'", "is no turn"),
        (f"faces: {'U' * 54}", "<text>:2: a facelet string has 24 letters, not 54"),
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


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("x", "R L'"),
        ("F y2 R z'", "F U2 D2 R F' B"),
        ("R Uw R", "R U D' R"),
        ("F Lw' Dw Bw2 Rw Fw", "F L' R D U' B2 F2 R L' F B'"),
        ("[R, U]", "R U R' U'"),
        ("[F: [R, U2]]'", "F U2 R U2 R' F'"),
        ("[R U, F]2", "R U F U' R' F' R U F U' R' F'"),
    ],
)
def test_rotations_wide_turns_and_commutators(written, plain):
    cube = oracle.play(oracle.SOLVED, plain.split()).translate(str.maketrans("ULFRBD", "WOGRBY"))
    assert "".join(str(glue.Cube(scramble=written)).split()) == cube


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("scramble: R Uw R", "R' F'"),
        ("scramble: '[R, U]'", "U R U' R'"),
        ("scramble: y R U'", "U R'"),
        ("scramble:\n- R\n- U", "U' R'"),
        ("faces: FFUUFDRRLLFDDBDBUBLLRRUB", None),
    ],
)
def test_files_in_the_fields_notations(text, moves):
    [solution] = glue.loads(f"kind: cube\n{text}").solve().solutions
    assert solution.moves == moves.split() if moves else len(solution.moves) == 2


def test_a_facelet_string_has_the_faces_in_the_order_urfdlb():
    cube = oracle.play(oracle.SOLVED, ["R", "U'", "B2", "D", "L'", "F"])
    stickers = dict(zip(oracle.PLACES, cube, strict=True))
    line = " ".join("".join(stickers[f, r, c] for r in (0, 1) for c in (0, 1)) for f in "URFDLB")
    assert "".join(str(glue.Cube(faces=line)).split()) == cube


def test_check_verifies_what_an_answer_claims_of_its_length():
    puzzle = glue.Cube(scramble="R U")
    assert puzzle.check("U' y F' (2 turns)").valid
    assert puzzle.check("U' R2 R (2 turns)").problems == ["it has 3 turns, not 2"]
    assert puzzle.check({"moves": ["U'", "R2", "R"], "length": 3}).valid
    assert puzzle.check({"moves": ["U'", "L'"], "optimal": True}).valid
    [problem] = puzzle.check({"moves": ["U'", "R2", "R"], "optimal": True}).problems
    assert problem == "it is not optimal: U' R' (2 turns) is shorter"
