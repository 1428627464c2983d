"""The suite file, and the instances that it names."""

import glob
import os
import re
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

import pydantic
from pydantic import Field

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import within
from pyclingo_glue.core.files import Origin, Source, digest, write_whole
from pyclingo_glue.core.schema import AnyCase, Model, OneOrMore, places
from pyclingo_glue.core.strict_yaml import read_one_document
from pyclingo_glue.kinds.registry import is_path

Entry = glue.Puzzle[Any] | glue.InputError
Classed = list[tuple[Entry, str]]


class Instance(NamedTuple):
    puzzle: glue.Puzzle[Any]
    class_: str


class Files(Model):
    """A file, a pattern of files, or a bundled example."""

    file: str | None = None
    example: str | None = None
    only: str | None = None
    format: str | None = None
    kind: str | None = None
    class_: str | None = Field(None, alias="class")

    def load(self, origin: Origin, encodings: Encodings, kind: str | None) -> Classed:
        """Each with its class, which is its folder unless one is named."""
        only, kind = places(self.only) if self.only else None, self.kind or kind
        if kind and is_path(kind):
            kind = str(origin.resolve(kind).resolve())
        return [
            (entry, self.class_ or ("examples" if self.example else _folder(path, origin)))
            for path in self._paths(origin)
            for entry in glue.load_each(path, self.format, only, encodings=encodings, kind=kind)
        ]

    def _paths(self, origin: Origin) -> list[Path]:
        if (self.file is None) == (self.example is None):
            raise glue.InputError("give one of file, example and generate")
        if self.file is None:
            return [glue.example_path(str(self.example))]
        return matches(self.file, origin.resolve("."))


class Generated(Model):
    """Seeded instances. Other keys are the options of `generate`."""

    model_config = pydantic.ConfigDict(extra="allow")

    generate: str
    count: int = Field(1, ge=1)
    seed: int = 1
    class_: str = Field("generated", alias="class", exclude=True)

    def load(self, origin: Origin, encodings: Encodings, out: Path) -> Classed:
        """They are kept with the results, so a resumed run has the very same ones."""
        kind = self.generate.strip()
        kind = str(origin.resolve(kind).resolve()) if is_path(kind) else kind.casefold()
        wishes = self.model_copy(update={"generate": kind}).model_dump_json()
        folder = getattr(glue.kind(kind, encodings=encodings), "home", None)
        if rules := (folder.encodings if folder else encodings).digests():
            wishes += repr(rules)  # what they expect holds only under the rules that made them
        path = out / "generated" / f"{digest(wishes)[:12]}.yaml"
        if not path.exists():
            keywords = self.model_dump(exclude={"generate", "encodings"})
            puzzles = glue.generate(kind, encodings=encodings, **keywords)
            text = "---\n".join(puzzle.to_yaml() for puzzle in puzzles)
            path.parent.mkdir(exist_ok=True)
            write_whole(path, text)
        return [(entry, self.class_) for entry in glue.load_each(path, encodings=encodings)]


def _folder(path: Path, origin: Origin) -> str:
    """From the suite's own folder, or else only its name."""
    folder, home = path.parent.absolute(), origin.resolve(".").absolute()
    is_below = home in folder.parents and ".." not in folder.relative_to(home).parts
    return folder.relative_to(home).as_posix() if is_below else folder.resolve().name


def _instances(written: Any) -> Files | Generated:
    if isinstance(written, dict):
        return (Generated if "generate" in written else Files)(**written)
    return Files(file=written)


class Contender(Model):
    """Without any key, our default."""

    options: str | None = None
    encoding: Annotated[list[str], OneOrMore] = Field(default_factory=list)
    encodings: Annotated[list[str], OneOrMore] = Field(default_factory=list)
    keywords: dict[str, str] = Field(default_factory=dict, alias="with")
    command: str | None = None
    files: Annotated[list[str], OneOrMore] = Field(default_factory=list)

    @pydantic.model_validator(mode="after")
    def _ours_or_theirs(self) -> Self:
        if self.command and (self.options or self.encoding or self.encodings):
            raise glue.InputError("a command takes no options or encodings; write them into it")
        if self.command and not re.search("{instance}|{facts}", self.command):
            raise glue.InputError("the command must name {instance} or {facts}", "command")
        return self


