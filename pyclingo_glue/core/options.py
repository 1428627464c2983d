"""The keywords that every verb takes."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from pyclingo_glue.core.rules import Rules, read_rules, refuse_stray_characters
from pyclingo_glue.core.schema import AnyCase, Model


def _users_rules(given: Any) -> list[Rules]:
    """Text is rules; a path is a file of rules; a list may hold both."""
    parts = given if isinstance(given, list | tuple) else [given]
    files = read_rules([Path(part) for part in parts if isinstance(part, os.PathLike)])
    files += [Rules("<rules>", part) for part in parts if isinstance(part, str) and part]
    files += [part for part in parts if isinstance(part, Rules)]
    if not all(isinstance(part, str | os.PathLike | Rules | None) for part in parts):
        raise ValueError("should be rules as text, or the pathlib.Path of a file of rules")
    return [refuse_stray_characters(rules) for rules in files]


UsersRules = Annotated[tuple[Rules, ...], BeforeValidator(_users_rules)]

OWN_OPTIONS = ("optimal", "depth", "method", "algorithm", "review")
"""The options that a kind must list in `understands` before it is given them."""


class Options(Model):
    models: int = Field(1, ge=0)
    time_limit: float | None = Field(None, gt=0, le=1e7)
    memory_limit: float | None = Field(None, gt=0)
    threads: int = Field(1, ge=1, le=64)
    seed: int | None = Field(None, ge=0, lt=2**31)
    stats: bool = False
    isolated: bool = False
    clock: Literal["wall", "cpu"] = "wall"

    constraints: UsersRules = ()
    encoding: UsersRules = ()
    clingo_options: str | None = None

    optimal: bool = False
    depth: int | None = Field(None, ge=0, le=100_000)
    method: Annotated[Literal["planner", "search"], AnyCase] | None = None
    algorithm: Annotated[Literal["minimax", "alphabeta", "negascout"], AnyCase] | None = None
    review: bool = False

    @property
    def has_own_rules(self) -> bool:
        """Then the job must run under clingo, and without any shortcut that assumes symmetry."""
        return bool(self.constraints or self.encoding)
