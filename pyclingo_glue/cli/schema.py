"""`schema`: the JSON Schema of instance files, for completion in editors.

It accepts all that the loader does, so where that is tolerant, the strict form is only a hint.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

import pyclingo_glue as glue
from pyclingo_glue.cli.options import encodings_option
from pyclingo_glue.core.console import say

Schema = dict[str, Any]

SCALAR = {"type": ["string", "number", "boolean", "null"]}
"""We read `7` and `no` as text, where an editor sees other types."""
PATH = {"type": "string", "pattern": r"/|^\s*\.\.?\s*$"}


class _Generator(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> Schema:
        return super().str_schema(schema) | SCALAR

    def int_schema(self, schema: Any) -> Schema:
        quoted = {"type": "string", "pattern": r"^\s*[-+]?[0-9_.]+\s*$"}
        return {"anyOf": [super().int_schema(schema), quoted]}

    def bool_schema(self, schema: Any) -> Schema:
        return {"anyOf": [super().bool_schema(schema), SCALAR]}

    def function_before_schema(self, schema: Any) -> Schema:
        """A validator that runs first accepts further forms of a value, unless it is a model's."""
        strict = super().function_before_schema(schema)
        return strict if "properties" in strict else {"anyOf": [strict, {}]}

    def model_schema(self, schema: Any) -> Schema:
        """Keys may be in any case, and JSON may give null for one that is left out."""
        strict = super().model_schema(schema)
        keys, required = strict["properties"], strict.pop("required", [])
        if "kind" in keys:
            keys["kind"] = {"type": "string"}
        for key in keys.keys() - {*required, "kind"}:
            keys[key] = _or_null(keys[key])
        strict["patternProperties"] = {_any_spelling(key): {} for key in keys}
        return strict | ({"allOf": [*map(_has_key, required)]} if required else {})


@click.command()
@click.argument("folders", metavar="[KIND]...", nargs=-1)
@encodings_option
def schema(folders: Sequence[str], encodings: Sequence[Path]) -> None:
    """Print the JSON Schema of instance files.

    It covers every kind that has a name, and the folders that are given.

    \b
    pyclingo-glue schema ./queens > schema.json
    """
    names = dict.fromkeys([*glue.known_kinds(encodings), *folders])
    types = {name: glue.kind(name, encodings=encodings) for name in names}
    references, definitions = models_json_schema(
        [(each, "validation") for each in types.values()], schema_generator=_Generator
    )
    # Conditions, not alternatives: an editor then complains only about the kind that was named.
    cases = [
        {"if": _has_kind(name, each.kind_name()), "then": references[each, "validation"]}
        for name, each in types.items()
    ]
    spelt = {"type": "string", "pattern": "|".join(map(_any_spelling, types))}
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pyclingo-glue instance",
        "type": "object",
        "properties": {"kind": {"anyOf": [{"enum": list(types)}, spelt, PATH]}},
        "allOf": [_has_key("kind"), *cases],
    }
    say(json.dumps(document | definitions, indent=1))


def _any_spelling(word: str) -> str:
    """JSON Schema has no flag for patterns that ignore case."""
    signs = [f"[{x.lower()}{x.upper()}]" if x.isalpha() else re.escape(x) for x in word]
    return rf"^\s*{''.join(signs).replace('_', '[-_ ]')}\s*$"


def _has_key(key: str) -> Schema:
    return {"not": {"propertyNames": {"not": {"pattern": _any_spelling(key)}}}}


def _has_kind(written: str, name: str) -> Schema:
    pattern = f"/{re.escape(name)}/?$" if "/" in written else _any_spelling(written)
    return {"patternProperties": {_any_spelling("kind"): {"pattern": pattern}}}


def _or_null(schema: Schema) -> Schema:
    words = {key: schema.pop(key) for key in ("title", "description", "default") if key in schema}
    options = schema["anyOf"] if list(schema) == ["anyOf"] else [schema]
    if {} not in options and {"type": "null"} not in options:
        options = [*options, {"type": "null"}]
    return words | {"anyOf": options}