class Matrix(Model):
    """Named values for keys of a contender. Each combination of them is one."""

    encodings: dict[str, Any] = Field(default_factory=dict)
    encoding: dict[str, Any] = Field(default_factory=dict)
    options: dict[str, str] = Field(default_factory=dict)
    keywords: dict[str, Any] = Field(default_factory=dict, alias="with")

    def contenders(self) -> dict[str, Contender]:
        """An empty value leaves its key out; but empty `options` are clingo's own defaults."""
        axes = {key: named for key, named in self.model_dump(by_alias=True).items() if named}
        combined = {}
        for names in product(*axes.values()) if axes else ():
            values = {key: axes[key][name] for key, name in zip(axes, names, strict=True)}
            given = {key: value for key, value in values.items() if value or key == "options"}
            combined["/".join(names)] = Contender(**given)
        return combined


class Suite(Model):
    instances: Annotated[
        list[Annotated[Files | Generated, pydantic.PlainValidator(_instances)]], OneOrMore
    ] = Field(min_length=1)
    kind: str | None = None
    matrix: Matrix = Field(default_factory=Matrix)
    contenders: dict[str, Contender] = Field(default_factory=dict)
    verb: Annotated[Literal["solve", "count"], AnyCase] = "solve"
    encodings: Annotated[list[str], OneOrMore] = Field(default_factory=list)
    keywords: dict[str, str] = Field(default_factory=dict, alias="with")
    time_limit: float = Field(60, gt=0, le=1e6)
    memory_limit: float | None = Field(None, gt=0)
    repeats: int = Field(1, ge=1, le=1000)
    directory: str = "."

    @pydantic.model_validator(mode="after")
    def _has_contenders(self) -> Self:
        with within("matrix"):
            combined = self.matrix.contenders()
        if not combined and not self.contenders:
            raise glue.InputError("give `contenders`, a `matrix` or both", "contenders")
        for name in sorted(combined.keys() & self.contenders.keys()):
            raise glue.InputError(f"the matrix has a {name!r} too", "contenders", name)
        return self

    @property
    def all_contenders(self) -> dict[str, Contender]:
        return self.matrix.contenders() | self.contenders

    @classmethod
    def read(cls, path: Path) -> tuple[Self, Origin]:
        document = read_one_document(Source.read(path), "expected one suite")
        return cls.from_document(document), document.origin

    def load(
        self, origin: Origin, out: Path, encodings: Encodings
    ) -> tuple[dict[str, Instance], list[glue.InputError]]:
        """The instances by name, and the errors of the broken ones."""
        puzzles, errors, uses = {}, [], Counter[str]()
        for place, entry in enumerate(self.instances):
            with origin.locating("instances", place):
                if isinstance(entry, Files):
                    loaded = entry.load(origin, encodings, self.kind)
                else:
                    loaded = entry.load(origin, encodings, out)
            for puzzle, class_ in loaded:
                if isinstance(puzzle, glue.InputError):
                    errors.append(puzzle)
                    continue
                name = given = str(puzzle.name)
                while name in puzzles:
                    uses[given] += 1
                    name = f"{given} ({uses[given] + 1})"
                puzzles[name] = Instance(puzzle, class_)
        return puzzles, errors


def matches(pattern: str, folder: Path) -> list[Path]:
    """The files that a path or a pattern names. `$NAME` is read from the environment."""
    expanded = os.path.expandvars(Path(pattern).expanduser())
    if (folder / expanded).is_file():
        return [folder / expanded]
    names = glob.glob(expanded, root_dir=folder, recursive=True)  # noqa: PTH207 (may be absolute)
    if paths := [folder / name for name in sorted(names) if (folder / name).is_file()]:
        return paths
    unset = re.search(r"\$\w+", expanded)
    hint = f"; set {unset[0]}" if unset else ""
    raise glue.InputError(f"no file matches {pattern!r}{hint}")
