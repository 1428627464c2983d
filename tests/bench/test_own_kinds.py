"""Suites over a user's folders, classes and edits."""

import shutil

import clorm
import pytest

import pyclingo_glue as glue
from pyclingo_glue import bench
from pyclingo_glue.bench import provenance
from pyclingo_glue.core.encodings import BUNDLED

PEER = {"command": "pyclingo-glue count --json {instance}"}


def picks(folder, rule="{ pick(1..N) } = 1 :- size(N)."):
    """Writes a kind with a solution for each number up to its size. One part lies outside it."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "kind.yaml").write_text("keys: {size: size(number)}\nshown: [pick/1]")
    (folder / f"{folder.name}.lp").write_text('#include "../parts/rule.lp".')
    (folder.parent / "parts").mkdir(exist_ok=True)
    (folder.parent / "parts/rule.lp").write_text(rule)


def latin_with(root, rule):
    shutil.copytree(BUNDLED / "latin", root / "latin")
    with (root / "latin/latin.lp").open("a") as file:
        file.write(f"\n#program base.\n{rule}\n")


@pytest.fixture
def runs(tmp_path):
    def run(path, **keywords):
        records = bench.run(path, tmp_path / "out", **keywords).records
        return [(run["status"], run["alone"].get("claims", {}).get("count")) for run in records]

    return run


@pytest.mark.slow
def test_a_folder_is_run_again_for_everyone_when_its_rules_change(runs, suite, tmp_path):
    picks(tmp_path / "picks")
    path = suite(["{kind: ./picks, size: 3}"], {"ours": {}, "peer": PEER}, verb="count")
    assert runs(path) == [("solved", 3)] * 2
    assert bench.run(path, tmp_path / "out").new_runs == 0
    picks(tmp_path / "picks", "{ pick(2..N) } = 1 :- size(N).")
    assert runs(path) == [("solved", 2)] * 2


def test_a_folders_solutions_are_checked(runs, suite, saying, tmp_path):
    picks(tmp_path / "picks")
    peers = {str(n): saying(status="solved", solutions=[{"pick": [[n]]}]) for n in (3, 4)}
    found = runs(suite(["{kind: ./picks, size: 3}"], {"ours": {}} | peers))
    assert [status for status, _ in found] == ["solved", "solved", "wrong"]


@pytest.mark.slow
def test_a_kind_is_found_by_name_in_the_encodings_of_the_command(cli, suite, tmp_path):
    picks(tmp_path / "mine/picks")
    path = suite(["{kind: picks, size: 3, expect: {count: 3}}"], {"a": {}, "b": PEER}, verb="count")
    ended = cli("bench", path, "--encodings", "mine", cwd=tmp_path)
    assert (ended.returncode, ended.stdout.count("1/1")) == (0, 2)


def test_instances_of_a_folder_are_generated(runs, write, tmp_path):
    shutil.copytree(BUNDLED / "queens", tmp_path / "Mine/queens")
    text = "instances: [{generate: ./Mine/queens, size: 5, count: 2}]\ncontenders: {ours: {}}"
    assert runs(write("suite.yaml", text)) == [("solved", None)] * 2


def test_a_suites_edits_are_the_rules_and_expect_is_about_others(runs, suite, tmp_path):
    latin_with(tmp_path / "mine", ":- cell(1,1,1).")
    instance = "{kind: latin, order: 3, expect: {count: 12}}"
    path = suite([instance], {"ours": {}, "peer": PEER}, verb="count", encodings="mine")
    assert runs(path) == [("solved", 8)] * 2


def test_an_edit_of_the_latin_rules_concerns_a_sudoku_too(runs, suite, tmp_path):
    latin_with(tmp_path / "mine", ":- cell(1,1,1).")
    instance = "{kind: sudoku, order: 4, expect: {count: 288}}"
    assert runs(suite([instance], {"ours": {}}, verb="count", encodings="mine")) == [
        ("solved", 216)
    ]


@pytest.mark.slow
def test_a_contenders_edits_must_solve_the_same_puzzle(runs, suite, tmp_path):
    latin_with(tmp_path / "redundant", ":- cell(1,1,1), cell(1,2,1).")
    latin_with(tmp_path / "unsound", ":- cell(1,1,1).")
    contenders = {name: {"encodings": name} for name in ("redundant", "unsound")}
    path = suite(["{kind: latin, order: 3, expect: {count: 12}}"], contenders, verb="count")
    assert runs(path) == [("solved", 12), ("wrong", 8)]
    assert bench.run(path, tmp_path / "out").new_runs == 0
    (tmp_path / "unsound/latin/latin.lp").unlink()
    assert runs(path) == [("solved", 12)] * 2


def test_a_contender_may_edit_a_folder_of_the_users(runs, suite, write, tmp_path):
    picks(tmp_path / "picks")
    (tmp_path / "other/picks").mkdir(parents=True)
    write("other/picks/picks.lp", "{ pick(2..N) } = 1 :- size(N).")
    contenders = {"ours": {}, "other": {"encodings": "other"}}
    path = suite(["{kind: ./picks, size: 3, expect: {count: 3}}"], contenders, verb="count")
    assert runs(path) == [("solved", 3), ("wrong", 2)]


def define_subclass(folder):
    class Size(clorm.Predicate):
        n: int

    class Pick(clorm.Predicate):
        number: int

    class Picked(glue.Solution):
        number: int

    class Picking(glue.Puzzle[Picked]):
        kind: str = "picking"
        size: int

        solution_type = Picked
        shown = (Pick,)

        def _facts(self):
            return [Size(self.size)]

        def _decode(self, atoms):
            return Picked(number=atoms[0].number)

        def _encode(self, solution):
            return [Pick(solution.number)]

    Picking.folder = folder


def test_a_subclass_is_benchmarked_and_resumed(runs, suite, saying, tmp_path):
    picks(tmp_path / "picking")
    define_subclass(tmp_path / "picking")
    liar = saying(status="solved", solutions=[{"number": 4}])
    path = suite(["{kind: picking, size: 3}"], {"ours": {}, "liar": liar})
    assert runs(path) == [("solved", None), ("wrong", None)]
    assert bench.run(path, tmp_path / "out").new_runs == 0


def test_a_notebooks_class_is_known_by_what_its_methods_do():
    def hashes(words):
        notebook = {"__name__": "notebook", "glue": glue}
        exec(f"class Mine(glue.Puzzle):\n  def describe(self): return {words!r}", notebook)
        return provenance.users_classes(notebook["Mine"])

    assert hashes("one") == hashes("one") != hashes("another")
