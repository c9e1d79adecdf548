"""Find the earlier list or dict that a new one was mostly made from.

Nodes and reducers append, slice, filter and replace an item or two. Matching the items by identity, in C,
keeps such a step from costing a walk over all of them.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from graphstep.recorder.edits import few_edits, inserted
from graphstep.recorder.snapshot import POINTER, WORTH_LOOKING_UP, Snapshot, addresses, starts_with
from graphstep.trace.splice import Edit, Splice
from graphstep.trace.values import Kind, ValueId, Values

if TYPE_CHECKING:
    from graphstep.recorder.encoder import Encoder


class Overlap(NamedTuple):
    base: Snapshot
    added: list[Any]  # the items that the base lacks
    dropped: int
    combine: Callable[[tuple[ValueId, ...]], ValueId]  # from the ids of `added`, the id of the whole


def overlap_of(kind: Kind, items: list[Any], known: Sequence[Snapshot], encoder: "Encoder") -> Overlap | None:
    values = encoder.values
    alike = [(base, base.items) for base in known if base.items and values.entries[base.id][0] == kind]
    for base, start in alike:
        if items[0] is start[0] and starts_with(items, start) and encoder.holds(base):
            return Overlap(base, items[len(start) :], base.dropped, partial(values.extend, base.id))
    if len(items) < WORTH_LOOKING_UP:
        return None
    new = addresses(items, len(items))
    samples = [new[at * POINTER : (at + 1) * POINTER] for at in (len(items) // 3, 2 * len(items) // 3)]
    for base, earlier in alike:
        old = addresses(earlier, len(earlier)) if len(earlier) <= 2 * len(items) else b""
        if any(sample in old for sample in samples):
            edits = few_edits(old, new, 2 if kind == "dict" else 1)
            overlap = _spliced(items, base, edits, values) if edits else _scattered(kind, items, base, values)
            # Dropped items go on being watched, so start afresh once they outnumber the rest.
            if overlap.dropped <= len(items) - len(overlap.added) and encoder.holds(base):
                return overlap
    return None


def _spliced(items: list[Any], base: Snapshot, edits: tuple[Edit, ...], values: Values) -> Overlap:
    splice = Splice(base.id, edits)
    dropped = base.dropped + max(1, splice.removals())
    return Overlap(base, inserted(items, edits), dropped, partial(values.splice, splice))


def _scattered(kind: Kind, items: list[Any], base: Snapshot, values: Values) -> Overlap:
    """For a list that was sorted, or changed all over."""
    earlier = base.items or []
    by_address = dict(zip(map(id, earlier), values.items(base.id), strict=True))
    ids: list[Any] = list(map(by_address.get, map(id, items)))
    gaps = [index for index, found in enumerate(ids) if found is None]

    def combine(added: tuple[ValueId, ...]) -> ValueId:
        for index, found in zip(gaps, added, strict=True):
            ids[index] = found
        return values.add_container(kind, kind, tuple(ids))

    dropped = max(1, len(earlier) - len(items) + len(gaps))
    return Overlap(base, [items[index] for index in gaps], base.dropped + dropped, combine)
