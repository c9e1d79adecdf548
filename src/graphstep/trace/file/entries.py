"""The value table's entries as JSON data, and the limits that keep every view of them quick."""

import math
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

from graphstep.trace.growth import Growth
from graphstep.trace.splice import Splice, base_of
from graphstep.trace.values import CONTAINERS, MAPPINGS, Entry, Kind, ValueId

DEEPEST_VALUE = 200
MOST_ITEMS = 20_000_000  # in one value, with shared parts counted each time
_TEXT_PER_ITEM = 32  # this many characters count as one item
_WIDEST_JSON_INT = 53  # bits

_SCALAR_NAMES = {kind: kind.__name__ for kind in (str, int, float, bool, type(None))}
_FROM_TEXT: dict[str, Callable[[str], Any]] = {
    "int": lambda text: int(text, 16),
    "float": float,
    "bytes": lambda text: b64decode(text, validate=True),
}


def entry_to_json(entry: Entry) -> Any:
    kind, type_name, head, _ = entry
    if kind != "scalar" or type(head) is Growth:
        return entry
    if type_name == "int" and head.bit_length() > _WIDEST_JSON_INT:
        return (kind, type_name, hex(head), ())
    if type_name == "float" and not math.isfinite(head):
        return (kind, type_name, repr(head), ())
    return (kind, type_name, b64encode(head).decode(), ()) if type_name == "bytes" else head


def entry_from_json(data: Any, entries: list[Entry], lengths: list[int]) -> Entry:
    """The entry that follows `entries`. Its outer types have been checked already."""
    if type(data) is not tuple:
        return ("scalar", _SCALAR_NAMES[type(data)], data, ())
    kind, type_name, head, items = data
    if items and (min(items) < 0 or max(items) >= len(entries)):
        raise ValueError("a value holds one that is not there")
    if (kind, type_name) == ("scalar", "str") and type(head) is tuple and type(head[1]) is str:
        _check_base(head[0], data, entries)
        return (kind, type_name, Growth(*head), ())
    if kind in CONTAINERS:
        if head is not None:
            head = Splice(*head) if type(head) is tuple and type(head[1]) is tuple else head
            base = _check_base(base_of(head), data, entries)
            if not (_fits(head, len(items), lengths[base], kind) if type(head) is Splice else items):
                raise ValueError("a value's edits do not fit the one that it rests on")
        if kind in MAPPINGS and len(items) % 2:
            raise ValueError("a mapping has a key with no value")
    elif type(head) is not str or (kind == "scalar" and type_name not in _FROM_TEXT):
        raise ValueError("a value's text is missing")
    elif kind == "scalar":
        return (kind, type_name, _FROM_TEXT[type_name](head), ())
    if type_name in _SCALAR_NAMES.values():
        raise ValueError("a value does not fit its type")
    return (kind, type_name, head, items)


def _check_base(base: object, entry: Entry, entries: list[Entry]) -> ValueId:
    if type(base) is int and 0 <= base < len(entries) and entries[base][:2] == entry[:2]:
        return base
    raise ValueError("a value extends one that it cannot")


def _fits(splice: Splice, own: int, length: int, kind: Kind) -> bool:
    bounds = [0, *(bound for start, stop, _ in splice.edits for bound in (start, stop)), length]
    counts = [count for _, _, count in splice.edits]
    width = 2 if kind in MAPPINGS else 1
    return (
        bounds == sorted(bounds)
        and sum(counts) == own
        and splice.removals() < length + own
        and all(number >= 0 and number % width == 0 for number in bounds + counts)
    )


class Extents:
    """How deep and how large each value is once its shared parts are spelled out.

    What a splice removes still counts, because leaving it out would mean spelling out each container.
    """

    def __init__(self) -> None:
        self.lengths: list[int] = []  # how many ids each container has
        self._depths: list[int] = []
        self._sizes: list[int] = []
        self._unhashable: set[ValueId] = set()

    def add(self, entry: Entry) -> str | None:
        """Measure the next entry, and say how it is past a limit. Such an entry counts as one item."""
        kind, type_name, head, items = entry
        depths, sizes = self._depths, self._sizes
        depth, size, length, fault = 0, 1, len(items), None
        if kind in CONTAINERS:
            if items:
                depth = 1 + max([depths[item] for item in items])
                size += sum([sizes[item] for item in items])
            if head is not None:
                base, removed = (head.base, head.removals()) if type(head) is Splice else (head, 0)
                depth, size = max(depth, depths[base]), size + sizes[base]
                length += self.lengths[base] - removed
            if depth > DEEPEST_VALUE:
                fault = f"is nested deeper than the limit of {DEEPEST_VALUE} levels"
            elif size > MOST_ITEMS:
                fault = f"expands past the limit of {MOST_ITEMS:,} items"
            elif kind != "list" and not self._unhashable.isdisjoint(
                items[::2] if kind in MAPPINGS else items
            ):
                if kind == "tuple":
                    self._unhashable.add(len(sizes))
                else:
                    fault = "has a key that cannot be hashed"
            if type_name in ("list", "dict", "set"):
                self._unhashable.add(len(sizes))
        elif type(head) is Growth:
            size = sizes[head.base] + len(head.added) // _TEXT_PER_ITEM
        elif type(head) in (str, bytes):
            size += len(head) // _TEXT_PER_ITEM
        depths.append(0 if fault else depth)
        sizes.append(1 if fault else size)
        self.lengths.append(length)
        return fault
