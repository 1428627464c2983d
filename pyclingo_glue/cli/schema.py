"""`schema`: the JSON Schema of instance files, for completion in editors."""

import json
from typing import Any

import click
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

import pyclingo_glue as glue
from pyclingo_glue.core.console import say


class _Generator(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> dict[str, Any]:
        """We read `7` and `no` as text, where an editor sees other types."""
        return super().str_schema(schema) | {"type": ["string", "number", "boolean", "null"]}


@click.command()
def schema() -> None:
    """Print the JSON Schema of instance files."""
    types = {kind: glue.kind_class(kind) for kind in glue.KINDS}
    references, definitions = models_json_schema(
        [(each, "validation") for each in types.values()], schema_generator=_Generator
    )
    # Conditions, not alternatives: an editor then complains only about the kind that was named.
    cases = [
        {"if": {"properties": {"kind": {"const": kind}}}, "then": references[each, "validation"]}
        for kind, each in types.items()
    ]
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pyclingo-glue instance",
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": {"enum": list(types)}},
        "allOf": cases,
    }
    say(json.dumps(document | definitions, indent=1))
