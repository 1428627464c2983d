"""`examples`: the bundled instances and encodings."""

from pathlib import Path

import click

import pyclingo_glue as glue
from pyclingo_glue.core.console import json_option, say
from pyclingo_glue.core.files import PACKAGE, write_whole
from pyclingo_glue.core.results import to_json


@click.command()
@click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path)
)
@json_option
def examples(folder: Path | None, as_json: bool) -> None:
    """List the bundled instances and encodings, or copy them to DIR."""
    files = [
        path.relative_to(PACKAGE)
        for part in ("instances", "encodings")
        for path in sorted((PACKAGE / part).rglob("*"))
        if path.is_file()
    ]
    if folder:
        _copy(files, folder)
    if folder and not as_json:
        say(f"copied {len(files)} files to {folder / 'instances'} and {folder / 'encodings'}")
        return
    for file in files:
        path = (folder or PACKAGE) / file
        fields = {"name": file.stem, "kind": file.parts[1], "path": str(path)}
        say(to_json(fields) if as_json else file)


def _copy(files: list[Path], folder: Path) -> None:
    for file in files:
        copy = folder / file
        if copy.exists() and copy.read_bytes() != (PACKAGE / file).read_bytes():
            cause = "it differs from the bundled file, so nothing was copied; name another folder"
            raise glue.InputError(cause, file=str(copy))
    for file in files:
        if not (folder / file).exists():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / file, (PACKAGE / file).read_bytes())
