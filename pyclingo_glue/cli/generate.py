"""`generate KIND`, whose options are the fields of the kind's recipe."""

import json
from pathlib import Path
from typing import Any

import click

import pyclingo_glue as glue
from pyclingo_glue.cli.options import picture_option
from pyclingo_glue.cli.solving import Pictures
from pyclingo_glue.core.console import json_option, limit_options, say


class Generators(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [kind for kind in glue.KINDS if glue.kind_class(kind).recipe()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        recipe = glue.kind_class(cmd_name).recipe()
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
        def command(picture: Path | None, as_json: bool, **wishes: Any) -> None:
            pictures = Pictures(picture)
            given = {name: value for name, value in wishes.items() if value is not None}
            for place, puzzle in enumerate(glue.generate(cmd_name, **given)):
                if as_json:
                    say(json.dumps(puzzle.to_dict(), ensure_ascii=False))
                else:
                    say("---\n" * (place > 0) + puzzle.to_yaml(), end="")
                if picture:
                    pictures.write(puzzle.picture())

        command.params[:0] = [
            click.Option(
                [f"--{name.replace('_', '-')}"],
                is_flag=field.annotation is bool,
                default=None,
                metavar=name.upper(),
                help=field.description,
            )
            for name, field in recipe.model_fields.items()
        ]
        return command


generate = Generators(
    "generate", subcommand_metavar="KIND ...", help="Write new instances as YAML."
)
