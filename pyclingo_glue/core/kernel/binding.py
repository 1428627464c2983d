"""Give a module of search functions the rules of one game."""

from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType
from typing import Any


def unbound(*words: int) -> int:
    """Holds the place of a rule in a search module, until `bind` supplies it."""
    raise NotImplementedError


def bind(
    search: ModuleType,
    names: Mapping[str, object],
    decorate: Callable[[FunctionType], Any] = lambda function: function,
) -> dict[str, Any]:
    """Copies of its functions that see `names` among their globals, and call each other."""
    originals = {
        name: value
        for name, value in vars(search).items()
        if isinstance(value, FunctionType) and value.__module__ == search.__name__
    }
    namespace = {name: value for name, value in vars(search).items() if name not in originals}
    namespace.update(names)
    for name, original in originals.items():
        copy = FunctionType(original.__code__, namespace)
        copy.__annotations__ = original.__annotations__
        namespace[name] = decorate(copy)
    return {name: namespace[name] for name in originals}
