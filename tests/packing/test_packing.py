import pytest

import pyclingo_glue as glue


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "counts"),
    [("4x15", (1472, 368)), ("5x12", (4040, 1010)), ("6x10", (9356, 2339)), (None, (520, 65))],
)
def test_pentominoes(board, counts):
    puzzle = (
        glue.Packing(board=board, pieces="pentominoes")
        if board
        else glue.example("chessboard-with-a-hole")
    )
    counted = puzzle.count()
    assert (counted.count, counted.up_to_symmetry) == counts


def test_own_rules_may_name_either_of_two_identical_pieces():
    puzzle = glue.Packing(board="1x2", pieces={"A": "#", "B": "#"})
    assert puzzle.solve(constraints=":- cover(1,1,1).").solutions[0].grid == [["B", "A"]]


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("LLI\nLDI\nMDI", None),
        ("L L I\nL D I\nM D I", None),
        ("L,L,I\nL,D,I\nM,D,I", None),
        ("LLI\nLDI\n.DI", "row 3, column 1 is not covered"),
        ("LLI\nLDI\nXDI", "row 3, column 1 holds no known piece"),
        ("LLI\nLDI\nDMI", "piece D at row 2, column 2 has the wrong shape"),
        ("LLI\nLDI\nDDI", "there are 0 of piece M, not 1"),
        ({"grid": [[*"LLIM"], [*"LDI"], [*"MDI"]]}, "row 1, column 4 is not on the board"),
        ("L L I\nL D#1 I\nM D#2 I", "there are 2 of piece D, not 1"),
    ],
)
def test_check(answer, problem):
    puzzle = glue.Packing(board="3x3", pieces={"L": "#./##", "I": "###", "D": "##", "M": "#"})
    problems = puzzle.check(answer).problems
    assert problem in problems if problem else problems == []


def test_check_knows_how_pieces_may_move():
    pieces = {"S": ".##/##.", "M": "#"}
    mirrored = "S S M#1\nM#2 S S"
    for turn, valid in (("flip", True), ("rotate", False)):
        puzzle = glue.Packing(board="2x3", pieces=pieces, copies={"M": 2}, turn=turn)
        assert puzzle.check(mirrored).valid is valid


@pytest.mark.parametrize(
    ("board", "pieces", "rules"),
    [
        ("2x2", {"A": "##", "B": "##"}, []),
        ("2x2", {"A": "##"}, ["area"]),
        ("2x2", {"A": "###", "B": "#"}, ["piece"]),
        ("###.#", {"A": "##", "B": "##"}, ["cell"]),
        ("4x5", "tetrominoes", ["colouring"]),
        ("2x3", {"A": "##/.#/.#", "B": "##"}, []),
        ("3x3", {"X": ".#./###/.#.", "A": "##", "B": "##"}, ["search"]),
    ],
)
def test_explain(board, pieces, rules):
    explanation = glue.Packing(board=board, pieces=pieces).explain()
    assert [reason.rule for reason in explanation.reasons] == rules
    assert explanation.status == ("unsolvable" if rules else "solved")


@pytest.mark.parametrize("board", ["2 × 3", "###/###", "# # #\n# # #\n", ["###", "###"]])
def test_boards_as_typed(board):
    assert glue.Packing(board=board, pieces="Tetrominoes") == glue.Packing(
        board="2x3", pieces="tetrominoes"
    )


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("board: |\n  ##\n  #o\npieces: pentominoes", ":4: 'o' is not a cell"),
        ("board: 999x999\npieces: pentominoes", ":2: more than 1,000 cells"),
        ("board: 3x20\npieces: pentominos", ":3: .*did you mean 'pentominoes'"),
        ("board: 3x20\npieces: pentominoes\ncopies: {Q: 2}", ":4: there is no piece 'Q'"),
    ],
)
def test_bad_input_says_where(text, error):
    with pytest.raises(glue.InputError, match=error):
        glue.loads(f"kind: packing\n{text}")


def test_a_printed_packing_is_read_back_whatever_the_names():
    pieces = {"big L": "#./##", "big": "###", '"L"': "##", "a\tb": "#"}
    puzzle = glue.Packing(board="3x3", pieces=pieces)
    [solution] = puzzle.solve().solutions
    assert '"big L"' in str(solution)
    assert puzzle.check(str(solution)).valid


def test_many_copies_need_little_memory():
    puzzle = glue.Packing(board="20x20", pieces={"D": "##"}, copies=200)
    result = puzzle.solve(models=2, memory_limit=200, isolated=True)
    assert len(result.solutions) == 2
    assert puzzle.check(result).valid


@pytest.mark.parametrize("board", ["1x3", "3x1"])
def test_a_printed_row_or_column_is_read_back(board):
    puzzle = glue.Packing(board=board, pieces={"a,b": "#", "--": "#"}, copies={"--": 2})
    assert puzzle.check(str(puzzle.solve().solutions[0])).valid
