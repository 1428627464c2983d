"""`generate KIND`, whose options are the fields of the kind's recipe."""

import json
from pathlib import Path
from typing import Any

import click

import pyclingo_glue as glue
from pyclingo_glue.cli.options import encodings_option, picture_option
from pyclingo_glue.cli.saving import Pictures
from pyclingo_glue.core.console import json_option, limit_options, say
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.strict_yaml import write_document


class Generators(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [kind for kind in glue.known_kinds() if glue.kind(kind).recipe()]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The kind's options depend on `--encodings`, wherever that stands."""
        peek = encodings_option(click.Command(None, add_help_option=False))
        found = peek.make_context(None, [*args], ignore_unknown_options=True, allow_extra_args=True)
        ctx.obj = Encodings.of(found.params["encodings"])
        return super().parse_args(ctx, found.args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        recipe = glue.kind(cmd_name, encodings=ctx.obj).recipe()
        if recipe is None:
            raise glue.InputError(f"kind {cmd_name} has no generate")

        @click.command(cmd_name, help=recipe.__doc__)
        @click.option(
            "--count", type=int, default=1, metavar="N", help="How many instances. Default: 1."
        )
        @click.option(
            "--seed", type=int, metavar="N", help="The same seed gives the same instances."
        )
        @picture_option
        @json_option
        @limit_options
        @encodings_option
        def command(picture: Path | None, as_json: bool, **wishes: Any) -> None:
            pictures = Pictures(picture)
            given = {name: value for name, value in wishes.items() if value is not None}
            given["encodings"] = ctx.obj
            for place, puzzle in enumerate(glue.generate(cmd_name, **given)):
                keys = puzzle.to_dict()
                if keys["kind"] != puzzle.kind:  # a path stays as it was typed
                    keys["kind"] = cmd_name
                if as_json:
                    say(json.dumps(keys, ensure_ascii=False))
                else:
                    say(f"---\n{write_document(keys)}" if place else write_document(keys), end="")
                if picture:
                    pictures.write(puzzle.picture())

        command.params[:0] = [
            click.Option(
                [f"--{(field.alias or name).replace('_', '-')}"],
                is_flag=field.annotation is bool,
                default=None,
                metavar=name.upper(),
                help=field.description,
            )
            for name, field in recipe.model_fields.items()
        ]
        return command


generate = Generators(
    "generate",
    subcommand_metavar="KIND ...",
    help="Write new instances as YAML. KIND is a name, or the path of a folder.",
)
