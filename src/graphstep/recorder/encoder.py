"""Copy live values into the table, reusing whatever an earlier snapshot still vouches for."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from graphstep.recorder.opaque import describe, is_secret
from graphstep.recorder.shapes import Shape, qualified_name, shape_of
from graphstep.recorder.snapshot import Snapshot, Watch
from graphstep.recorder.walk import SCALARS, WORTH_LOOKING_UP, Walk
from graphstep.trace.values import ValueId, Values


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
        ids = {id(snapshot.value): snapshot.id for snapshot in fresh}
        found = self._envelope(value, ids, 2) if type(value) is dict else None
        if found is None:
            walk = Walk(self, known)
            walk.seen = {address: (part, 0, 0) for address, part in ids.items()}
            found = walk.visit(value, 0)
        return found

    def _envelope(self, mapping: dict[Any, Any], ids: dict[int, ValueId], levels: int) -> ValueId | None:
        """The short way for an update or a chunk: dicts around values that are all in the table."""
        string = self.values.strings.get
        items: list[ValueId] = []
        for key, item in mapping.items():
            name, found = string(key), ids.get(id(item))
            if found is None and levels > 1 and type(item) is dict:
                found = self._envelope(item, ids, 1)
            if name is None or found is None or type(key) is not str:
                return None
            items += (name, found)
        return self.values.add_container("dict", "dict", tuple(items))

    def snapshot(self, value: Any, known: Sequence[Snapshot] = ()) -> Snapshot:
        if type(value) in SCALARS:
            return Snapshot(value, self.values.add_scalar(value), self.epoch)
        snapshot, walk = Snapshot(value, 0, self.epoch), Walk(self, known)
        items = snapshot.items = tuple(value) if type(value) is list else None
        base = snapshot.base = walk.base_of(value, items) if known else None
        if items is not None:
            snapshot.id = walk.visit_list(items, base, 1)
        else:
            snapshot.id = base.id if base else walk.visit(value, 0)
        if walk.containers:
            snapshot.inner = Watch(walk.containers)
            snapshot.spans = walk.seen if walk.spans_whole else None
        size = len(snapshot.inner.held if snapshot.inner else ()) + len(snapshot.items or ())
        snapshot.large = size > WORTH_LOOKING_UP or (base is not None and base.large)
        snapshot.lively = walk.lively or (base is not None and base.lively)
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
        if (snapshot.inner is not None and snapshot.inner.changed(exact=False)) or not self.holds(snapshot):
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
