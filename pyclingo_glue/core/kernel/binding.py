"""Give a module of search functions the rules of one game."""

from collections.abc import Callable, Mapping, Sequence
from types import FunctionType, ModuleType
from typing import Any


def unbound(*words: int) -> int:
    """Holds the place of a rule in a search module, until `bind` supplies it."""
    raise NotImplementedError


def bind(
    search: ModuleType | Sequence[ModuleType],
    names: Mapping[str, object],
    decorate: Callable[[FunctionType], Any] = lambda function: function,
) -> dict[str, Any]:
    """Copies of its functions that see `names` among their globals, and call each other.

    Several modules come in the order in which they need each other, and share one namespace."""
    namespace: dict[str, Any] = {}
    originals = {}
    for module in [search] if isinstance(search, ModuleType) else search:
        for name, value in vars(module).items():
            if isinstance(value, FunctionType) and value.__module__ == module.__name__:
                originals[name] = value
            elif name not in originals:
                namespace[name] = value
    namespace.update(names)
    for name, original in originals.items():
        copy = FunctionType(original.__code__, namespace)
        copy.__annotations__ = original.__annotations__
        namespace[name] = decorate(copy)
    return {name: namespace[name] for name in originals}
