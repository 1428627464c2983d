"""Values on their way to another process, with the classes that it could not import.

Those are the classes of a notebook, a script or a function. cloudpickle carries most of them;
clorm's are made anew from their description. A reply only names them, so the caller gets instances
of her own classes, and these stay as they are.
"""

import copyreg
import functools
import io
import operator
import pickle
import sys
import uuid
from types import MethodType
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary, WeakValueDictionary

import clingo
import clorm
import cloudpickle
import pydantic

from pyclingo_glue.core.errors import InputError

_token_of: WeakKeyDictionary[type, str] = WeakKeyDictionary()
_class_of: WeakValueDictionary[str, type] = WeakValueDictionary()


class Parcel(NamedTuple):
    data: bytes

    @classmethod
    def of(cls, value: object) -> Self:
        file = io.BytesIO()
        pickler = _Pickler(file, {})
        try:
            pickler.dump(value)
        except (TypeError, pickle.PicklingError) as error:
            cause = f"the work is done in another process, and cannot be sent there: {error}"
            raise InputError(cause) from error
        pickler.dump(pickler.carried)
        return cls(file.getvalue())

    def open(self) -> tuple[Any, dict[type, str]]:
        """The value; and the classes that came with it, with the tokens that name them."""
        unpickler = pickle.Unpickler(io.BytesIO(self.data))
        return unpickler.load(), unpickler.load()


def pickle_reply(value: object, classes: dict[type, str]) -> bytes:
    """For the sender of a parcel that brought these classes."""
    file = io.BytesIO()
    _Pickler(file, classes).dump(value)
    return file.getvalue()


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO, known: dict[type, str]) -> None:
        # A plain dict, since it is asked about every object of every solution.
        self.dispatch_table = {**copyreg.dispatch_table, **_REDUCERS}
        super().__init__(file)
        self._known = known
        self.carried: dict[type, str] = {}

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type):
            return self._reduce_class(value)
        if callable(value):
            return self._reduce_callable(value)
        return NotImplemented

    def _reduce_callable(self, value: Any) -> Any:
        if isinstance(value, _CachedFunction) and not _is_importable(value):
            return functools.cache, (value.__wrapped__,)
        if isinstance(value, MethodType) and isinstance(value.__func__, _CachedFunction):
            return getattr, (value.__self__, value.__name__)  # so that it keeps its cache
        return super().reducer_override(value)

    def _reduce_class(self, cls: type) -> Any:
        if cls in self._known:
            return _own_class, (self._known[cls],)
        generic = getattr(cls, "__pydantic_generic_metadata__", {})
        if generic.get("origin"):  # `Puzzle[Mine]` has a name only where it has been written
            return operator.getitem, (generic["origin"], generic["args"])
        if _is_importable(cls):
            return NotImplemented
        token = self.carried[cls] = _token_of.setdefault(cls, uuid.uuid4().hex)
        _class_of[token] = cls
        if issubclass(cls, clorm.Predicate):
            return _reduce_predicate(cls, token)
        if issubclass(cls, clorm.BaseField):
            return _reduce_field_class(cls)
        if issubclass(cls, pydantic.BaseModel):
            cls.model_rebuild()
            # All the local variables around the class statement, which a built model can spare.
            cls.__pydantic_parent_namespace__ = None
        return super().reducer_override(cls)


def _is_importable(named: Any) -> bool:
    # clorm puts the class of a tuple field into its module only when the field is declared.
    if named.__module__ == "__main__" or not named.__name__.isidentifier():
        return False
    found = sys.modules.get(named.__module__)
    for name in named.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is named


_CachedFunction = type(functools.cache(len))


def _own_class(token: str) -> type:
    return _class_of[token]


def _cached_property(function: Any, name: str) -> Any:
    made = functools.cached_property(function)
    made.__set_name__(object, name)
    return made


_REDUCERS = {
    **cloudpickle.Pickler.dispatch_table,
    # A symbol is a pointer, which means nothing elsewhere; and such a property may hold a lock.
    clingo.Symbol: lambda symbol: (clingo.parse_term, (str(symbol),)),
    functools.cached_property: lambda old: (_cached_property, (old.func, old.attrname)),
}


def _reduce_predicate(cls: Any, token: str) -> Any:
    fields = {field.name: _field_maker(field.defn) for field in cls.meta}
    meta = {"is_tuple": True} if cls.meta.is_tuple else {"name": cls.meta.name}
    if cls.meta.sign is not None:
        meta["sign"] = cls.meta.sign
    return _predicate, (token, cls.__name__, fields, meta)


def _predicate(token: str, name: str, fields: dict[str, Any], meta: dict[str, Any]) -> type:
    """A worker makes each predicate once, however many parcels bring it."""
    made = _class_of.get(token)
    if made is None:
        definitions = {field: make() for field, make in fields.items()}
        made = _class_of[token] = type(name, (clorm.Predicate,), definitions, **meta)
    return made


def _field_maker(field: clorm.BaseField) -> Any:
    """A pickled field would lose clorm's mark for "no default"."""
    if field.has_default_factory:
        return functools.partial(type(field), default_factory=field.default_factory)
    if field.has_default:
        return functools.partial(type(field), default=field.default)
    return type(field)


def _reduce_field_class(cls: Any) -> Any:
    if predicate := cls().complex:
        return getattr, (predicate, "Field")
    return type, (cls.__name__, (clorm.BaseField,), {"pytocl": cls.pytocl, "cltopy": cls.cltopy})
