"""The published JSON Schema accepts what we ship and document, as an editor reads it."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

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


def test_it_refuses_an_unknown_key():
    assert not VALIDATOR.is_valid({"kind": "latin", "ordre": 3})
