"""The table of immutable values that a trace refers to by id.

Equal values share one id, so comparing ids compares values, types included. A long container or text
that was made from an earlier one stores only the difference, so the table grows with what changed.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import count, filterfalse
from math import isfinite
from typing import Any, Literal, TypeAlias
from zlib import crc32

from graphstep.trace.growth import LONG_TEXT, Growth, LongTexts
from graphstep.trace.splice import Splice, base_of

ValueId: TypeAlias = int

Kind: TypeAlias = Literal[
    "scalar",  # None, bool, int, float, str or bytes
    "atom",  # whole as its text: a datetime, Decimal, UUID, path or enum member
    "opaque",  # only described: a lock, client, generator, array, cycle
    "list",
    "tuple",
    "set",
    "dict",
    "object",  # a dataclass or Pydantic model
    "message",  # a LangChain message
    "instance",  # the public attributes of any other class of the user's
]

Entry: TypeAlias = tuple[Kind, str, Any, tuple[ValueId, ...]]
"""(kind, type, head, items). An entry refers to earlier entries only.

`type` is the qualified class name. `head` is a scalar's value or a Growth, or an atom's or opaque value's
text. A container's is None, the id of the container that it extends, or a Splice. Mappings alternate keys
and values.
"""

SCALARS = {kind: kind.__name__ for kind in (str, int, float, bool, type(None), bytes)}
SEQUENCES = frozenset({"list", "tuple", "set"})
MAPPINGS = frozenset({"dict", "object", "message", "instance"})
CONTAINERS = SEQUENCES | MAPPINGS

_SHORT = 24  # up to this many ids, a container is stored whole
_EXPANSIONS_KEPT = 16
_MOST_SPLICES = 100  # in a row; the next container is stored whole, so that any is quick to spell out


class Values:
    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self.entries: list[Entry] = list(entries)
        # Only the process that recorded has these; they give `state_at` its real objects.
        self.originals: dict[ValueId, Any] = {}
        self.outdated: set[ValueId] = set()  # the originals that have changed since
        self.builders: dict[str, Callable[[Any], Any]] = {}

        self.strings: dict[str, ValueId] = {}  # those that are stored whole
        self.long_texts = LongTexts(self.entries)
        self._floats: dict[float | str, ValueId] = {}
        self._interned: dict[object, ValueId] = {}
        self._long: dict[ValueId, tuple[int, int, int]] = {}  # length, checksum, splices under it
        self._latest: dict[tuple[str, ValueId], ValueId] = {}
        self._expansions: dict[ValueId, tuple[ValueId, ...]] = {}

    def kind(self, value: ValueId) -> Kind:
        return self.entries[value][0]

    def type_name(self, value: ValueId) -> str:
        """The class's bare name."""
        return self.entries[value][1].partition("#")[0].rpartition(".")[2]

    def scalar(self, value: ValueId | None) -> Any:
        """A scalar's value, or an atom's or opaque value's text. None for anything else."""
        if value is None:
            return None
        kind, _, head, _ = self.entries[value]
        if type(head) is Growth:
            return self.long_texts.text(value)
        return None if kind in CONTAINERS else head

    def items(self, value: ValueId) -> tuple[ValueId, ...]:
        """All the ids in a container, those of the containers that it rests on included."""
        kind, _, head, own = self.entries[value]
        if kind not in CONTAINERS:
            return ()
        if head is None:
            return own
        links = []
        link: ValueId | None = value
        while link is not None and (known := self._expansions.get(link)) is None:
            links.append(entry := self.entries[link])
            link = base_of(entry[2])
        if known is not None and not links:
            return known
        ids = list(known or ())
        for _, _, head, own in reversed(links):
            if type(head) is Splice:
                head.apply(ids, own)
            else:
                ids += own
        return self._remember(value, tuple(ids))

    def _remember(self, value: ValueId, items: tuple[ValueId, ...]) -> tuple[ValueId, ...]:
        if len(self._expansions) >= _EXPANSIONS_KEPT:
            self._expansions = {}
        self._expansions[value] = items
        return items

    def pairs(self, value: ValueId) -> dict[ValueId, ValueId]:
        """A mapping's values by the id of their key."""
        if self.entries[value][0] not in MAPPINGS:
            return {}
        items = self.items(value)
        return dict(zip(items[::2], items[1::2], strict=True))

    def fields(self, value: ValueId) -> dict[str, ValueId]:
        """A mapping's values that have string keys."""
        entries, scalar = self.entries, self.scalar
        return {scalar(key): item for key, item in self.pairs(value).items() if entries[key][1] == "str"}

    def is_empty(self, value: ValueId) -> bool:
        """Whether this is None, zero, or a string or container with nothing in it."""
        kind, _, head, items = self.entries[value]
        if kind in CONTAINERS:
            return head is None and not items
        return kind == "scalar" and not head

    def appended(self, before: ValueId, after: ValueId) -> tuple[ValueId, ...] | None:
        """The ids that `after` adds at the end of `before`, or None if it differs in any other way."""
        kind, type_name, base, own = self.entries[after]
        if kind not in CONTAINERS or self.entries[before][:2] != (kind, type_name):
            return None
        if base == before:
            return own
        old, new = self.items(before), self.items(after)
        return new[len(old) :] if new[: len(old)] == old else None

    def add_scalar(self, value: Any) -> ValueId:
        """The id of a value whose type is one of SCALARS."""
        kind, entries = type(value), self.entries
        if kind is str:
            is_long = len(value) > LONG_TEXT
            return self.long_texts.add(value, self._add_string) if is_long else self._add_string(value)
        if kind is float:  # by text where `==` will not do: 0.0 equals -0.0, and NaN nothing
            found = self._floats.setdefault(value if value and value == value else repr(value), len(entries))
        else:  # True is not 1
            found = self._interned.setdefault((value,) if kind is bool else value, len(entries))
        if found == len(entries):
            entries.append(("scalar", SCALARS[kind], value, ()))
        return found

    def add_numbers(self, numbers: Sequence[int] | Sequence[float]) -> Iterable[ValueId]:
        """The ids of numbers of one type, with no call for each, since an embedding has many."""
        kind = type(numbers[0])
        if kind is float and not (all(numbers) and isfinite(sum(numbers))):  # see `add_scalar`
            return list(map(self.add_scalar, numbers))
        known: dict[Any, ValueId] = self._floats if kind is float else self._interned
        new = dict(zip(dict.fromkeys(filterfalse(known.__contains__, numbers)), count(len(self.entries))))
        known |= new
        self.entries += [("scalar", SCALARS[kind], number, ()) for number in new]
        return new.values() if len(new) == len(numbers) else map(known.__getitem__, numbers)

    def _add_string(self, text: str) -> ValueId:
        found = self.strings.setdefault(text, len(self.entries))
        if found == len(self.entries):
            self.entries.append(("scalar", "str", text, ()))
        return found

    def add(self, entry: Entry) -> ValueId:
        """The id of an atom or opaque value, added unless an equal one is there."""
        found = self._interned.get(entry)
        if found is None:
            found = self._interned[entry] = self.append(entry)
        return found

    def append(self, entry: Entry) -> ValueId:
        """Add an entry that equals no other."""
        self.entries.append(entry)
        return len(self.entries) - 1

    def add_container(self, kind: Kind, type_name: str, items: tuple[ValueId, ...]) -> ValueId:
        if len(items) <= _SHORT:
            entry, entries = (kind, type_name, None, items), self.entries
            found = self._interned.setdefault(entry, len(entries))
            if found == len(entries):
                entries.append(entry)
            return found
        family = (type_name, items[0])
        earlier = self._latest.get(family)
        if earlier is not None and items[: len(prefix := self.items(earlier))] == prefix:
            found = self.extend(earlier, items[len(prefix) :])
        else:
            found = self._add_long((kind, type_name, None, items), len(items), crc32(array("I", items)))
        self._latest[family] = found
        return found

    def add_fields(self, fields: Iterable[tuple[str, ValueId]]) -> ValueId:
        """The id of a dict with string keys."""
        items: list[ValueId] = []
        for name, value in fields:
            items += (self.strings.get(name) or self.add_scalar(name), value)
        return self.add_container("dict", "dict", tuple(items))

    def extend(self, base: ValueId, items: tuple[ValueId, ...]) -> ValueId:
        """The id of the container `base` with `items` added at its end."""
        if not items:
            return base
        kind, type_name, _, _ = self.entries[base]
        if base not in self._long:
            return self.add_container(kind, type_name, self.items(base) + items)
        length, checksum, splices = self._long[base]
        entry = (kind, type_name, base, items)
        return self._add_long(entry, length + len(items), crc32(array("I", items), checksum), splices)

    def splice(self, splice: Splice, own: tuple[ValueId, ...]) -> ValueId:
        """The id of the container that these edits make."""
        kind, type_name, _, _ = self.entries[splice.base]
        splice.apply(ids := list(self.items(splice.base)), own)
        splices = self._long[splice.base][2] if splice.base in self._long else _MOST_SPLICES
        if len(ids) <= _SHORT or splices == _MOST_SPLICES:
            return self.add_container(kind, type_name, tuple(ids))
        found = self._add_long((kind, type_name, splice, own), len(ids), crc32(array("I", ids)), splices + 1)
        self._remember(found, tuple(ids))
        return found

    def _add_long(self, entry: Entry, length: int, checksum: int, splices: int = 0) -> ValueId:
        """Intern by a checksum that can be extended, so that an append never costs the whole length."""
        key = (entry[1], length, checksum)
        found, added = self._interned.get(key), self.append(entry)
        if found is not None and (self.entries[found] == entry or self.items(found) == self.items(added)):
            self.entries.pop()
            self._expansions.pop(added, None)
            return found
        self._interned[key], self._long[added] = added, (length, checksum, splices)
        return added
