"""What is sound for our rules, and may not be for a user's."""

from typing import NamedTuple


class Shortcut(NamedTuple):
    """Symmetry breaking, a pruning rule or a special search. `Options.allows` decides on it."""

    name: str
    assumes: tuple[str, ...] = ()
    """The files whose stock rules make it sound, as names or as patterns such as `common/*`."""
    files: tuple[str, ...] = ()
    """The files that state it, which are left out when it is dropped."""
    keeps_every_solution: bool = False
    """Then it still holds under a user's constraints."""
