"""Copy live values into the table, reusing whatever an earlier snapshot still vouches for."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from operator import is_
from typing import Any

from graphstep.recorder.opaque import array_digest, describe, is_secret
from graphstep.recorder.shapes import Shape, own_dict, qualified_name, shape_of
from graphstep.recorder.snapshot import Snapshot, Span, Watch
from graphstep.trace.values import ValueId, Values

SCALARS = frozenset({str, int, float, bool, type(None), bytes})
DEEPEST = 100
_WORTH_CHECKING = 16  # a part with fewer containers is quicker to copy again than to verify


class Encoder:
    """Not thread-safe: a recording holds its lock around every call."""

    def __init__(self, values: Values, gaps: list[str]) -> None:
        self.values = values
        self.gaps = gaps
        self.epoch = 0  # advances whenever code that may change something in place has run
        self._classes: dict[type, tuple[Shape, str]] = {}
        self._names: set[str] = set()
        self._opaque: dict[int, ValueId] = {}

    def encode(self, value: Any, known: Sequence[Snapshot] = (), fresh: Iterable[Snapshot] = ()) -> ValueId:
        """`fresh` are parts of the value whose snapshots were taken or checked just now."""
        if type(value) in SCALARS:
            return self.values.add_scalar(value)
        walk = _Walk(self, known)
        for snapshot in fresh:
            walk.seen[id(snapshot.value)] = (snapshot.id, 0, 0)
        return walk.visit(value, 0)

    def snapshot(self, value: Any, known: Sequence[Snapshot] = ()) -> Snapshot:
        snapshot = Snapshot(value, self.epoch)
        if type(value) in SCALARS:
            snapshot.id = self.values.add_scalar(value)
            return snapshot
        walk = _Walk(self, known)
        base = snapshot.base = walk.base_of(value)
        if type(value) is list:
            snapshot.items = value.copy()
            snapshot.id = walk.visit_list(snapshot.items, base, 1)
        else:
            snapshot.id = base.id if base else walk.visit(value, 0)
        if walk.containers:
            snapshot.inner = Watch(walk.containers)
        if walk.spans_whole:
            snapshot.spans = walk.seen
        snapshot.arrays = walk.arrays
        snapshot.lively = walk.lively or (base is not None and base.lively)
        return snapshot

    def holds(self, snapshot: Snapshot) -> bool:
        """Whether a snapshot's id is still true of its value."""
        if snapshot.checked != self.epoch:
            if snapshot.changed():
                return False
            snapshot.checked = self.epoch
        return True

    def refreshed(self, snapshot: Snapshot, known: Sequence[Snapshot]) -> Snapshot:
        """A true snapshot of a written value. LangGraph itself sets the ids of new messages in place."""
        if (snapshot.inner is not None and snapshot.inner.changed()) or not self.holds(snapshot):
            return self.snapshot(snapshot.value, known)
        return snapshot

    def classify(self, kind: type) -> tuple[Shape, str]:
        found = self._classes.get(kind)
        if found is None:
            shape, name = shape_of(kind), qualified_name(kind)
            if name in self._names:  # a class defined again, as happens in notebooks
                name += f"#{len(self._names)}"
            self._names.add(name)
            if shape.build:
                self.values.builders[name] = partial(shape.build, kind)
            found = self._classes[kind] = (shape, name)
        return found

    def opaque(self, value: object, name: str) -> ValueId:
        """One entry an object, described once: its inner workings are no change to the state."""
        found = self._opaque.get(id(value))
        if found is None:
            found = self._opaque[id(value)] = self.values.append(("opaque", name, describe(value), ()))
            self.values.originals[found] = value  # which also keeps its id() from being reused
            if not is_secret(value):
                self.note_gap(f"{name} values are described, not copied.")
        return found

    def placeholder(self, name: str, text: str, gap: str) -> ValueId:
        self.note_gap(gap)
        return self.values.add(("opaque", name, text, ()))

    def note_gap(self, gap: str) -> None:
        if gap not in self.gaps:
            self.gaps.append(gap)


