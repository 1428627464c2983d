"""The keywords that every verb takes."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypedDict

import clorm
from pydantic import BeforeValidator, Field, PlainValidator

from pyclingo_glue.core.encodings import STOCK, Encodings, Folders
from pyclingo_glue.core.rules import (
    GIVEN_FACTS,
    INCREMENTAL,
    Rules,
    find_as_clingo,
    read_file,
    with_includes,
)
from pyclingo_glue.core.schema import AnyCase, Model, whole_text
from pyclingo_glue.core.shortcuts import Shortcut

OWN_OPTIONS = (
    "optimal",
    "metric",
    "improve",
    "depth",
    "method",
    "algorithm",
    "review",
    "selectivity",
    "exact_from",
    "scheduler",
    "resume",
    "transversals",
)
"""The options that a kind must list in `understands` before it is given them."""

Metric = Literal["pushes", "moves"]
Method = Literal["planner", "search", "clingo"]
Algorithm = Literal["minimax", "alphabeta", "negascout", "mtdf"]
SomeRules = str | os.PathLike[str] | clorm.FactBase
GivenRules = SomeRules | Sequence[SomeRules | Rules] | None
"""Text is rules; a path is a file of rules; a list may hold these, and facts."""


class Keywords(TypedDict, total=False):
    """What a caller may write for the fields of `Options`."""

    models: int
    time_limit: float | None
    memory_limit: float | None
    threads: int
    seed: int | None
    stats: bool
    isolated: bool
    clock: Literal["wall", "cpu"]
    constraints: GivenRules
    encoding: GivenRules
    encodings: Folders
    clingo_options: str | None
    optimal: bool
    metric: Metric | None
    depth: int | None
    method: Method | None
    algorithm: Algorithm | None
    selectivity: int | None
    review: bool
    exact_from: int | None
    transversals: bool
    scheduler: str | None
    resume: str | os.PathLike[str] | None


def _users_rules(given: Any, may_be_incremental: bool = False) -> list[Rules]:
    """They are read here, in the caller's process, so that relative paths are the caller's."""
    parts = given if isinstance(given, list | tuple) else [given]
    parts = [_as_rules(part) if isinstance(part, clorm.FactBase) else part for part in parts]
    if not all(isinstance(part, str | os.PathLike | Rules | None) for part in parts):
        raise ValueError("should be rules as text, the pathlib.Path of a file, or a FactBase")
    read_already = [part for part in parts if isinstance(part, Rules)]
    files = [
        Rules("<rules>", whole_text(part)) if isinstance(part, str) else read_file(part)
        for part in parts
        if part and not isinstance(part, Rules)
    ]
    return read_already + with_includes(files, find_as_clingo, may_be_incremental)


def _as_rules(facts: clorm.FactBase) -> Rules:
    return Rules(GIVEN_FACTS, "".join(sorted(f"{fact.raw}.\n" for fact in facts)))


def _users_folders(given: Any) -> Encodings:
    try:
        return Encodings.of(given)
    except TypeError:
        raise ValueError("should be a folder, or a list of folders") from None


UsersRules = Annotated[tuple[Rules, ...], BeforeValidator(_users_rules)]
UsersEncoding = Annotated[
    tuple[Rules, ...], BeforeValidator(functools.partial(_users_rules, may_be_incremental=True))
]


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
    encoding: UsersEncoding = ()
    encodings: Annotated[Encodings, PlainValidator(_users_folders)] = Field(STOCK, exclude=True)
    clingo_options: str | None = None

    optimal: bool = False
    metric: Annotated[Metric, AnyCase] | None = None
    improve: tuple[str, ...] | None = None
    """Checked solutions to start from, in the kind's notation. The verb `improve` sets it."""
    depth: int | None = Field(None, ge=0, le=100_000)
    method: Annotated[Method, AnyCase] | None = None
    algorithm: Annotated[Algorithm, AnyCase] | None = None
    selectivity: int | None = Field(None, ge=0, le=5)
    review: bool = False
    exact_from: int | None = Field(None, ge=0, le=64)
    transversals: bool = False
    scheduler: str | None = None
    resume: Path | None = None

    optimises: bool = Field(False, exclude=True)
    """Whether only the best answer sets are solutions. The verbs set it, from the rules in play."""

    def changed(self, **fields: Any) -> Self:
        """A copy with these values, which are not validated."""
        return self.model_copy(update=fields)

    @property
    def is_incremental(self) -> bool:
        return INCREMENTAL in self.encoding

    def allows(self, shortcut: Shortcut) -> bool:
        """Whether a shortcut is sound under the rules that are in play."""
        if self.encoding or self.encodings.edited(*shortcut.assumes):
            return False
        return shortcut.keeps_every_solution or not self.constraints
