"""Notice in-place changes to a live value without walking it in Python.

A snapshot lists the value's mutable containers once. Checking it asks the garbage collector for what
they refer to now, and compares that by identity with what they referred to then. No `__eq__` runs,
and a change from 1 to True shows.
"""

from collections import deque
from gc import get_referents
from itertools import chain
from operator import is_
from typing import Any, TypeAlias

from graphstep.recorder.opaque import array_digest
from graphstep.trace.values import ValueId

Span: TypeAlias = tuple[ValueId, int, int]
"""A nested container's id, and the stretch of the snapshot's containers that it accounts for."""

_SIZED = frozenset({list, dict, set, deque})


class Watch:
    """Some containers, and what they held."""

    __slots__ = ("containers", "dicts", "held", "keys", "lengths", "sized")

    def __init__(self, containers: list[Any]) -> None:
        self.containers = containers
        self.held = get_referents(*containers)
        # Referents alone miss an item moved to the next container, and a renamed string key.
        self.sized = [container for container in containers if type(container) in _SIZED]
        self.lengths = list(map(len, self.sized))
        self.dicts = [container for container in self.sized if container and type(container) is dict]
        self.keys = list(chain.from_iterable(map(tuple, self.dicts)))

    def changed(self) -> bool:
        if list(map(len, self.sized)) != self.lengths:
            return True
        now = get_referents(*self.containers)
        if len(now) != len(self.held) or not all(map(is_, now, self.held)):
            return True
        try:
            return not all(map(is_, chain.from_iterable(self.dicts), self.keys))
        except RuntimeError:  # another thread is changing one of them right now
            return True

    def absorb(self, other: "Watch") -> None:
        for name in self.__slots__:
            getattr(self, name).extend(getattr(other, name))


class Snapshot:
    """A live value, its id in the table, and the means to tell whether the id still holds."""

    __slots__ = ("arrays", "base", "checked", "id", "inner", "items", "lively", "spans", "value")

    def __init__(self, value: Any, checked: int) -> None:
        self.value = value
        self.id: ValueId = 0
        self.checked = checked  # the encoder's epoch when it was last known to be unchanged
        self.items: list[Any] | None = None  # a plain list's items, which stand apart so that it can grow
        self.inner: Watch | None = None
        self.spans: dict[int, Span] = {}  # by id() of the nested container
        self.base: Snapshot | None = None  # vouches for the part of the value that it already held
        self.arrays: list[tuple[Any, str]] = []
        self.lively = False

    def changed(self) -> bool:
        items = self.items
        if items is not None and (len(items) != len(self.value) or not all(map(is_, items, self.value))):
            return True
        return self._contents_changed()

    def _contents_changed(self) -> bool:
        return (
            (self.inner is not None and self.inner.changed())
            or (self.base is not None and self.base._contents_changed())
            or any(array_digest(array) != digest for array, digest in self.arrays)
        )

    def beyond(self, earlier: "Snapshot | None") -> Any:
        """The value, less the items that it takes over from an earlier list."""
        if earlier is not None and self.base is earlier and self.items is not None:
            return self.items[len(earlier.items or ()) :]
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
            inner, spans = base.inner, base.spans
            if base is not replaced:
                inner, spans = Watch([]), dict(spans)
                inner.absorb(base.inner)
            if self.inner is not None:
                offset = len(inner.containers)
                inner.absorb(self.inner)
                for address, (value, start, end) in self.spans.items():
                    spans[address] = (value, start + offset, end + offset)
            self.inner, self.spans = inner, spans
