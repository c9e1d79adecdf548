"""Notice in-place changes to a live value without walking it in Python.

A snapshot lists the value's mutable containers once. Checking it asks the garbage collector for what
they refer to now, and compares that by identity with what they referred to then, so that a change from
1 to True shows, and the values' own `__eq__` is not needed.
"""

from collections import deque
from ctypes import c_void_p, sizeof, string_at
from functools import reduce
from gc import get_referents
from operator import iadd, is_
from typing import Any, TypeAlias

from graphstep.recorder.opaque import array_digest
from graphstep.trace.values import Kind, ValueId

Span: TypeAlias = tuple[ValueId, int, int]
"""A nested container's id, and the stretch of the snapshot's containers that it accounts for."""

PLAIN: dict[type, Kind] = {list: "list", tuple: "tuple", dict: "dict"}
_SIZED = frozenset({list, dict, set, deque})
WORTH_LOOKING_UP = 16  # a smaller part is quicker to copy again than to verify
_FEW = 50
POINTER = sizeof(c_void_p)
_ITEMS_OFFSET = list.__basicsize__ - 2 * POINTER  # a CPython list ends in `ob_item` and `allocated`


def starts_with(objects: list[Any], start: list[Any]) -> bool:
    """Whether `objects` begins with the very objects of `start`. No other thread may hold either list."""
    if len(start) > len(objects):
        return False
    if len(start) < _FEW:
        return all(map(is_, objects, start))
    return addresses(objects, len(start)) == addresses(start, len(start))


def addresses(objects: list[Any], count: int) -> bytes:
    """Comparing a list's own array of addresses touches none of its items, and is many times quicker."""
    return string_at(c_void_p.from_address(id(objects) + _ITEMS_OFFSET), count * POINTER)


def items_of(value: Any) -> list[Any] | None:
    """The items of a plain list or tuple, or a plain dict's keys and values by turns."""
    if type(value) is list or type(value) is tuple:
        return list(value)
    if type(value) is not dict:
        return None
    mapping = value.copy()  # in case another thread changes it
    items: list[Any] = [None] * (2 * len(mapping))
    items[::2], items[1::2] = mapping, mapping.values()
    return items


def _keys_of(dicts: list[dict[Any, Any]]) -> list[Any]:
    return reduce(iadd, dicts, [])


def _is_vector(numbers: list[Any]) -> bool:
    """Whether `==` can check it, which is ten times quicker: no int or bool equals a fraction."""
    try:
        return not any(map(float.is_integer, numbers))
    except TypeError:
        return False


class Watch:
    """Some containers, and what they held, in flat lists: a copy of each would burden the collector."""

    __slots__ = (
        "containers",
        "dicts",
        "held",
        "holders",
        "keys",
        "lengths",
        "sized",
        "vector_copies",
        "vectors",
    )

    def __init__(self, containers: list[Any]) -> None:
        holders, sized, dicts, vectors = [], [], [], []
        for each in containers:
            kind = type(each)
            if kind is list and len(each) > _FEW and _is_vector(each):
                vectors.append(each)
                continue
            holders.append(each)
            if kind in _SIZED:
                sized.append(each)
                if kind is dict and each:
                    dicts.append(each)
        self.containers = containers
        self.holders, self.held = holders, get_referents(*holders)
        self.sized, self.lengths = sized, [*map(len, sized)]
        self.dicts, self.keys = dicts, _keys_of(dicts)
        self.vectors, self.vector_copies = vectors, [*map(list.copy, vectors)]

    def changed(self, *, exact: bool = True) -> bool:
        """Only an exact check sees a string key renamed, or an item moved to the next container."""
        now = get_referents(*self.holders)
        if len(now) != len(self.held) or not starts_with(now, self.held):
            return True
        try:
            return self.vectors != self.vector_copies or (
                exact and ([*map(len, self.sized)] != self.lengths or _keys_of(self.dicts) != self.keys)
            )
        except Exception:  # `==` cannot judge a new item, such as an array, or another thread is at work
            return True

    def absorb(self, other: "Watch") -> None:
        self.containers += other.containers
        self.holders += other.holders
        self.held += other.held
        self.sized += other.sized
        self.lengths += other.lengths
        self.dicts += other.dicts
        self.keys += other.keys
        self.vectors += other.vectors
        self.vector_copies += other.vector_copies


class Snapshot:
    """A live value, its id in the table, and the means to tell whether the id still holds."""

    # Class-level defaults keep a scalar's snapshot, the commonest kind, cheap to make.
    items: list[Any] | None = None  # see `items_of`; they stand apart so that the next value can share some
    added: list[Any] | None = None  # those of the items that `base` does not have
    dropped = 0  # how many items of earlier values are still watched, though this one lacks them
    inner: Watch | None = None
    spans: dict[int, Span] | None = None  # by id() of the nested container
    base: "Snapshot | None" = None  # vouches for the part of the value that it already held
    parts: "tuple[Snapshot, ...]" = ()  # of the long lists and dicts in a small record
    arrays: tuple[tuple[Any, str], ...] = ()
    lively = False
    large = False  # worth looking up, where a small value is quicker to copy again
    frozen = True  # a scalar

    def __init__(self, value: Any, value_id: ValueId, checked: int) -> None:
        self.value = value
        self.id = value_id
        self.checked = checked  # the encoder's epoch when it was last known to be unchanged

    def changed(self, *, exact: bool = True) -> bool:
        if self.items is not None:
            now = items_of(self.value) or []
            if len(now) != len(self.items) or not starts_with(now, self.items):
                return True
        return self._contents_changed(exact)

    def _contents_changed(self, exact: bool) -> bool:
        return (
            (self.inner is not None and self.inner.changed(exact=exact))
            or (self.base is not None and self.base._contents_changed(exact))
            or any(part.changed(exact=exact) for part in self.parts)
            or (exact and any(array_digest(array) != digest for array, digest in self.arrays))
        )

    def beyond(self, earlier: "Snapshot | None") -> Any:
        """The value, less the items that it takes over from an earlier list."""
        takes_over = earlier is not None and self.base is earlier and type(self.value) is list
        return self.added if takes_over else self.value

    def rests_on(self, other: "Snapshot | None") -> bool:
        return self.base is not None and (self.base is other or self.base.rests_on(other))

    def detach(self, replaced: "Snapshot | None") -> None:
        """Stand alone. The snapshot that this one replaces gives up its lists, so growing copies nothing."""
        for part in self.parts:
            part.detach(next(filter(part.rests_on, replaced.parts if replaced else ()), None))
        while (base := self.base) is not None:
            self.base = base.base
            self.arrays = base.arrays + self.arrays
            if base.inner is None:
                continue
            inner, spans = base.inner, base.spans or {}
            if base is not replaced:
                inner, spans = Watch([]), dict(spans)
                inner.absorb(base.inner)
            if self.inner is not None:
                offset = len(inner.containers)
                inner.absorb(self.inner)
                for address, (value, start, end) in (self.spans or {}).items():
                    spans[address] = (value, start + offset, end + offset)
            self.inner, self.spans = inner, spans
