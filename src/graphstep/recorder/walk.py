"""One pass over one live value, copying it into the table."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, Any

from graphstep.recorder.columns import copy_many
from graphstep.recorder.opaque import array_digest, describe
from graphstep.recorder.overlap import Overlap, overlap_of
from graphstep.recorder.shapes import Shape, own_dict
from graphstep.recorder.snapshot import PLAIN, WORTH_LOOKING_UP, Snapshot, Span, items_of
from graphstep.trace.values import SCALARS, ValueId

if TYPE_CHECKING:
    from graphstep.recorder.encoder import Encoder

DEEPEST = 100
_MANY = 32
_OPEN: Span = (-1, -1, -1)  # marks a container that the walk is inside of


class Walk:
    arrays: tuple[tuple[Any, str], ...] = ()
    lively = False
    spans_whole = True  # each span lists all of its container's descendants

    def __init__(self, encoder: "Encoder", known: Sequence[Snapshot], fresh: Iterable[Snapshot]) -> None:
        self.encoder = encoder
        self.values = encoder.values
        self.known = known
        self.containers: list[Any] = []
        self.seen: dict[int, Span] = {id(each.value): (each.id, 0, 0) for each in fresh} if fresh else {}

    def visit_items(self, value: Any, items: list[Any], depth: int) -> tuple[ValueId, Overlap | None]:
        """Copy a plain list, tuple or dict, less the items that an earlier snapshot vouches for."""
        kind = PLAIN[type(value)]
        overlap = overlap_of(kind, items, self.known, self.encoder) if self.known and items else None
        if overlap is not None:
            return overlap.combine(self.visit_all(overlap.added, depth)), overlap
        width = 2 if kind == "dict" else 1
        ids = copy_many(self, items, width, depth) if len(items) >= _MANY else self.visit_all(items, depth)
        return self.values.add_container(kind, kind, ids), None

    def visit_all(self, children: Iterable[Any], depth: int) -> tuple[ValueId, ...]:
        values, found = self.values, []
        strings = values.strings
        for child in children:
            kind = type(child)
            if kind is str:
                found.append(strings.get(child) or values.add_scalar(child))
            elif kind in SCALARS:
                found.append(values.add_scalar(child))
            elif (kind is dict or kind is list) and not child:  # a message has four of these
                self.containers.append(child)
                found.append(self.encoder.empty[kind])
            else:
                found.append(self.visit(child, depth))
        return tuple(found)

    def visit(self, value: Any, depth: int) -> ValueId:
        address, containers, seen, kind = id(value), self.containers, self.seen, type(value)
        if address in seen or depth > DEEPEST:
            return self._repeat_or_cut(value, depth)
        start = len(containers)
        seen[address] = _OPEN
        if self.known and (reused := self._reuse(address)) is not None:
            found = reused
        elif kind is dict and len(value) < WORTH_LOOKING_UP:
            containers.append(value)
            pairs = value.copy().items()  # in case another thread changes it
            found = self.values.add_container("dict", "dict", self.visit_all(sum(pairs, ()), depth + 1))
        elif kind is list and len(value) < WORTH_LOOKING_UP:
            containers.append(value)
            found = self.values.add_container("list", "list", self.visit_all(tuple(value), depth + 1))
        elif kind is dict or kind is list:
            found = self._long(value, depth + 1)
        else:
            shape, name = self.encoder.classify(kind)
            if shape.kind in ("atom", "opaque"):
                del seen[address]
                return self._leaf(value, shape, name)
            found = self._container(value, shape, name, depth + 1)
        seen[address] = (found, start, len(containers))
        return found

    def _long(self, value: Any, depth: int) -> ValueId:
        self.containers.append(value)
        found, overlap = self.visit_items(value, items_of(value) or [], depth)
        if overlap is not None:
            self._watch_like(overlap.base)
        return found

    def _watch_like(self, snapshot: Snapshot | None) -> None:
        while snapshot is not None:
            self.containers += snapshot.inner.containers if snapshot.inner else ()
            self.lively |= snapshot.lively
            self.arrays += snapshot.arrays
            snapshot = snapshot.base

    def _container(self, value: Any, shape: Shape, name: str, depth: int) -> ValueId:
        kind = shape.kind
        self.lively |= shape.lively
        self.containers.append(value)
        if kind in ("list", "tuple"):
            items = self.visit_all(shape.parts(value), depth)
        elif kind == "set":
            items = tuple(sorted(self.visit_all(shape.parts(value), depth)))
        else:
            if kind != "dict":
                self._watch_attributes(value)
            items = self.visit_all(chain.from_iterable(shape.parts(value)), depth)
        found = self.values.add_container(kind, name, items)
        if kind == "instance":
            self.encoder.note_instance(value, found)
        return found

    def _watch_attributes(self, value: Any) -> None:
        attributes = own_dict(value)
        if attributes is not None:
            self.containers.append(attributes)
        if hasattr(type(value), "__pydantic_extra__") and value.__pydantic_extra__ is not None:
            self.containers.append(value.__pydantic_extra__)

    def _reuse(self, address: int) -> ValueId | None:
        for snapshot in self.known:
            span = snapshot.spans and snapshot.spans.get(address)
            if not span or snapshot.inner is None or snapshot.arrays:
                continue
            found, start, end = span
            cheap = end - start < WORTH_LOOKING_UP and snapshot.checked != self.encoder.epoch
            if not cheap and self.encoder.holds(snapshot):
                self.containers += snapshot.inner.containers[start:end]
                self.lively |= snapshot.lively
                return found
        return None

    def _repeat_or_cut(self, value: Any, depth: int) -> ValueId:
        span = self.seen.get(id(value))
        if span is None or span is _OPEN or depth > DEEPEST:
            return self._cut_off(self.encoder.classify(type(value))[1], cyclic=span is _OPEN)
        found, start, end = span
        if end - start < WORTH_LOOKING_UP:
            self.containers += self.containers[start:end]
        else:  # listing a large shared part again could grow without bound
            self.spans_whole = False
        return found

    def _leaf(self, value: Any, shape: Shape, name: str) -> ValueId:
        if shape.array:
            return self._array(value, name)
        if shape.kind == "atom":
            with suppress(Exception):
                found = self.values.add(("atom", name, shape.parts(value), ()))
                self.values.originals.setdefault(found, value)
                return found
        return self.encoder.opaque(value, name)

    def _array(self, value: Any, name: str) -> ValueId:
        digest = array_digest(value)
        self.arrays += ((value, digest),)
        self.lively = True
        found = self.values.add(("opaque", name, describe(value), (self.values.add_scalar(digest),)))
        if found not in self.values.originals:
            self.values.originals[found] = value.copy()
            self.encoder.note_gap(f"{name} values are kept as a summary and a digest.")
        return found

    def _cut_off(self, name: str, *, cyclic: bool) -> ValueId:
        self.spans_whole = False
        if cyclic:
            return self.encoder.placeholder(
                name, "<cycle>", "A value that contains itself is cut at the cycle."
            )
        return self.encoder.placeholder(name, "<too deep>", f"Values are cut {DEEPEST} levels down.")
