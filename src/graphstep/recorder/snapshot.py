"""Notice in-place changes to a live value without walking it in Python.

A snapshot lists the value's mutable containers once. Checking it asks the garbage collector for what
they refer to now, and compares that by identity with what they referred to then. No `__eq__` runs,
and a change from 1 to True shows.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from ctypes import string_at
from gc import get_referents
from itertools import chain
from operator import is_
from typing import Any, TypeAlias

from graphstep.recorder.opaque import array_digest
from graphstep.trace.values import ValueId

Span: TypeAlias = tuple[ValueId, int, int]
"""A nested container's id, and the stretch of the snapshot's containers that it accounts for."""

_SIZED = frozenset({list, dict, set, deque})
_FEW = 100


def starts_with(objects: Sequence[Any], start: Sequence[Any]) -> bool:
    """Whether `objects` begins with the very objects of `start`."""
    if len(start) > len(objects):
        return False
    if len(start) < _FEW:
        return all(map(is_, objects, start))
    return _addresses(objects).startswith(_addresses(start))


def _addresses(objects: Iterable[Any]) -> bytes:
    """A CPython tuple ends in its items' addresses. Comparing those as bytes is many times quicker."""
    pinned = tuple(objects)
    return string_at(id(pinned) + tuple.__basicsize__, len(pinned) * tuple.__itemsize__)


class Watch:
    """Some containers, and what they held."""

    __slots__ = ("containers", "dicts", "held", "keys", "lengths", "sized")

    def __init__(self, containers: list[Any]) -> None:
        self.containers = containers
        self.held = get_referents(*containers)
        self.sized = [container for container in containers if type(container) in _SIZED]
        self.lengths = list(map(len, self.sized))
        self.dicts = [container for container in self.sized if type(container) is dict and container]
        self.keys = list(chain.from_iterable(map(tuple, self.dicts)))

    def changed(self, *, exact: bool = True) -> bool:
        """Only an exact check sees a string key renamed, or an item moved to the next container."""
        now = get_referents(*self.containers)
        if len(now) != len(self.held) or not starts_with(now, self.held):
            return True
        try:
            return exact and (
                list(map(len, self.sized)) != self.lengths
                or not starts_with(list(chain.from_iterable(self.dicts)), self.keys)
            )
        except RuntimeError:  # another thread is changing one of them right now
            return True

    def absorb(self, other: "Watch") -> None:
        self.containers += other.containers
        self.held += other.held
        self.sized += other.sized
        self.lengths += other.lengths
        self.dicts += other.dicts
        self.keys += other.keys


class Snapshot:
    """A live value, its id in the table, and the means to tell whether the id still holds."""

    # Class-level defaults keep a scalar's snapshot, the commonest kind, cheap to make.
    items: tuple[Any, ...] | None = None  # a plain list's items, which stand apart so that it can grow
    inner: Watch | None = None
    spans: dict[int, Span] | None = None  # by id() of the nested container
    base: "Snapshot | None" = None  # vouches for the part of the value that it already held
    arrays: tuple[tuple[Any, str], ...] = ()
    lively = False
    large = False  # worth looking up, where a small value is quicker to copy again
    frozen = True  # a scalar

    def __init__(self, value: Any, value_id: ValueId, checked: int) -> None:
        self.value = value
        self.id = value_id
        self.checked = checked  # the encoder's epoch when it was last known to be unchanged

    def changed(self, *, exact: bool = True) -> bool:
        items = self.items
        if items is not None and (len(items) != len(self.value) or not starts_with(self.value, items)):
            return True
        return self._contents_changed(exact)

    def _contents_changed(self, exact: bool) -> bool:
        return (
            (self.inner is not None and self.inner.changed(exact=exact))
            or (self.base is not None and self.base._contents_changed(exact))
            or (exact and any(array_digest(array) != digest for array, digest in self.arrays))
        )

    def beyond(self, earlier: "Snapshot | None") -> Any:
        """The value, less the items that it takes over from an earlier list."""
        if earlier is not None and self.base is earlier and self.items is not None:
            return list(self.items[len(earlier.items or ()) :])
        return self.value

    def rests_on(self, other: "Snapshot | None") -> bool:
        return self.base is not None and (self.base is other or self.base.rests_on(other))

    def detach(self, replaced: "Snapshot | None") -> None:
        """Stand alone. The snapshot that this one replaces gives up its lists, so growing copies nothing."""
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
