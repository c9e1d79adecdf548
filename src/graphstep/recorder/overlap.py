"""Find the earlier list or dict that a new one was mostly made from.

Nodes and reducers append, slice, filter and replace an item or two. Matching the items by identity, in C,
keeps such a step from costing a walk over all of them.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from graphstep.recorder.snapshot import WORTH_LOOKING_UP, Snapshot, starts_with
from graphstep.trace.values import Kind, ValueId

if TYPE_CHECKING:
    from graphstep.recorder.encoder import Encoder


class Overlap(NamedTuple):
    base: Snapshot
    added: list[Any]  # the items that the base lacks
    dropped: int
    ids: list[Any] | None = None  # of all the items, but for the gaps; None when the base is their start
    gaps: Sequence[int] = ()  # where `added` go


def overlap_of(kind: Kind, items: list[Any], known: Sequence[Snapshot], encoder: "Encoder") -> Overlap | None:
    values = encoder.values
    alike = [(base, base.items) for base in known if base.items and values.entries[base.id][0] == kind]
    for base, start in alike:
        if items[0] is start[0] and starts_with(items, start) and encoder.holds(base):
            return Overlap(base, items[len(start) :], base.dropped)
    if len(items) >= WORTH_LOOKING_UP:
        samples = {id(items[len(items) // 3]), id(items[2 * len(items) // 3])}
        for base, earlier in alike:
            if len(earlier) <= 2 * len(items) and not samples.isdisjoint(map(id, earlier)):
                overlap = _scattered(
                    items, base, dict(zip(map(id, earlier), values.items(base.id), strict=True))
                )
                # Dropped items go on being watched, so start afresh once they outnumber the rest.
                if overlap.dropped <= len(items) - len(overlap.added) and encoder.holds(base):
                    return overlap
    return None


def _scattered(items: list[Any], base: Snapshot, by_address: dict[int, ValueId]) -> Overlap:
    ids = list(map(by_address.get, map(id, items)))
    gaps = [index for index, found in enumerate(ids) if found is None]
    dropped = max(1, len(base.items or ()) - len(items) + len(gaps))
    return Overlap(base, [items[index] for index in gaps], base.dropped + dropped, ids, gaps)
