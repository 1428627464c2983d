"""Incremental encodings, clorm both ways, the blame of a user's constraints, and seeds."""

import json
from pathlib import Path

import clorm
import pytest

import pyclingo_glue as glue
from pyclingo_glue import bench

INCREMENTAL = Path(__file__).with_name("incremental.lp")
LEVEL, SQUARE = glue.example("microban-1"), glue.Latin(order=3)


class Cell(clorm.Predicate):
    row: int
    column: int
    symbol: int


class Banned(clorm.Predicate):
    symbol: int


def test_an_incremental_encoding_stops_at_the_first_step_with_an_answer():
    result = LEVEL.solve(encoding=INCREMENTAL)
    assert (result.solutions[0].pushes, result.stats["horizon"]) == (8, 8)


@pytest.mark.parametrize("bound", [{"depth": 7}, {"clingo_options": "-c imax=8"}])
def test_a_bound_on_the_steps_proves_nothing(bound):
    result = LEVEL.solve(encoding=INCREMENTAL, **bound)
    assert (result.status, result.stopped) == ("unknown", "no answer within 7 steps")


def test_constraints_would_see_only_the_base_of_an_incremental_encoding():
    with pytest.raises(glue.InputError, match="add them to its steps"):
        LEVEL.solve(encoding=INCREMENTAL, constraints=":- push(_,_,up,_).")


@pytest.mark.slow
def test_an_incremental_encoding_is_a_contender(write, tmp_path):
    contenders = {
        "ours": {"encoding": str(INCREMENTAL)},
        "clingo": {"command": f"pyclingo-glue clingo {INCREMENTAL} {{facts}}"},
    }
    suite = {"instances": [{"example": "microban-1"}], "contenders": contenders}
    records = bench.run(write("suite.yaml", json.dumps(suite)), tmp_path / "out").records
    assert [(run["status"], run["alone"]["costs"]["pushes"]) for run in records] == [
        ("solved", 8)
    ] * 2


def test_a_solutions_atoms_can_be_queried_and_demanded():
    [solution] = SQUARE.solve().solutions
    top = solution.atoms_as(Cell).query(Cell).where(Cell.row == 1).order_by(Cell.column)
    assert [str(cell.symbol) for cell in top.all()] == solution.grid[0]
    assert SQUARE.count(constraints=clorm.FactBase(top.all())).count == 2
    assert SQUARE.solve(models=0, constraints=solution.atoms).solutions == [solution]


def test_other_facts_are_for_her_rules():
    facts = clorm.FactBase([Banned(1), Banned(2), Cell(2, 2, 3)])
    assert SQUARE.count(constraints=[facts, ":- banned(S), cell(1,1,S)."]).count == 2


RULES = """\
:- cell(3,3,1).
corner(S) :- cell(1,1,S).
:- corner(2).   :- cell(2,2,3), cell(3,3,3).
:- corner(S),
   S > 2.
"""


def test_explain_blames_only_the_constraints_and_clues_that_clash(cli, write):
    square = write("square.yaml", "{kind: latin, grid: ['. 1 .', '. . .', '. . 2']}")
    explained = cli("explain", square, "--with", write("mine.lp", RULES), "--json").stdout
    clues, *constraints = json.loads(explained)["reasons"]
    assert [(reason["line"], reason["message"][-13:]) for reason in constraints] == [
        (3, ":- corner(2).")
    ]
    assert clues["cells"] == [[1, 2], [3, 3]]


@pytest.mark.parametrize(
    ("puzzle", "rules", "blamed"),
    [
        (glue.kind("queens")(size=4), ":- queen(1,1).\n:- queen(1,2..3).", "constraint"),
        (glue.Packing(board="2x2", pieces={"O": "2x2"}), ":- cover(1,1,1).", "constraint"),
        (glue.kind("queens")(size=3), ":- queen(1,1).", "not_own_rules"),
        (SQUARE, "2 { mine } 2.", "own_rules"),
    ],
)
def test_explain_says_whose_rules_leave_no_solution(puzzle, rules, blamed):
    explanation = puzzle.explain(constraints=rules)
    assert (explanation.status, explanation.reasons[-1].rule) == ("unsolvable", blamed)
    assert [reason.rule for reason in explanation.reasons].count("constraint") <= 1


def test_explain_keeps_her_rules_where_there_is_a_solution():
    explanation = glue.kind("queens")(size=4).explain(constraints=":- queen(1,2).")
    assert explanation.reasons[0].rule == "unique"


@pytest.mark.parametrize(
    "puzzle",
    [
        glue.Packing(board="4x4", pieces={"D": "##"}, copies=8),
        glue.example("hundespiel"),
        glue.Latin(order=5),
        glue.kind("queens")(size=8),
        glue.Cube(scramble="R2 U2 R2"),
    ],
    ids=lambda puzzle: puzzle.kind,
)
def test_seeds_vary_the_solution_repeatably(puzzle):
    solutions = [puzzle.solve(seed=seed).solutions[0] for seed in range(6)]
    assert len(set(solutions)) > 1
    assert puzzle.solve(seed=3).solutions[0] == solutions[3]
