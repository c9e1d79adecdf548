"""See what a node or router does to the input object that is its own: a dict, a model, a Send's payload."""

from collections.abc import Iterator
from typing import Any

from graphstep.recorder.live_state import LiveState
from graphstep.recorder.shapes import shape_of
from graphstep.recorder.source.facts import Facts
from graphstep.trace.topology import ROOT
from graphstep.trace.values import MAPPINGS, SCALARS, ValueId

_ABSENT: Any = object()


def fields_of(value: Any) -> dict[str, Any]:
    if type(value) is dict:
        return value.copy()
    shape = shape_of(type(value))
    return dict(shape.parts(value)) if shape.kind in MAPPINGS else {ROOT: value}


class InputWatch:
    def __init__(self, given: Any, facts: Facts, state: LiveState) -> None:
        self.given, self.state = given, state
        self.fields = fields_of(given)
        self.ids = state.ids
        self.shared = set()
        self.copies = {}
        for key, value in self.fields.items():
            held = state.snapshots.get(key)
            if held is not None and held.value is value:
                self.shared.add(key)
            elif type(value) not in SCALARS and facts.may_reach(key):
                self.copies[key] = state.encoder.snapshot(value, state.large)

    def changes(self) -> Iterator[tuple[str, ValueId | None, ValueId | None]]:
        """(key, before, after) for each key that was set, deleted, or changed within a private copy."""
        encoder, now = self.state.encoder, fields_of(self.given)
        for key in self.fields | now:
            old, new, copy = self.fields.get(key, _ABSENT), now.get(key, _ABSENT), self.copies.get(key)
            if old is new and (copy is None or encoder.holds(copy)):
                continue
            if copy is not None or key in self.shared:
                before: ValueId | None = copy.id if copy else self.ids[key]
            else:
                before = None if old is _ABSENT else encoder.encode(old)
            after = None if new is _ABSENT else encoder.encode(new, self.state.large)
            if before != after:
                yield str(key), before, after
