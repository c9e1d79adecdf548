"""Keep a run's state in the table, as its channels change and as code changes it in place."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from graphstep.recorder.encoder import Encoder
from graphstep.recorder.snapshot import Snapshot
from graphstep.trace.run import State
from graphstep.trace.values import ValueId

_LARGE = 16  # below this many containers or items, a value is quicker to copy again than to look up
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

    def sweep(self, keys: Iterable[str]) -> list[InPlaceChange]:
        """Find which of these keys have been changed in place, and catch up with them."""
        changes = []
        for key in keys:
            old = self.snapshots[key]
            if not self.encoder.holds(old):
                new = self.snapshots[key] = self.encoder.snapshot(old.value)
                self.ids = self.ids | {key: new.id}
                self._index()
                if new.id != old.id:
                    changes.append(InPlaceChange(key, old.id, new.id))
        return changes

    def vouch(self) -> None:
        """Whatever could have changed has just been swept."""
        for snapshot in self.snapshots.values():
            snapshot.checked = self.encoder.epoch

    def commit(self, channels: Mapping[str, Any], written: Mapping[str, list[Snapshot]]) -> None:
        """Read the channels after a merge."""
        old, new, fresh = self.snapshots, {}, []
        for key in self.keys:
            channel = channels[key]
            if not channel.is_available():
                continue
            value, previous, writes = channel.get(), old.get(key), written.get(key, ())
            if (
                previous is not None
                and previous.value is value
                and (not writes or self.encoder.holds(previous))
            ):
                new[key] = previous
            elif writes and writes[-1].value is value and writes[-1].base is None and not writes[-1].inner:
                new[key] = writes[-1]  # a scalar or a flat list, as it was returned
                fresh.append(key)
            else:
                hints = (
                    writes
                    if len(writes) <= _MOST_HINTS
                    else [w for w in writes if _is_large(w)][:_MOST_HINTS]
                )
                known = [*([previous] if previous else ()), *hints, *self.large]
                new[key] = self.encoder.snapshot(value, known)
                fresh.append(key)
        if not fresh and len(new) == len(old):
            return
        # A snapshot that takes over its predecessor's lists goes last, after any that copy from them.
        for key in sorted(fresh, key=lambda key: new[key].rests_on(old.get(key))):
            new[key].detach(old.get(key))
        self.snapshots = new
        self.ids = {key: snapshot.id for key, snapshot in new.items()}
        self._index()

    def _index(self) -> None:
        snapshots = self.snapshots
        self.large = [snapshot for snapshot in snapshots.values() if _is_large(snapshot)] + self._inherited
        self.lively = [key for key, snapshot in snapshots.items() if snapshot.lively]


def _is_large(snapshot: Snapshot) -> bool:
    inner = snapshot.inner
    return (
        (inner is not None and len(inner.held) > _LARGE)
        or len(snapshot.items or ()) > _LARGE
        or bool(snapshot.base)
    )
