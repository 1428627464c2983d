"""clingo's own output, costs, a matrix of contenders and classes of instances."""

import csv
import shutil
from pathlib import Path

import pytest

import pyclingo_glue as glue
from pyclingo_glue import bench
from pyclingo_glue.bench.clingo_output import answer_in
from pyclingo_glue.bench.suite import Suite

ROOT = Path(__file__).parents[2]
CLINGO = "clingo" if shutil.which("clingo") else "pyclingo-glue clingo"
LATIN = f"{CLINGO} {ROOT}/encodings/latin/latin.lp {{facts}}"
SQUARE = "{kind: latin, order: 3}"
DIAGONAL = "#maximize { S,R : cell(R,R,S) }."
CYCLIC = " ".join(f"cell({r + 1},{c + 1},{(r + c) % 3 + 1})" for r in range(3) for c in range(3))
"""Its diagonal sums to 6, and the best to 9."""


def statuses(outcome):
    return {record["contender"]: record["status"] for record in outcome.records}


@pytest.fixture
def printing(write):
    """A contender that prints this, as clingo might."""
    return lambda name, text: {"command": f"cat {write(name, text)} # {{facts}}"}


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["", "-V0", "--outf=1", "--outf=2", "--stats", "-n 5"])
@pytest.mark.parametrize(("rules", "status"), [("", "solved"), ("diagonal", "unsolvable")])
def test_every_format_of_clingos_is_an_answer(suite, tmp_path, flags, rules, status):
    square = f"{{kind: latin, order: 3, rules: [{rules}]}}"
    outcome = bench.run(suite([square], {"it": {"command": f"{LATIN} {flags}"}}), tmp_path / "o")
    assert statuses(outcome) == {"it": status}


def test_what_clingo_prints_is_checked(suite, printing, tmp_path):
    contenders = {
        "right": printing("right", f"Answer: 1\n{CYCLIC}\nSATISFIABLE\n"),
        "two in a cell": printing("two", f"Answer: 1\ncell(1,1,2) {CYCLIC}\nSATISFIABLE\n"),
        "denies": printing("denies", "UNSATISFIABLE\n"),
        "gives up": printing("unknown", "UNKNOWN\n"),
    }
    outcome = bench.run(suite([SQUARE], contenders), tmp_path / "o")
    assert [*statuses(outcome).values()] == ["solved", "wrong", "wrong", "unknown"]


@pytest.mark.parametrize(
    ("summary", "count"),
    [
        ("SATISFIABLE\n\nModels       : 12\n", 12),
        ("SATISFIABLE\n\nModels       : 1+\n", None),
        ("OPTIMUM FOUND\n\nModels : 7\n  Optimum : yes\n  Optimal : 2\nOptimization : -9\n", 2),
    ],
)
def test_only_a_complete_search_gives_a_count(summary, count):
    assert answer_in(summary, lists=False).get("count") == count


def test_no_plan_within_a_horizon_is_no_proof(suite, printing, tmp_path):
    level = glue.example("microban-1").to_yaml()
    outcome = bench.run(suite([level], {"it": printing("no", "UNSATISFIABLE\n")}), tmp_path / "o")
    assert statuses(outcome) == {"it": "unknown"}


def test_costs_are_worked_out_and_compared(suite, printing, write, tmp_path):
    write("best.lp", DIAGONAL)
    so_far = f"Answer: 1\n{CYCLIC}\nOptimization: -9\n"
    contenders = {
        "ours": {},
        "clingo": {"command": f"{LATIN} best.lp"},
        "modest": printing("modest", f"{so_far}SATISFIABLE\n"),
        "boastful": printing("boastful", f"{so_far}OPTIMUM FOUND\n"),
    }
    path = suite([SQUARE], contenders, **{"with": {"constraints": "best.lp"}})
    outcome = bench.run(path, tmp_path / "o")
    assert [*statuses(outcome).values()] == ["solved", "solved", "unknown", "wrong"]
    assert [line.least_cost for line in outcome.standings] == [1, 1, 0, 0]
    with (tmp_path / "o" / "results.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["cost"] for row in rows] == ["-9", "-9", "-6", "-6"]
    times = [name for name in rows[0] if name.endswith("seconds")]
    assert all("cpu_" in name or "wall_" in name for name in times)


@pytest.mark.slow
def test_the_best_so_far_of_a_time_out_counts(suite, write, tmp_path):
    write("best.lp", DIAGONAL)
    write("so_far", f"Answer: 1\n{CYCLIC}\nOptimization: -6\n")
    stuck = {"command": "cat so_far; while :; do :; done # {facts}"}
    path = suite([SQUARE], {"it": stuck}, time_limit=0.2, **{"with": {"constraints": "best.lp"}})
    [record] = bench.run(path, tmp_path / "o").records
    assert (record["status"], record["alone"]["cost"]) == ("timeout", [-6])


def test_a_matrix_has_every_combination(write):
    text = "instances: a.yaml\nmatrix: {encoding: {ours: '', b: b.lp}, options: {plain: '', x: -x}}"
    contenders = Suite.read(write("suite.yaml", text))[0].all_contenders
    assert {name: (each.encoding, each.options) for name, each in contenders.items()} == {
        "ours/plain": ([], ""),
        "ours/x": ([], "-x"),
        "b/plain": (["b.lp"], ""),
        "b/x": (["b.lp"], "-x"),
    }


def test_classes_are_folders_unless_they_are_named(write, tmp_path):
    (tmp_path / "easy").mkdir()
    for name in "easy/a.lp", "easy/b.lp", "c.lp":
        write(name, "order(2).")
    instances = "[easy/*.lp, {file: c.lp, class: odd}, {generate: latin, size: 3, class: new}]"
    path = write("suite.yaml", f"instances: {instances}\nkind: latin\ncontenders: {{ours: {{}}}}")
    [line] = bench.run(path, tmp_path / "o").standings
    assert {name: part.solved for name, part in line.classes.items()} == {
        "easy": 2,
        "odd": 1,
        "new": 1,
    }
    assert (tmp_path / "o" / "cactus.pdf").read_bytes().startswith(b"%PDF")
