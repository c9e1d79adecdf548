"""Keep a run's state in the table, as its channels change and as code changes it in place."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from graphstep.recorder.encoder import Encoder
from graphstep.recorder.snapshot import Snapshot
from graphstep.recorder.source.facts import Facts
from graphstep.trace.run import State
from graphstep.trace.values import ValueId

_MOST_HINTS = 6


class InPlaceChange(NamedTuple):
    key: str
    before: ValueId
    after: ValueId


class LiveState:
    def __init__(self, encoder: Encoder, keys: list[str], inherited: list[Snapshot]) -> None:
        self.encoder = encoder
        self.keys = keys
        self.snapshots: dict[str, Snapshot] = {}
        self.ids: State = {}  # replaced, never changed: steps share it
        self.large = inherited  # the snapshots worth reusing when something else is copied
        self.lively: list[str] = []
        self._inherited = inherited  # the parent graph's

    def sweep(self, facts: Facts | None = None) -> list[InPlaceChange]:
        """Find the keys that were changed in place, and catch up with them.

        A key that the code cannot reach is skipped, and one that it does not read gets the quick check.
        """
        encoder, snapshots = self.encoder, self.snapshots
        suspected = [
            (key, old)
            for key, old in snapshots.items()
            if not old.frozen and (not facts or facts.may_reach(key))
        ]
        if all(encoder.holds(old, exact=not facts or facts.needs_exact_check(key)) for key, old in suspected):
            for old in snapshots.values():
                old.checked = encoder.epoch
            return []
        changes = []
        encoder.epoch += 1  # other keys may hold the same objects, so all get the exact check
        for key, old in list(snapshots.items()):
            if not encoder.holds(old):
                new = snapshots[key] = self._retaken(old)
                if new.id != old.id:
                    changes.append(InPlaceChange(key, old.id, new.id))
        self.ids = {key: snapshot.id for key, snapshot in snapshots.items()}
        self._index()
        return changes

    def _retaken(self, old: Snapshot) -> Snapshot:
        """A list or dict that only gained or lost items need not have the others copied again."""
        value = old.value
        if old.items is None:
            return self.encoder.snapshot(value)
        old.value = old.items  # it now stands for the items as they were
        new = self.encoder.snapshot(value, [old] if self.encoder.holds(old) else [])
        new.detach(old)
        old.value, old.checked = value, -1
        return new

    def commit(self, channels: Mapping[str, Any], written: Mapping[str, list[Snapshot]]) -> None:
        """Read the channels after a merge."""
        old, new, ids, containers = self.snapshots, {}, {}, []
        for key in self.keys:
            channel = channels[key]
            if not channel.is_available():
                continue
            value, snapshot, writes = channel.get(), old.get(key), written.get(key, ())
            previous = snapshot
            if (
                snapshot is None
                or snapshot.value is not value
                or (writes and not self.encoder.holds(snapshot))
            ):
                if writes and writes[-1].value is value:
                    snapshot = writes[-1]
                else:
                    hints = (
                        writes if len(writes) <= _MOST_HINTS else [w for w in writes if w.large][:_MOST_HINTS]
                    )
                    snapshot = self.encoder.snapshot(
                        value, [*([previous] if previous else ()), *hints, *self.large]
                    )
                if not snapshot.frozen or (previous and not previous.frozen):
                    containers.append(key)
            new[key], ids[key] = snapshot, snapshot.id
        self.snapshots, self.ids = new, ids
        if containers or len(new) < len(old):
            # A snapshot that takes over its predecessor's lists goes last, after any that copy from them.
            for key in sorted(containers, key=lambda key: new[key].rests_on(old.get(key))):
                new[key].detach(old.get(key))
            self._index()

    def _index(self) -> None:
        snapshots = self.snapshots
        large = [snapshot for snapshot in snapshots.values() if snapshot.large]
        self.large = [*large, *(part for snapshot in large for part in snapshot.parts), *self._inherited]
        self.lively = [key for key, snapshot in snapshots.items() if snapshot.lively]
