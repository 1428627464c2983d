from itertools import permutations, product
from pathlib import Path
from string import ascii_lowercase

import pytest

import pyclingo_glue as glue
from tests.latin import oracle

WORDS = ["tea", "eat", "ate", "sea", "set"]
DEBIAN_WORDS = Path("/usr/share/dict/american-english")


def lettered_squares():
    for letters in permutations("aest", 3):
        if list(letters) == sorted(letters):
            for square in oracle.all_squares(3):
                rows = ["".join(letters[symbol] for symbol in row) for row in square]
                yield rows, ["".join(column) for column in zip(*rows, strict=True)]


@pytest.mark.parametrize(
    ("places", "holds"),
    [
        ([{"row": 2}], lambda rows, columns: rows[1]),
        ([{"column": 3}], lambda rows, columns: columns[2]),
        ([{"row": "any"}], lambda rows, columns: any(rows)),
        ([{"column": "ALL"}], lambda rows, columns: all(columns)),
        ([{}], lambda rows, columns: any(rows + columns)),
        ([{"row": 1}, {"column": "any"}], lambda rows, columns: rows[0] and any(columns)),
    ],
)
def test_words_stand_where_they_are_asked_for(places, holds):
    puzzle = glue.Latin(order=3, symbols="aest", words=[at | {"from": WORDS} for at in places])
    verdicts = {
        tuple(rows): bool(holds([r in WORDS for r in rows], [c in WORDS for c in columns]))
        for rows, columns in lettered_squares()
    }
    found = [tuple(map("".join, one.grid)) for one in puzzle.solutions()]
    assert sorted(found) == sorted(rows for rows, is_right in verdicts.items() if is_right)
    for rows, is_right in list(verdicts.items())[::5]:
        assert puzzle.check("\n".join(rows)).valid == is_right


def test_a_dictionary_is_read_once_beside_the_instance(write):
    filler = ("".join(letters) for letters in product(ascii_lowercase[:18], repeat=4))
    entries = [*filler, "Mixup", "MIXUP", "mix's", "méxup", "mummy", "Zürich", "it's"]
    dictionary = write("words.txt", "\ufeff" + "\r\n".join(entries))
    text = glue.example("knuth-5").to_yaml().partition("words:")[0]
    puzzle = glue.load(write("p.yaml", text + "words: [{row: 5, file: words.txt}]"))
    dictionary.unlink()
    assert puzzle.words[0].words == ("mixup",)
    assert puzzle.count().count == 1
    assert glue.loads(puzzle.to_yaml()) == puzzle


def test_words_take_the_case_and_the_accents_of_the_symbols():
    puzzle = glue.Latin(order=3, symbols="ÉTA", words={"row": 1, "from": ["e\u0301ta", "eta"]})
    assert {"".join(one.grid[0]) for one in puzzle.solutions()} == {"ÉTA"}


def test_no_fitting_word_is_no_solution():
    puzzle = glue.Latin(name="none", order=3, symbols="a-z", words={"from": ["four", "too"]})
    assert "0 words" in puzzle.describe()
    assert puzzle.solve().status == "unsolvable"
    assert glue.loads(puzzle.to_yaml()) == puzzle


@pytest.mark.slow
@pytest.mark.skipif(not DEBIAN_WORDS.exists(), reason="needs Debian's wamerican")
def test_an_english_dictionary_leaves_knuths_word():
    knuth = glue.example("knuth-7")
    puzzle = glue.Latin(grid=knuth.grid, words={"row": 7, "file": DEBIAN_WORDS})
    assert puzzle.solve(models=0).solutions == knuth.solve().solutions
