"""What a result depends on: the code, the libraries and the machine."""

import functools
import inspect
import os
import platform
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from types import CodeType
from typing import Any

import psutil

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.files import PACKAGE, digest


@functools.cache
def solver(kind: type[glue.Puzzle[Any]], encodings: Encodings) -> dict[str, Any]:
    """Our solver for one kind. When any of this changes, its results are out of date."""
    modules = [base.__module__.split(".") for base in kind.__mro__]
    families = sorted({path[2] for path in modules if path[:2] == [glue.__name__, "kinds"]})
    packages = ["core", "engines", *(f"kinds/{family}" for family in families)]
    code = [path for package in packages for path in sorted((PACKAGE / package).rglob("*.py"))]
    return {
        "versions": {"pyclingo-glue": glue.__version__, "clingo": metadata.version("clingo")},
        "encodings": files_in_play(encodings, kind._folder_name(), "common", *families),
        "code": digest(b"".join(path.read_bytes() for path in code)),
    }


@functools.cache
def files_in_play(encodings: Encodings, *folders: str) -> dict[str, str]:
    """The hashes of the files in these folders, and of all that they include."""
    names = {name for name in encodings.digests(*folders) if name.partition("/")[0] in folders}
    for name in [name for name in names if name.endswith(".lp")]:
        with suppress(glue.InputError):  # a broken file is reported if it is used
            names.update(encodings.included(name))
    sources = {name: encodings.source(name) for name in sorted(names)}
    return {name: digest(source.data) for name, source in sources.items() if source}


def users_classes(kind: type[glue.Puzzle[Any]]) -> dict[str, str]:
    """For a subclass of the user's: a hash of the code of each class that is hers."""
    return {
        base.__name__: digest(_code_of(base))
        for base in kind.__mro__
        if issubclass(base, glue.Puzzle) and not base.__module__.startswith(f"{glue.__name__}.")
    }


def _code_of(cls: type) -> bytes:
    """Its file or, in a notebook, what its methods do."""
    with suppress(OSError, TypeError):
        return Path(inspect.getfile(cls)).read_bytes()
    members = vars(cls).values()
    methods = [each.__func__ for each in members if isinstance(each, classmethod | staticmethod)]
    functions = filter(inspect.isfunction, [*members, *methods])
    return b"".join(_instructions(function.__code__) for function in functions)


def _instructions(code: CodeType) -> bytes:
    constants = (
        _instructions(each) if isinstance(each, CodeType) else repr(each).encode()
        for each in code.co_consts
    )
    return b"".join([code.co_code, repr(code.co_names).encode(), *constants])


@functools.cache
def machine() -> dict[str, Any]:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return {
        "cpu": model[1] if model else platform.machine(),
        "cores": os.cpu_count(),
        "memory_mb": psutil.virtual_memory().total // 2**20,
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }
