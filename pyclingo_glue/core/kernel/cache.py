"""What the kernel has made, kept on disk under a hash of all that it depends on."""

import contextlib
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs

CACHE_VARIABLE = "PYCLINGO_GLUE_CACHE"


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("pyclingo-glue"))


def stored(
    suffix: str, settings: object, sources: Iterable[str | Path], make: Callable[[], bytes]
) -> bytes:
    """What `make` gives for these settings, these source files and the kernel's own."""
    files = [*sorted(Path(__file__).parent.glob("*.py")), *map(Path, sources)]
    fingerprint = _checksum(b"".join([repr(settings).encode(), *map(Path.read_bytes, files)]))
    path = cache_folder() / f"{fingerprint.decode()}.{suffix}"
    if not (contents := _read(path)):
        _write(path, contents := make())
    return contents


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:32].encode()


def _read(path: Path) -> bytes | None:
    """The cached contents, unless they are missing or damaged."""
    with contextlib.suppress(OSError):
        checksum, _, contents = path.read_bytes().partition(b"\n")
        return contents if checksum == _checksum(contents) else None
    return None


def _write(path: Path, contents: bytes) -> None:
    """Replace the file in one step. If that cannot be done, the next run compiles again."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(_checksum(contents) + b"\n" + contents)
            draft.replace(path)
