"""The few edits that turn one list of objects into another, found by comparing their addresses in C."""

from bisect import bisect_left
from typing import Any

from graphstep.recorder.snapshot import POINTER
from graphstep.trace.splice import Edit

_MOST_CHANGES = 32  # edits and new items together; each costs a search


def few_edits(old: bytes, new: bytes, width: int) -> tuple[Edit, ...] | None:
    """None when it takes many. `width` objects make an item: a dict's key and value stay together."""
    size = width * POINTER
    edits: list[Edit] = []
    at_old = at_new = changes = 0
    while True:
        shared = _shared(old, at_old, memoryview(new)[at_new:], size)
        at_old, at_new = at_old + shared, at_new + shared
        if (at_old, at_new) == (len(old), len(new)):
            return tuple(edits)
        first_new, resumed = at_new, len(old)
        while (changes := changes + 1) <= _MOST_CHANGES and at_new < len(new):
            if (found := old.find(new[at_new : at_new + size], at_old)) >= 0 and found % size == 0:
                resumed = found
                break
            at_new += size
        if changes > _MOST_CHANGES:
            return None
        edits.append((at_old // POINTER, resumed // POINTER, (at_new - first_new) // POINTER))
        at_old = resumed


def inserted(items: list[Any], edits: tuple[Edit, ...]) -> list[Any]:
    """Those of the new list's objects that the edits put in."""
    found, shift = [], 0
    for start, stop, count in edits:
        found += items[start + shift : start + shift + count]
        shift += count - (stop - start)
    return found


def _shared(old: bytes, start: int, new: memoryview, size: int) -> int:
    """How many bytes of whole items `new` begins with that `old` has at `start`."""
    most = min(len(old) - start, len(new))
    if old.startswith(new[:most], start):
        return most
    ends = range(size, most + size, size)
    return size * bisect_left(ends, True, key=lambda end: not old.startswith(new[:end], start))
