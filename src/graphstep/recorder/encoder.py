"""Copy live values into the table, reusing whatever an earlier snapshot still vouches for."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from graphstep.recorder.opaque import describe, is_secret
from graphstep.recorder.parts import long_parts
from graphstep.recorder.shapes import Shape, qualified_name, shape_of
from graphstep.recorder.snapshot import WORTH_LOOKING_UP, Snapshot, Watch, items_of
from graphstep.recorder.walk import Walk
from graphstep.trace.values import SCALARS, ValueId, Values


class Encoder:
    """Not thread-safe: a recording holds its lock around every call."""

    def __init__(self, values: Values, gaps: list[str]) -> None:
        self.values = values
        self.gaps = gaps
        self.epoch = 0  # advances whenever code that may change something in place has run
        self.empty: dict[type, ValueId] = {
            dict: values.add_container("dict", "dict", ()),
            list: values.add_container("list", "list", ()),
        }
        self._classes: dict[type, tuple[Shape, str]] = {}
        self._names: set[str] = set()
        self._instances: dict[int, ValueId] = {}
        self._opaque: dict[int, ValueId] = {}

    def encode(self, value: Any, known: Sequence[Snapshot] = (), fresh: Iterable[Snapshot] = ()) -> ValueId:
        """`fresh` are parts of the value whose snapshots were taken or checked just now."""
        if type(value) in SCALARS:
            return self.values.add_scalar(value)
        return Walk(self, known, fresh).visit(value, 0)

    def snapshot(self, value: Any, known: Sequence[Snapshot] = ()) -> Snapshot:
        if type(value) in SCALARS:
            return Snapshot(value, self.values.add_scalar(value), self.epoch)
        snapshot = Snapshot(value, 0, self.epoch)
        if type(value) is not list and (parts := long_parts(value, self)):
            snapshot.parts = tuple(self.snapshot(part, known) for part in parts)
        walk = Walk(self, known, snapshot.parts)
        items = snapshot.items = None if snapshot.parts else items_of(value)
        if snapshot.parts:
            snapshot.id, walk.spans_whole = walk.visit(value, 0), False
        elif items is not None:
            snapshot.id, overlap = walk.visit_items(value, items, 1)
            if overlap is not None:
                snapshot.base, snapshot.added, snapshot.dropped = overlap.base, overlap.added, overlap.dropped
        elif same := next((each for each in known if each.value is value and self.holds(each)), None):
            snapshot.id, snapshot.base = same.id, same
        else:
            snapshot.id = walk.visit(value, 0)
        size = len(snapshot.items or ())
        if walk.containers:
            inner = snapshot.inner = Watch(walk.containers)
            snapshot.spans = walk.seen if walk.spans_whole else None
            size += len(inner.held) + sum(map(len, inner.vectors))
        snapshot.large, snapshot.lively = size > WORTH_LOOKING_UP, walk.lively
        for other in (snapshot.base,) if snapshot.base else snapshot.parts:
            snapshot.large |= other.large
            snapshot.lively |= other.lively
        snapshot.arrays, snapshot.frozen = walk.arrays, False
        return snapshot

    def holds(self, snapshot: Snapshot, *, exact: bool = True) -> bool:
        """Whether a snapshot's id is still true of its value."""
        if snapshot.checked != self.epoch and not snapshot.frozen:
            if snapshot.changed(exact=exact):
                return False
            snapshot.checked = self.epoch
        return True

    def refreshed(self, snapshot: Snapshot, known: Sequence[Snapshot]) -> Snapshot:
        """A true snapshot of a written value. LangGraph itself sets the ids of new messages in place."""
        watches = (each.inner for each in (snapshot, *snapshot.parts) if each.inner)
        if any(watch.changed(exact=False) for watch in watches) or not self.holds(snapshot):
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

    def note_instance(self, value: object, found: ValueId) -> None:
        values = self.values
        values.outdated.add(self._instances.get(id(value), found))
        values.outdated.discard(found)
        values.originals[found], self._instances[id(value)] = value, found

    def placeholder(self, name: str, text: str, gap: str) -> ValueId:
        self.note_gap(gap)
        return self.values.add(("opaque", name, text, ()))

    def note_gap(self, gap: str) -> None:
        if gap not in self.gaps:
            self.gaps.append(gap)
