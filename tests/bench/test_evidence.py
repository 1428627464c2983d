"""Who is right is decided by what has been checked, and only then by `expect` and by votes."""

import json
from pathlib import Path

import pytest

from pyclingo_glue import bench

CASES = Path(__file__).parent / "cases"
ONE, OTHER = {"grid": [["1", "2"], ["2", "1"]]}, {"grid": [["2", "1"], ["1", "2"]]}


@pytest.fixture
def statuses(tmp_path):
    return lambda path: [run["status"] for run in bench.run(path, tmp_path / "out").records]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("outvoted", ["solved", "wrong", "wrong"]),
        ("broken-rules", ["unsolvable", "wrong"]),
        ("expect-under-rules", ["solved"]),
        ("expect-other-depth", ["solved"]),
        ("liar", ["solved", "wrong"]),
        ("inexact", ["solved", "unknown", "unknown"]),
        ("symmetry", ["solved", "solved"]),
        ("twice", ["solved", "wrong"]),
    ],
)
def test_a_suite_gets_its_verdicts(statuses, name, expected):
    assert statuses(CASES / f"{name}.yaml") == expected


def test_a_flood_of_output_is_stopped_at_the_memory_limit(tmp_path):
    (run,) = bench.run(CASES / "loud.yaml", tmp_path).records
    assert (run["status"], run["stats"]["peak_mb"] < 500) == ("memout", True)


@pytest.mark.slow
def test_a_long_log_takes_no_memory(statuses, suite, saying):
    log = f"yes {'x' * 1000} | head -n 150000"
    chatty = {"command": f"{log}; {log} >&2; " + saying(status="solved", count=2)["command"]}
    path = suite(["{kind: latin, order: 2}"], {"chatty": chatty}, verb="count", memory_limit=150)
    assert statuses(path) == ["solved"]


def test_a_checked_solution_beats_votes_and_a_false_expect(statuses, suite, saying):
    deniers = {name: saying(status="unsolvable") for name in "ab"}
    instance = "{kind: latin, order: 2, expect: {status: unsolvable}}"
    assert statuses(suite([instance], {"ours": {}} | deniers)) == ["solved", "wrong", "wrong"]


def test_an_unfinished_list_is_evidence_too(statuses, suite, saying):
    contenders = {
        "short": saying(status="solved", solutions=[ONE], exhausted=True),
        "unsure": saying(status="solved", solutions=[ONE, OTHER]),
    }
    path = suite(["{kind: latin, order: 2}"], contenders, **{"with": {"models": 0}})
    assert statuses(path) == ["wrong", "unknown"]


def test_a_full_list_meets_the_expected_count(statuses, suite, saying):
    short = {"short": saying(status="solved", solutions=[ONE], exhausted=True)}
    path = suite(["{kind: latin, order: 2, expect: {count: 2}}"], short, **{"with": {"models": 5}})
    assert statuses(path) == ["wrong"]


def test_a_full_list_has_a_solution_of_every_class(statuses, suite, saying):
    dominoes = {"kind": "packing", "board": "2x3", "pieces": {"D": "##"}, "copies": 3}
    upright = {"grid": [["D#1", "D#2", "D#3"]] * 2}
    contenders = {"ours": {}, "short": saying(status="solved", solutions=[upright], exhausted=True)}
    listing = {"with": {"models": 0}}
    assert statuses(suite([json.dumps(dominoes)], contenders, **listing)) == ["disputed"] * 2
    dominoes["expect"] = {"up_to_symmetry": 2}
    assert statuses(suite([json.dumps(dominoes)], contenders, **listing)) == ["solved", "wrong"]


def test_expect_binds_a_depth_that_is_the_instances_own(statuses, suite, saying):
    instance = "{kind: reversi, depth: 3, expect: {count: 56}}"
    peer = {"peer": saying(status="solved", count=57)}
    assert statuses(suite([instance], peer, verb="count", **{"with": {"depth": 3}})) == ["wrong"]


def test_a_legal_line_is_not_a_solved_game(statuses, suite, saying):
    peer = {"peer": saying(status="solved", solutions=[{"line": ["f5"]}])}
    assert statuses(suite(["kind: reversi"], peer)) == ["unknown"]


def test_broken_constraints_are_not_the_fault_of_a_peer(statuses, suite, saying, write):
    write("typo.lp", ":- cell(1,1,X), X < Y.")
    peer = {"peer": saying(status="solved", solutions=[ONE])}
    path = suite(["{kind: latin, order: 2}"], peer, **{"with": {"constraints": "typo.lp"}})
    assert statuses(path) == ["unknown"]
