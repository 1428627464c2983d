"""The files under `encodings/`, with the user's folders laid over them."""

import dataclasses
import functools
import os
import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Self

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import PACKAGE, AnyPath, Source, digest
from pyclingo_glue.core.rules import Rules, directives, joined, read_file, with_includes

BUNDLED = PACKAGE / "encodings"
KIND_FILE = "kind.yaml"
PATH_VARIABLE = "PYCLINGO_GLUE_PATH"


@dataclass(frozen=True, repr=False)
class Encodings:
    """Files by names such as `latin/check.lp`.

    It holds the contents of the user's files, so it can travel to a machine that lacks them.
    """

    own: tuple[tuple[str, Source], ...] = ()
    """The user's files that differ from ours."""
    replaced: frozenset[str] = frozenset()
    """Folders that are the user's alone, though we may have one of that name."""
    left_out: frozenset[str] = frozenset()
    """Files that count as empty: those of the shortcuts that do not hold."""

    @classmethod
    def of(cls, given: "Folders" = None) -> "Encodings":
        """These folders, then those of `$PYCLINGO_GLUE_PATH`, then ours."""
        if isinstance(given, Encodings):
            return given
        roots = [given] if isinstance(given, str | os.PathLike) else list(given or ())
        files: dict[str, Source] = {}
        for root in map(Path, roots):
            if not (folders := _folders_in(root)):
                cause = "expected a folder that is laid out like encodings/"
                raise InputError(f"{cause}, as in DIR/latin/latin.lp", file=str(root))
            files = _refusing_misnamed(_read_folders(folders)) | files
        for entry in filter(None, os.getenv(PATH_VARIABLE, "").split(os.pathsep)):
            files = _read_folders(_folders_in(Path(entry))) | files
        kinds = {posixpath.dirname(name) for name in files if name.endswith(f"/{KIND_FILE}")}
        return cls._holding(files, {k for k in kinds if not _bundled(f"{k}/{KIND_FILE}")})

    @classmethod
    def _holding(cls, files: dict[str, Source], replaced: Iterable[str]) -> Self:
        if "common" in (replaced := frozenset(replaced)):
            raise InputError("common/ holds what all kinds share; give your kind another name")
        own = [
            (name, source)
            for name, source in sorted(files.items())
            if _top(name) in replaced or not _is_as_bundled(name, source)
        ]
        return cls(tuple(own), replaced)

    def with_folder(self, name: str, folder: Path) -> Self:
        """With a folder as the whole of `name/`."""
        others = {file: source for file, source in self.own if _top(file) != name}
        return self._holding(others | _read_folders({name: folder}), {name, *self.replaced})

    def over(self, other: "Encodings") -> Self:
        return self._holding(dict(other.own + self.own), self.replaced | other.replaced)

    def without(self, names: Iterable[str]) -> Self:
        return dataclasses.replace(self, left_out=self.left_out.union(names))

    def source(self, name: str) -> Source | None:
        if source := dict(self.own).get(name):
            return source
        if Path(name).is_absolute():
            return Source.read(name)
        return None if _top(name) in self.replaced else _bundled(name)

    def has(self, name: str) -> bool:
        return self.source(name) is not None

    def is_own(self, name: str) -> bool:
        return name in dict(self.own)

    def edited(self, *patterns: str) -> list[str]:
        """The user's files that replace one of ours and match a pattern such as `common/*`."""
        names = (name for name, _ in self.own if _bundled(name) and _top(name) not in self.replaced)
        return [name for name in names if any(fnmatchcase(name, each) for each in patterns)]

    def kinds(self) -> list[str]:
        """The names of the folders that have a `kind.yaml`."""
        bundled = (f"{path.parent.name}/{KIND_FILE}" for path in BUNDLED.glob(f"*/{KIND_FILE}"))
        names = {*bundled, *dict(self.own)}
        return sorted(_top(name) for name in names if name == f"{_top(name)}/{KIND_FILE}")

    def rules(self, *names: str) -> list[Rules]:
        """These files with all that they include. The working directory plays no part."""
        return self._read(names)[0]

    def text(self, *names: str) -> str:
        """As one program: `encodings.text("latin/latin.lp")`."""
        return joined(self.rules(*names))

    def included(self, *names: str) -> list[str]:
        """These names, and those of all the files that they include."""
        return self._read(names)[1]

    def digests(self, *folders: str) -> dict[str, str]:
        """For each file in these folders and each of the user's own, a hash of its contents."""
        paths = (path for folder in folders for path in (BUNDLED / folder).rglob("*.*"))
        names = {*(path.relative_to(BUNDLED).as_posix() for path in paths), *dict(self.own)}
        sources = {name: self.source(name) for name in sorted(names)}
        return {name: digest(source.data) for name, source in sources.items() if source}

    def _read(self, entries: Iterable[str]) -> tuple[list[Rules], list[str]]:
        names: dict[str, str] = {}

        def load(name: str) -> Rules | None:
            if (source := self.source(name)) is None:
                return None
            names[source.name] = name
            return Rules(source.name, "" if name in self.left_out else _text(source))

        def entry(name: str) -> Rules:
            if (rules := load(name)) is None:
                raise InputError(f"there is no encoding {name}")
            return rules

        files = with_includes(
            map(entry, entries), lambda rules, name: load(_beside(names[rules.file], name))
        )
        return files, list(names.values())

    def __repr__(self) -> str:
        return f"<Encodings: {', '.join(dict(self.own)) or 'as bundled'}>"


