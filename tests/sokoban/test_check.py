"""`check.lp`, on LURD and on plans."""

import json

import pytest

import pyclingo_glue as glue
from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.sokoban import checking
from pyclingo_glue.kinds.sokoban.level import Level

LEVEL = glue.example("microban-1")
MOVES = "dlUrrrdLullddrUluRuulDrddrruLdlUU"
LONG_SOLUTION = """
rDDDrrrruRRllddrrULdlUlllluurrrDulllddrddlUUUdrrRuullLddddlluRdrruurrRdrruLLruLrdrrruulDLr
rdLLdlluRlLLLddlluRdrUlURRRRllllUlUUrDDDuurrrDrRRllddrrUrruulDLddlluLLLdLUUdrrrrdrruLrurrd
LulLdLLuullLulUUruLLdlluurDDrrddrddlUUUUruLLLulDDrrrddrdrrrddLLdlUUdddlluRdrUUrrruullLrrrd
dlllUlUUUUruLLrdddddrdrrruullLrrrddrruLdllllulUrrrrDullllUUUruLdllluurDldRRRuLrdddrdrrrdrd
LLLdlUUdrrruullLdlUUUUluRldlluRlldddrUUluRdrrrddrdrrrdrrrrdLLLLLLdlUUdrrruullLdlUUUUllluur
DldRRllddrUluR
"""
TWO = glue.Sokoban(level="#######\n#@$ . #\n# $ . #\n#     #\n#######")


@pytest.mark.parametrize(
    "written",
    [MOVES, MOVES.lower(), MOVES.upper(), "dlU3rdLu2l2drUluR2ulDr\n2(d)rruLdl2U\r\n", MOVES + "d"],
)
def test_lurd_is_read_however_it_is_written(written):
    assert LEVEL.check(written).valid


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("uuu", "move 3 walks into the wall at row 1, column 3"),
        ("l", "move 1 pushes the box at row 4, column 2 into a wall or a box"),
        (MOVES[:-1], "the box at row 3, column 3 ends off goal"),
        ({"moves": MOVES, "pushes": 7}, "it has 8 pushes, not 7"),
    ],
)
def test_the_first_fault_is_named(answer, problem):
    assert LEVEL.check(answer).problems == [problem]


@pytest.mark.parametrize(
    ("plan", "problem"),
    [
        ("push(2,3,right,1) push(2,4,right,1) push(3,3,right,1) push(3,4,right,1)", None),
        ("push(2,3,right,1) push(2,4,right,4) push(3,3,right,2) push(3,4,right,3)", None),
        ("push(2,3,right,1) push(2,4,right,1)", "row 3, column 3 ends off goal"),
        ("push(2,4,right,1)", "where no box"),
        ("push(2,4,right,1) push(2,5,left,1)", "where no box"),
        ("push(2,3,sideways,1)", "where no box"),
        ("push(2,3,down,1)", "cannot get behind"),
        ("push(3,3,up,1)", "into a wall or a box"),
        ("push(3,3,right,1) push(3,3,left,1)", "in two directions"),
    ],
)
def test_plans_are_replayed(plan, problem):
    problems = TWO.check(plan).problems
    assert any(problem in each for each in problems) if problem else not problems


def test_a_solution_goes_on_from_the_moves_played():
    begun = glue.Sokoban(level=LEVEL.level, moves=MOVES[:10])
    assert begun.check(MOVES[10:]).valid
    assert not begun.check(MOVES).valid
    for method in ("search", "planner"):
        assert LEVEL.check(MOVES[:10] + begun.solve(method=method).solutions[0].moves).valid


def test_a_claimed_optimum_is_put_to_a_search():
    level = glue.Sokoban(level="8#|#6-#|#@$.3-#|#6-#|8#")
    detour = {"moves": "RRurrdL", "pushes": 3}
    assert level.check(detour).valid
    assert level.check(detour | {"optimal": True}).problems == [
        "it is not optimal: the fewest is 1"
    ]
    confirmed = LEVEL.check({"moves": MOVES, "optimal": True})
    assert (confirmed.valid, confirmed.notes) == (True, None)


def test_an_optimum_that_stays_unproved_is_not_called_valid(monkeypatch):
    level = glue.example("microban", 139)
    claim = level.solution_type(moves=LONG_SOLUTION, optimal=True)
    assert level.check(claim, time_limit=0.3).valid is None
    monkeypatch.setattr(checking, "CHECK_TURNS", 100)
    with pytest.raises(Undecided, match="not proved optimal"):
        checking.false_claims(
            Level.parse(level.level), level._facts(), claim, Run(glue.Options(), print)
        )


def test_the_replay_stops_at_the_first_wall():
    level = glue.Sokoban(level="5#|#@$.#|5#")
    facts = [*level.facts(), *level._encode(level.solution_type(moves="1000d"))]
    control = Program(["sokoban/check.lp"], facts).ground()
    assert len([*control.symbolic_atoms.by_signature("comes", 5)]) == 2


CORRIDOR = "######\n#@$ .#\n######\n"


@pytest.mark.parametrize(
    ("notes", "valid"),
    [
        ("\nSolution\nRR\n\nSolution\nRRR\n", False),
        (f"Solution\nRR\n\n{CORRIDOR}Solution\nRRR\n", False),
        ("\nSnapshot\nR\n\nSolution\nRR\n", True),
        ("Solution: RR\n", True),
        ("\nSolution\nR R\n", True),
        ("\nDull\n\nSolution\nRR\n", True),
        ("\nBest Solution 2/2\nR*\nR\nDate: today\n", True),
        ("Author: Ann\n2R\n", True),
        ("Author: Ann\nR\n", False),
        ("\nAnn's game\nRR\n", True),
        ("\nAnn's game\nR\n", None),
        ("Comment:\nRRR\nComment-End:\n", None),
        ("", None),
    ],
)
def test_every_solution_in_a_sok_file_is_checked(notes, valid):
    assert glue.Sokoban(level=CORRIDOR).check(CORRIDOR + notes).valid is valid


def test_a_level_without_a_solution_is_neither_valid_nor_wrong(cli, write):
    path = write("none.sok", f"{CORRIDOR}\nSolution\nRR\n\nNo answer yet\n\n7#|#@-$-.#|7#\n")
    ended = cli("check", path, path, "--json")
    verdicts = [json.loads(line).get("valid") for line in ended.stdout.splitlines()]
    assert (ended.returncode, verdicts) == (3, [True, None])
    assert LEVEL.check(path).valid is None


@pytest.mark.parametrize(("moves", "stray"), [("RRx", "x"), ("[]LL", r"\[")])
def test_a_solution_that_cannot_be_read_is_reported_with_its_line(moves, stray):
    with pytest.raises(glue.InputError, match=f":5: '{stray}' is not a move"):
        glue.Sokoban(level=CORRIDOR).check(f"{CORRIDOR}Solution\n{moves}\n")
