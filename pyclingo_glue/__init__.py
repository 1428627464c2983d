"""Answer set programming for puzzles and games.

    import pyclingo_glue as glue
    print(glue.example("knuth-5").solve())

Names are imported on first use, so that a program pays only for the kinds that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyclingo_glue.api import *  # noqa: F403

__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    api = import_module("pyclingo_glue.api")
    classes = {registration.class_name: kind for kind, registration in api.KINDS.items()}
    if name == "__all__":
        return [*api.__all__, *classes]
    if name in classes:
        return api.kind_class(classes[name])
    if name in api.__all__:
        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__getattr__("__all__"), "__version__"]
