"""What a result depends on: the code, the libraries and the machine."""

import functools
import hashlib
import os
import platform
import re
from importlib import metadata
from pathlib import Path
from typing import Any

import psutil

import pyclingo_glue as glue
from pyclingo_glue.core.encodings import BUNDLED as ENCODINGS
from pyclingo_glue.core.files import PACKAGE


def digest(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:16]


@functools.cache
def solver(kind: str) -> dict[str, Any]:
    """Our solver for one kind. When any of this changes, its results are out of date."""
    family = glue.kind(kind).__module__.split(".")[2]
    encodings = {p for name in (kind, family, "common") for p in (ENCODINGS / name).rglob("*.lp")}
    modules = [p for name in ("core", f"kinds/{family}") for p in (PACKAGE / name).rglob("*.py")]
    return {
        "versions": {"pyclingo-glue": glue.__version__, "clingo": metadata.version("clingo")},
        "encodings": {
            str(p.relative_to(ENCODINGS)): digest(p.read_bytes()) for p in sorted(encodings)
        },
        "code": digest(b"".join(path.read_bytes() for path in sorted(modules))),
    }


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
