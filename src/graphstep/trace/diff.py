"""How one value differs from another, down to the nested item."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from operator import indexOf, ne

from graphstep.trace.values import CONTAINERS, MAPPINGS, ValueId, Values

_MOST_ALIGNED = 2_000  # aligning is quadratic at worst; longer stretches are matched by membership


@dataclass(frozen=True, slots=True)
class Change:
    """One child that was added (no `old`), removed (no `new`) or changed."""

    old: ValueId | None
    new: ValueId | None
    old_index: int | None = None  # positions among the items or pairs
    new_index: int | None = None
    key: ValueId | None = None  # in a mapping


def comparable(values: Values, old: ValueId, new: ValueId) -> bool:
    """Whether the two are containers of one type, so that their difference lies in their children."""
    return values.kind(old) in CONTAINERS and values.entries[old][:2] == values.entries[new][:2]


def child_changes(values: Values, old: ValueId, new: ValueId) -> list[Change]:
    """The children that differ between two comparable containers."""
    if values.kind(old) in MAPPINGS:
        return _mapping_changes(values.pairs(old), values.pairs(new))
    before, after = values.items(old), values.items(new)
    if values.kind(old) == "set":
        return _membership_changes(before, after, 0)
    return _sequence_changes(before, after)


def leaf_changes(
    values: Values, old: ValueId | None, new: ValueId | None, trail: tuple[Change, ...] = ()
) -> Iterator[tuple[Change, ...]]:
    """Each innermost difference, as the changes that lead to it. The first is the whole value's."""
    trail = trail or (Change(old, new),)
    if old == new:
        return
    if old is None or new is None or not comparable(values, old, new):
        yield trail
        return
    for change in child_changes(values, old, new):
        yield from leaf_changes(values, change.old, change.new, (*trail, change))


def _mapping_changes(before: dict[ValueId, ValueId], after: dict[ValueId, ValueId]) -> list[Change]:
    places = {key: index for index, key in enumerate(before)}
    changed = [
        Change(before.get(key), item, places.get(key), index, key)
        for index, (key, item) in enumerate(after.items())
        if before.get(key) != item
    ]
    return changed + [
        Change(before[key], None, index, None, key) for key, index in places.items() if key not in after
    ]


def _sequence_changes(before: tuple[ValueId, ...], after: tuple[ValueId, ...]) -> list[Change]:
    start = _alike_at_first(before, after)
    end = _alike_at_first(before[start:][::-1], after[start:][::-1])
    before, after = before[start : len(before) - end], after[start : len(after) - end]
    if not before or not after or max(len(before), len(after)) > _MOST_ALIGNED:
        return _membership_changes(before, after, start)
    changes = []
    for tag, old_from, old_to, new_from, new_to in SequenceMatcher(None, before, after).get_opcodes():
        if tag != "equal":
            changes += [
                Change(
                    None if old is None else before[old],
                    None if new is None else after[new],
                    None if old is None else start + old,
                    None if new is None else start + new,
                )
                for old, new in zip_longest(range(old_from, old_to), range(new_from, new_to))
            ]
    return changes


def _alike_at_first(one: tuple[ValueId, ...], other: tuple[ValueId, ...]) -> int:
    shorter = min(len(one), len(other))
    return shorter if one[:shorter] == other[:shorter] else indexOf(map(ne, one, other), True)


def _membership_changes(before: tuple[ValueId, ...], after: tuple[ValueId, ...], start: int) -> list[Change]:
    removed = [Change(before[index], None, start + index, None) for index in _surplus(before, after)]
    added = [Change(None, after[index], None, start + index) for index in _surplus(after, before)]
    if removed or added:
        return removed + added
    moved = (
        (index, old, new) for index, (old, new) in enumerate(zip(before, after, strict=True)) if old != new
    )
    return [Change(old, new, start + index, start + index) for index, old, new in moved]


def _surplus(items: tuple[ValueId, ...], others: tuple[ValueId, ...]) -> Iterator[int]:
    left = Counter(others)
    for index, item in enumerate(items):
        left[item] -= 1
        if left[item] < 0:
            yield index
