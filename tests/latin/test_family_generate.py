"""New futoshiki, KenKen and killer puzzles against brute force, and sheets to print."""

import re
from collections import defaultdict
from math import prod
from xml.etree import ElementTree

import pytest

import pyclingo_glue as glue
from tests.latin import oracle


def makes(numbers, target, sign="+"):
    largest, *others = sorted(numbers, reverse=True)
    results = {"+": sum(numbers), "x": prod(numbers), "-": largest - sum(others)}
    return (results | {"/": largest / prod(others)})[sign] == target


def obeys(square, puzzle):
    value = {(r, c): s + 1 for r, row in enumerate(square, 1) for c, s in enumerate(row, 1)}
    facts = defaultdict(list)
    for fact in puzzle.facts():
        facts[fact.meta.name].append(tuple(fact))
    cages = defaultdict(list)
    for r, c, name in facts["cage"]:
        cages[name].append(value[r, c])
    if puzzle.kind == "killer" and not oracle.obeys(square, "boxes"):
        return False
    return (
        all(value[r, c] == number for r, c, number in facts["given"])
        and all((value[r, c] < value[q, d]) == (s == "<") for r, c, s, q, d in facts["sign"])
        and all(makes(cages[name], *rest) for name, *rest in facts["target"])
        and all(sum(cages[name]) == sum(set(cages[name])) == total for name, total in facts["sum"])
    )


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["futoshiki", "kenken", "killer"])
def test_a_unique_puzzle_has_one_solution(kind):
    for puzzle in glue.generate(kind, size=4, unique=True, count=4, seed=1):
        assert glue.loads(puzzle.to_yaml()) == puzzle
        assert sum(obeys(square, puzzle) for square in oracle.all_squares(4)) == 1


def test_a_sheet_has_no_colour_and_its_answers_apart(cli, tmp_path):
    puzzles = cli("generate", "sudoku", "--size", 4, "--count", 7, "--seed", 1).stdout
    assert cli("sheet", "-", "--picture", tmp_path / "p.svg", input=puzzles).returncode == 0
    names = ["p-2.svg", "p-answers-2.svg", "p-answers.svg", "p.svg"]
    assert sorted(path.name for path in tmp_path.iterdir()) == names

    def digits(name):
        text = (tmp_path / name).read_text()
        assert all(paint == paint[:2] * 3 for paint in re.findall(r'"#(\w{6})"', text))
        labels = ElementTree.fromstring(text).findall(".//{*}text")
        return sum(label.text.isdecimal() for label in labels)

    assert (digits("p-answers.svg"), digits("p-answers-2.svg")) == (6 * 16, 16)
    assert digits("p.svg") + digits("p-2.svg") == sum(map(int, clue_counts(puzzles)))


def clue_counts(puzzles):
    return [
        re.search(r"(\d+) clues", glue.loads(each).describe())[1] for each in puzzles.split("---")
    ]
