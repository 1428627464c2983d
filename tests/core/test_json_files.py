import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyclingo_glue as glue

TWO, THREE = {"kind": "latin", "order": 2}, {"kind": "latin", "order": 3}


@pytest.mark.parametrize(
    "text",
    [
        '{"kind":"latin","order":2}\n{"kind":"latin","order":3}\n',
        json.dumps(TWO, indent="\t") + json.dumps(THREE, indent=0),
        json.dumps([TWO, THREE], indent=2),
        '{"order": 2, "kind": "latin", "boxes": null} {"Kind": "latin", "order": "3"}',
    ],
)
@pytest.mark.parametrize("file", ["a.json", "a.yaml"])
def test_any_layout(text, file, write):
    assert [puzzle.order for puzzle in glue.load_all(write(file, text))] == [2, 3]


def test_escaped_emoji():
    puzzle = glue.loads(json.dumps(TWO | {"symbols": ["🐱", "🐶"]}), "json")
    assert puzzle.symbols == ("🐱", "🐶")


def test_yaml_directives(write):
    text = "%YAML 1.2\n---\nkind: latin\norder: 3\n...\n%YAML 1.2\n---\nkind: latin\norder: 2\n"
    assert [puzzle.order for puzzle in glue.load_all(write("a.yaml", text))] == [3, 2]


def test_errors_have_lines_and_spoil_no_other_instance(write):
    lines = [json.dumps(TWO), '{"kind": ', '{"kind": "latin",', ' "ordre": 3}', json.dumps(THREE)]
    first, broken, misspelt, last = glue.load_each(write("a.json", "\n".join(lines)))
    assert (first.order, last.order) == (2, 3)
    assert "not valid JSON" in broken.cause
    assert (misspelt.line, misspelt.cause) == (4, "unknown key 'ordre'; did you mean 'order'?")


AWKWARD = ["---", "...", "```", "%YAML 1.2", '{"kind": ', "\xa0", "\ufeff", "\u2028", "e\u0301"]
NAMES = st.lists(st.sampled_from([*AWKWARD, *"a #:-\n\t\r'\"|>&*![,\x1b\x85"]), max_size=5)


@given(NAMES.map("".join) | st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_every_name_survives_yaml_and_json(name):
    puzzle = glue.Latin(order=1, name=name, source=name)
    assert glue.loads(puzzle.to_yaml()) == puzzle
    assert glue.loads(json.dumps(puzzle.to_dict()), "json") == puzzle