Folders = Encodings | AnyPath | Iterable[AnyPath] | None

STOCK = Encodings()


def _top(name: str) -> str:
    return name.partition("/")[0]


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


@functools.cache
def _bundled(name: str) -> Source | None:
    is_ours = not name.startswith(("/", "../")) and os.path.isfile(BUNDLED / name)  # noqa: PTH113
    return Source.read(BUNDLED / name) if is_ours else None


_text = functools.lru_cache(maxsize=1000)(Source.text)


def _is_as_bundled(name: str, source: Source) -> bool:
    bundled = _bundled(name)
    if bundled is None or name.endswith(".tables"):  # a game's learnt values are no text
        return bundled is not None and source.data == bundled.data
    return _text(source).strip() == _text(bundled).strip()


def _folders_in(root: Path) -> dict[str, Path]:
    """Those that are named like one of ours, or hold a kind."""
    return {
        folder.name: folder
        for folder in sorted(root.glob("*/"))
        if (BUNDLED / folder.name).is_dir()
        or any(os.path.isfile(folder / name) for name in (KIND_FILE, f"{folder.name}.lp"))  # noqa: PTH113
    }


def _read_folders(folders: dict[str, Path]) -> dict[str, Source]:
    """Their files, and those elsewhere that these include."""
    waiting = [
        (f"{name}/{path.relative_to(folder).as_posix()}", path)
        for name, folder in folders.items()
        for path in (*folder.glob(KIND_FILE), *folder.glob("*.tables"), *folder.rglob("*.lp"))
    ]
    files: dict[str, Source] = {}
    for name, path in waiting:
        if name not in files and path.is_file():
            files[name] = Source.read(path)
            for each in _includes(path):
                waiting.append((_beside(name, each), Path(_beside(str(path), each))))
    return files


def _refusing_misnamed(files: dict[str, Source]) -> dict[str, Source]:
    """An edited copy under a wrong name, or in a wrong subfolder, would have no effect."""
    included = {_beside(n, each) for n, s in files.items() for each in _includes(Path(s.name))}
    for name, source in files.items():
        if _bundled(name) or name in included or f"{_top(name)}/{KIND_FILE}" in files:
            continue
        ours = {path.name: path for path in sorted((BUNDLED / _top(name)).rglob("*.lp"))}
        for close in get_close_matches(posixpath.basename(name), ours, n=1, cutoff=0.85):
            if (meant := ours[close].relative_to(BUNDLED).as_posix()) not in files:
                cause = f"it replaces no encoding, and none includes it; did you mean {meant}?"
                raise InputError(cause, file=source.name)
    return files


def _includes(path: Path) -> Iterator[str]:
    with suppress(InputError):  # a broken file is reported if it is used
        if path.name != KIND_FILE and "#include" in (rules := read_file(path)).text:
            yield from (include.subject for include in directives(rules, "include"))
