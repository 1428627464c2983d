"""The published JSON Schema accepts what we ship and document, as an editor reads it."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import pyclingo_glue as glue

ROOT = Path(__file__).parents[1]
PUBLISHED = json.loads((ROOT / "docs/instance.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(PUBLISHED)


def test_it_is_fresh(cli):
    def keys(schema):  # pydantic's versions differ in the details
        return {name: list(part.get("properties", ())) for name, part in schema["$defs"].items()}

    assert keys(json.loads(cli("schema").stdout)) == keys(PUBLISHED), "run make generated"


@pytest.mark.parametrize(
    "path", [*ROOT.glob("instances/*/*.yaml"), *ROOT.glob("docs/*.md")], ids=lambda path: path.name
)
def test_it_accepts_our_instances(path):
    texts = [path.read_text()]
    if path.suffix == ".md":
        texts = re.findall(r"(?ms)^```yaml\n(kind:.*?)^```", texts[0])
    for instance in (each for text in texts for each in yaml.safe_load_all(text)):
        assert [error.message for error in VALIDATOR.iter_errors(instance)] == []


@pytest.mark.parametrize(
    "text",
    [
        "{Kind: LATIN, Order: '4', Boxes: [2, 2], rules: 'Diagonal, reduced'}",
        "{kind: latin, order: 2, symbols: ab, words: {row: Any, from: ab ba}}",
        "{kind: tiles, board: [1, 1], match: Equal, turn: FLIP, wrap: 'no', tiles: [1 2 3 4]}",
        "{kind: reversi, to-move: Black, size: 4, expect: {Score: '+2'}}",
        "{kind: packing, board: [1, 2], pieces: {1: ['##']}, copies: {1: '1'}}",
        '{"kind": "reversi", "size": 4, "goal": null, "moves": null}',
        "{kind: nonogram, rows: 1, columns: [[1]]}",
    ],
)
def test_it_accepts_what_the_loader_accepts(text):
    glue.loads(text)
    assert [error.message for error in VALIDATOR.iter_errors(yaml.safe_load(text))] == []


@pytest.mark.parametrize(
    ("instance", "is_valid"),
    [
        ({"kind": "./mine", "anything": 1}, True),
        ({"kind": "latin", "ordre": 3}, False),
        ({"kind": "latin", "order": "three"}, False),
        ({"kind": "latn"}, False),
        ({"kind": "queens"}, False),
        ({"order": 3}, False),
    ],
)
def test_it_still_finds_faults(instance, is_valid):
    assert VALIDATOR.is_valid(instance) == is_valid
