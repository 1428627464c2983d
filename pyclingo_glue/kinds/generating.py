"""New instances from a seed."""

import functools
import random
from collections.abc import Iterator
from typing import Any

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.job import Job
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.puzzle import Puzzle
from pyclingo_glue.kinds import kind_class


def generate(
    kind: str,
    *,
    count: int = 1,
    seed: int | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    **wishes: Any,
) -> Iterator[Puzzle]:
    """Make instances, lazily. Their names hold the seed, which makes the same ones again."""
    recipe_type = kind_class(kind).recipe()
    if recipe_type is None:
        raise InputError(f"kind {kind} has no generate")
    if count < 1:
        raise InputError(f"count: should be at least 1, not {count}")
    recipe = recipe_type(**wishes)
    limits = Options(time_limit=time_limit, memory_limit=memory_limit)
    seed = random.randrange(10**6) if seed is None else seed
    chosen = recipe.model_dump(mode="json", exclude_defaults=True)
    words = [key if value is True else str(value) for key, value in chosen.items()]
    for place in range(1, count + 1):
        task = functools.partial(recipe.make, random.Random(f"{seed}/{place}"))
        name = "-".join([kind, *words, f"seed{seed}", str(place)])
        yield Job(task, limits).value().model_copy(update={"name": name})
