"""Decide, once for each class, how its instances are taken apart and put together again."""

import dataclasses
import datetime
import sys
from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, defaultdict, deque
from collections.abc import Callable, Iterable
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cached_property, partial
from pathlib import PurePath
from types import FunctionType, MappingProxyType, MemberDescriptorType, SimpleNamespace
from typing import Any
from uuid import UUID
from weakref import WeakKeyDictionary

from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable
from langgraph.types import Interrupt, Send
from pydantic import BaseModel

from graphstep.recorder.source.files import is_user_class
from graphstep.trace.values import Kind

_AS_STR = (datetime.timedelta, Decimal, UUID, PurePath, complex, Fraction, range)
_ARRAYS = {"numpy": ("ndarray",), "pandas": ("DataFrame", "Series")}


@dataclasses.dataclass(frozen=True, slots=True)
class Shape:
    kind: Kind
    # A sequence's items, a mapping's (key, value) pairs, or an atom's text.
    parts: Callable[[Any], Any] = repr
    build: Callable[[type, Any], Any] | None = None
    array: bool = False  # changes show only in its contents' digest
    lively: bool = False  # merely looking at it can run code that changes it


_SHAPES: WeakKeyDictionary[type, Shape] = WeakKeyDictionary()


def shape_of(kind: type) -> Shape:
    shape = _SHAPES.get(kind)
    if shape is None:
        shape = _classify(kind)
        if issubclass(kind, defaultdict) or _has_user_methods(kind):
            shape = dataclasses.replace(shape, lively=True)
        _SHAPES[kind] = shape
    return shape


def qualified_name(kind: type) -> str:
    return kind.__name__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__name__}"


def _classify(kind: type) -> Shape:
    return (
        _as_atom(kind) or _as_collection(kind) or _as_object(kind) or Shape("opaque", array=_is_array(kind))
    )


def _as_atom(kind: type) -> Shape | None:
    if issubclass(kind, Enum):
        return Shape("atom", lambda member: f"{type(member).__name__}.{member.name}")
    if issubclass(kind, datetime.date | datetime.time):
        return Shape("atom", lambda moment: moment.isoformat())
    if issubclass(kind, _AS_STR) or (kind.__module__ == "numpy" and not _is_array(kind)):
        return Shape("atom", str)
    for base in (str, int, float, bytes):
        if issubclass(kind, base):
            return Shape("atom", base.__repr__)
    return None


def _as_collection(kind: type) -> Shape | None:
    """Subclasses are read through their base, so that none of their own code runs."""
    if issubclass(kind, tuple):
        return Shape("tuple", tuple.__iter__, _build_tuple)
    if issubclass(kind, frozenset):
        return Shape("set", frozenset.__iter__, _call)
    if issubclass(kind, set):
        return Shape("set", set.copy, _call)
    if issubclass(kind, list):
        return Shape("list", list.copy, _call)
    if issubclass(kind, deque):
        return Shape("list", lambda items: list(deque.__iter__(items)), _call)
    if issubclass(kind, dict):
        base: Any = OrderedDict if issubclass(kind, OrderedDict) else dict
        build = _call if kind in (OrderedDict, Counter) else None
        return Shape("dict", lambda mapping: list(base.items(mapping)), build)
    if issubclass(kind, UserDict | UserList | ChainMap):
        return Shape("object", _attributes, _build_object)
    if kind is MappingProxyType:
        return Shape("dict", lambda mapping: list(mapping.items()))
    return None


def _as_object(kind: type) -> Shape | None:
    if issubclass(kind, Runnable | BaseException | type):
        return None
    if issubclass(kind, BaseModel):
        fields = partial(_model_fields, frozenset(kind.model_fields))
        return Shape("message" if issubclass(kind, BaseMessage) else "object", fields, _build_model)
    if issubclass(kind, Send | Interrupt):
        names = ["node", "arg"] if issubclass(kind, Send) else ["value", "id"]
        return Shape("object", partial(_named, names), lambda kind, fields: kind(**fields))
    if dataclasses.is_dataclass(kind):
        return Shape(
            "object", partial(_named, [field.name for field in dataclasses.fields(kind)]), _build_object
        )
    if kind is SimpleNamespace:
        return Shape("object", _attributes, _build_object)
    if all(is_user_class(base) or base.__module__ in ("builtins", "typing", "abc") for base in kind.__mro__):
        slots = [
            name
            for base in kind.__mro__
            for name, member in vars(base).items()
            if isinstance(member, MemberDescriptorType)
        ]
        return (
            Shape("instance", partial(_public_attributes, slots), _build_object)
            if is_user_class(kind)
            else None
        )
    return None


def _is_array(kind: type) -> bool:
    classes = [
        getattr(sys.modules[package], name, bytearray)
        for package, names in _ARRAYS.items()
        if package in sys.modules
        for name in names
    ]
    return issubclass(kind, (bytearray, *classes))


def _has_user_methods(kind: type) -> bool:
    return any(
        isinstance(member, FunctionType | property | cached_property) and name not in _GENERATED
        for base in kind.__mro__
        if is_user_class(base)
        for name, member in vars(base).items()
    )


_GENERATED = frozenset(
    {
        "__init__",
        "__repr__",
        "__eq__",
        "__hash__",
        "__setattr__",
        "__delattr__",
        "__replace__",
        "__post_init__",
    }
)


def own_dict(instance: object) -> dict[str, Any] | None:
    """An object's `__dict__`, without going through its `__getattr__`."""
    try:
        found: dict[str, Any] = object.__getattribute__(instance, "__dict__")
    except AttributeError:
        return None
    return found


def _attributes(instance: object) -> list[tuple[str, Any]]:
    return list((own_dict(instance) or {}).items())


def _named(names: Iterable[str], instance: object) -> list[tuple[str, Any]]:
    pairs = []
    for name in names:
        try:
            pairs.append((name, object.__getattribute__(instance, name)))
        except AttributeError:  # declared, but never set
            continue
    return pairs


def _public_attributes(slots: list[str], instance: object) -> list[tuple[str, Any]]:
    pairs = _attributes(instance) + _named(slots, instance)
    return [pair for pair in pairs if not str(pair[0]).startswith("_")]


def _model_fields(declared: frozenset[str], model: BaseModel) -> list[tuple[str, Any]]:
    pairs = list(model.__dict__.items())
    if len(pairs) > len(declared):  # a cached property has been used
        pairs = [pair for pair in pairs if pair[0] in declared]
    extra = model.__pydantic_extra__
    return [*pairs, *extra.items()] if extra else pairs


def _call(kind: type, contents: Any) -> Any:
    return kind(contents)


def _build_tuple(kind: type, items: list[Any]) -> Any:
    return tuple.__new__(kind, items)


def _build_model(kind: Any, fields: dict[str, Any]) -> Any:
    return kind.model_construct(**fields)


def _build_object(kind: type, fields: dict[str, Any]) -> Any:
    instance: object = SimpleNamespace() if kind is SimpleNamespace else object.__new__(kind)
    for name, value in fields.items():
        object.__setattr__(instance, name, value)
    return instance
