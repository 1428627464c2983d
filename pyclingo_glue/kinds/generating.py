"""New instances from a seed."""

import functools
from collections.abc import Iterator
from random import Random, randrange
from typing import Any

from pyclingo_glue.core.encodings import STOCK, Encodings, Folders
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import AnyPath
from pyclingo_glue.core.folders import FolderKind
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.kind import LOADING_WITH, Recipe
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import setting
from pyclingo_glue.kinds import registry


def generate(
    kind: AnyPath,
    *,
    count: int = 1,
    seed: int | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    encodings: Folders = None,
    **wishes: Any,
) -> Iterator[Puzzle[Any]]:
    """Make instances, lazily. Their names hold the seed, which makes the same ones again."""
    puzzle_type = registry.kind(kind, encodings=encodings)
    if (recipe_type := puzzle_type.recipe()) is None:
        raise InputError(f"kind {kind} has no generate")
    if count < 1:
        raise InputError(f"count: should be at least 1, not {count}")
    recipe = recipe_type(**wishes)
    with setting(LOADING_WITH, Encodings.of(encodings)):
        files = puzzle_type.current_encodings()
    _refuse_edits(puzzle_type, files)
    limits = Options(time_limit=time_limit, memory_limit=memory_limit, encodings=files)
    options = puzzle_type._leaving_out(limits)
    seed = randrange(10**6) if seed is None else seed
    chosen = recipe.model_dump(mode="json", exclude_defaults=True, by_alias=True)
    words = [key if value is True else str(value) for key, value in chosen.items()]
    for place in range(1, count + 1):
        task = functools.partial(_make, recipe, files, Random(f"{seed}/{place}"))
        name = "-".join([puzzle_type.kind_name(), *words, f"seed{seed}", str(place)])
        yield Job(task, options).value().model_copy(update={"name": name})


def _refuse_edits(puzzle_type: type[Puzzle[Any]], files: Encodings) -> None:
    """A folder's recipe asks its rules. Ours start from a solution of the stock rules."""
    name, folder = puzzle_type.kind_name(), puzzle_type._folder_name()
    if not issubclass(puzzle_type, FolderKind) and STOCK.has(entry := f"{folder}/{folder}.lp"):
        for edited in files.edited(*STOCK.included(entry)):
            raise InputError(f"generate {name} assumes the stock {edited}, which you have edited")


def _make(recipe: Recipe, encodings: Encodings, random: Random, run: Run) -> Any:
    with setting(LOADING_WITH, encodings):
        return recipe.make(random, run)
