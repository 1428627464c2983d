"""The other files here were written by release 0.1.0, and must open whole in every later one.

For its benchmark results, see tests/bench/format-1. Microban is by David W. Skinner.
"""

import json
import shutil
from pathlib import Path

import pyclingo_glue as glue

HERE = Path(__file__).parent


def test_instances_and_their_solutions(cli):
    puzzles = glue.load_all(HERE / "instances.yaml")
    assert len({puzzle.kind for puzzle in puzzles}) == 8
    ended = cli("check", HERE / "instances.yaml", HERE / "solutions.json", "--json")
    assert [json.loads(line)["valid"] for line in ended.stdout.splitlines()] == [True] * 11
    assert ended.returncode == 0


def test_solutions_keep_all_their_fields():
    puzzles = glue.load_all(HERE / "instances.yaml")
    for puzzle, line in zip(
        puzzles, (HERE / "solutions.json").read_text().splitlines(), strict=True
    ):
        [stored] = json.loads(line)["solutions"]
        assert puzzle.solution_type(**stored).to_dict() == stored


def test_generated_json():
    assert [puzzle.order for puzzle in glue.load_all(HERE / "generated.json")] == [4, 4]


def test_saved_levels_are_checked_and_added_to(cli, tmp_path, write):
    saved = Path(shutil.copy(HERE / "saved.sok", tmp_path))
    levels = glue.load_all(saved)
    assert [level.name for level in levels] == ["microban#1", "microban#2", "microban#3"]
    assert all(level.check(saved).valid for level in levels)
    cli("solve", write("new.xsb", "#####\n#@$.#\n#####\n"), "--save", saved)
    assert saved.read_text().startswith((HERE / "saved.sok").read_text())
    assert len(glue.load_all(saved)) == 4


def test_a_saved_position_expects_its_score():
    assert glue.load(HERE / "saved.obf").expect == {"score": -20}


def test_a_match_replays_to_its_results():
    games = glue.load_all(HERE / "match.yaml")
    assert [abs(game.solve().solutions[0].score) for game in games] == [53 - 11, 50 - 14]
