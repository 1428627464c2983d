"""How much memory this process may have. In a container psutil tells only of the whole host."""

import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PROCESS = Path("/proc/self")


def cgroup_limit() -> float:
    """In bytes: the least limit of our control group and those above it, in version 1 or 2."""
    limits = [math.inf]
    with suppress(OSError):  # only Linux has them
        for file in _limit_files():
            with suppress(OSError, ValueError):  # a group without a limit has no file, or "max"
                limits.append(int(file.read_text()))
    return min(limits)


def _limit_files() -> Iterator[Path]:
    groups: dict[str, Path] = {}
    for line in (PROCESS / "cgroup").read_text(errors="replace").splitlines():
        _, controllers, path = line.split(":", 2)
        groups |= dict.fromkeys(controllers.split(","), Path(path))
    for line in (PROCESS / "mountinfo").read_text(errors="replace").splitlines():
        mount, _, filesystem = line.partition(" - ")
        root, mount_point = mount.split()[3:5]
        kind, *_, options = filesystem.split()
        if kind == "cgroup2":
            group, name = groups.get("", Path(root)), "memory.max"
        elif kind == "cgroup" and "memory" in options.split(","):
            group, name = groups["memory"], "memory.limit_in_bytes"
        else:
            continue
        # A container mounts only a part of the hierarchy, from `root` down.
        below = group.relative_to(root) if group.is_relative_to(root) else Path()
        for folder in (below, *below.parents):
            yield Path(mount_point, folder, name)