class _Walk:
    """One pass over one value."""

    __slots__ = (
        "arrays",
        "containers",
        "encoder",
        "known",
        "lively",
        "open",
        "seen",
        "spans_whole",
        "values",
    )

    def __init__(self, encoder: Encoder, known: Sequence[Snapshot]) -> None:
        self.encoder = encoder
        self.values = encoder.values
        self.known = known
        self.containers: list[Any] = []
        self.seen: dict[int, Span] = {}
        self.open: set[int] = set()
        self.arrays: list[tuple[Any, str]] = []
        self.lively = False
        self.spans_whole = True  # each span lists all of its container's descendants

    def base_of(self, value: Any) -> Snapshot | None:
        """A true snapshot of this very value, or of a list that this one starts with."""
        for snapshot in self.known:
            items = snapshot.items
            related = snapshot.value is value or (
                items and type(value) is list and len(value) >= len(items) and all(map(is_, items, value))
            )
            if related and self.encoder.holds(snapshot):
                return snapshot
        return None

    def visit_list(self, items: list[Any], base: Snapshot | None, depth: int) -> ValueId:
        if base is None:
            return self.values.add_container("list", "list", self._visit_all(items, depth))
        return self.values.extend(base.id, self._visit_all(items[len(base.items or ()) :], depth))

    def _visit_all(self, children: Any, depth: int) -> tuple[ValueId, ...]:
        string, scalar, visit = self.values.strings.get, self.values.add_scalar, self.visit
        return tuple(
            [
                (string(child) or scalar(child))
                if (kind := type(child)) is str
                else scalar(child)
                if kind in SCALARS
                else visit(child, depth)
                for child in children
            ]
        )

    def visit(self, value: Any, depth: int) -> ValueId:
        address, containers = id(value), self.containers
        if address in self.seen:
            return self._repeat(self.seen[address])
        start = len(containers)
        found = self._reuse(value, address) if self.known else None
        if found is None:
            shape, name = self.encoder.classify(type(value))
            if shape.kind in ("atom", "opaque"):
                return self._leaf(value, shape, name)
            if address in self.open or depth > DEEPEST:
                return self._cut_off(name, cyclic=address in self.open)
            self.open.add(address)
            found = self._container(value, shape, name, depth + 1)
            self.open.remove(address)
        self.seen[address] = (found, start, len(containers))
        return found

    def _container(self, value: Any, shape: Shape, name: str, depth: int) -> ValueId:
        kind = shape.kind
        self.lively |= shape.lively
        self.containers.append(value)
        if kind in ("list", "tuple"):
            items = self._visit_all(shape.parts(value), depth)
        elif kind == "set":
            items = tuple(sorted(self._visit_all(shape.parts(value), depth)))
        else:
            if kind != "dict":
                self._watch_attributes(value)
            items = self._visit_all([part for pair in shape.parts(value) for part in pair], depth)
        found = self.values.add_container(kind, name, items)
        if kind == "instance":  # its private attributes are not copied, so it cannot be rebuilt
            self.values.originals[found] = value
        return found

    def _watch_attributes(self, value: Any) -> None:
        attributes = own_dict(value)
        if attributes is not None:
            self.containers.append(attributes)
        if hasattr(type(value), "__pydantic_extra__") and value.__pydantic_extra__ is not None:
            self.containers.append(value.__pydantic_extra__)

    def _reuse(self, value: Any, address: int) -> ValueId | None:
        for snapshot in self.known:
            span = snapshot.spans.get(address)
            if span is None or snapshot.inner is None or snapshot.arrays:
                continue
            found, start, end = span
            cheap = end - start < _WORTH_CHECKING and snapshot.checked != self.encoder.epoch
            if not cheap and self.encoder.holds(snapshot):
                self.containers += snapshot.inner.containers[start:end]
                self.lively |= snapshot.lively
                return found
        base = self.base_of(value) if type(value) is list else None
        if base is None or base.arrays:
            return None
        self.containers.append(value)
        link: Snapshot | None = base
        while link is not None:
            self.containers += link.inner.containers if link.inner else ()
            self.lively |= link.lively
            link = link.base
        self.open.add(address)
        found = self.visit_list(value.copy(), base, len(self.open))
        self.open.discard(address)
        return found

    def _repeat(self, span: Span) -> ValueId:
        found, start, end = span
        if end - start < _WORTH_CHECKING:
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
        self.arrays.append((value, digest))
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
