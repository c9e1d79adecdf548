"""Decide what became of each in-place change: the two mutation rules share this."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from graphstep.rules.evidence import Evidence
from graphstep.rules.wording import the_router
from graphstep.trace.diff import Change, child_changes, comparable, leaf_changes
from graphstep.trace.run import Mutation, Write
from graphstep.trace.topology import Code, Location
from graphstep.trace.values import ValueId, Values
from graphstep.trace.walk import TaskPlace

Fate = Literal["lost", "leaked", "returned"]


@dataclass(slots=True)
class Outcome:
    place: TaskPlace
    mutation: Mutation
    fate: Fate

    @property
    def at(self) -> Location | None:
        code = _code(self.place, self.mutation)
        sites = code.mutates.get(self.mutation.key) or next(iter(code.mutates.values()), None)
        return sites or code.reads.get(self.mutation.key) or code.at

    @property
    def culprit(self) -> str:
        if self.mutation.by == "reducer":
            return f"The reducer {_code(self.place, self.mutation).name}"
        router = self.mutation.router
        return self.place.task.node if router is None else the_router(self.place, router)


def outcomes(run: Evidence) -> Iterator[Outcome]:
    reported: dict[TaskPlace, set[str]] = {}  # by the task that ran the subgraph where it happened
    for place in run.tasks:
        if not place.task.mutations:
            continue
        found = [
            Outcome(place, mutation, fate)
            for mutation in _one_a_key(place)
            if mutation.key not in reported.get(place, ()) and (fate := _fate(run.values, place, mutation))
        ]
        # Keys that hold the same object all change at once. The source shows which one was meant.
        leaks = [outcome for outcome in found if outcome.fate == "leaked"]
        meant = [leak for leak in leaks if leak.mutation.key in _code(place, leak.mutation).mutates] or leaks
        for outcome in found:
            is_payload_part = place.task.kind == "send" and not outcome.mutation.shared
            if not leaks or outcome in meant or (outcome.fate != "leaked" and not is_payload_part):
                yield outcome
        keys = {outcome.mutation.key for outcome in found if outcome.fate != "returned"}
        outer = place.scope.parent
        while outer and keys:
            reported.setdefault(outer, set()).update(keys, (m.key for m in outer.task.mutations if leaks))
            outer = outer.scope.parent


def _one_a_key(place: TaskPlace) -> list[Mutation]:
    """One mutation for each key and culprit. A change to the state's own object counts first."""
    chosen: dict[tuple[str, str, int | None], Mutation] = {}
    for mutation in sorted(place.task.mutations, key=lambda mutation: not mutation.shared):
        chosen.setdefault((mutation.key, mutation.by, mutation.router), mutation)
    return list(chosen.values())


def _code(place: TaskPlace, mutation: Mutation) -> Code:
    if mutation.router is not None:
        return place.node.routers[mutation.router].code
    key = place.scope.graph.keys.get(mutation.key)
    return key.reducer if mutation.by == "reducer" and key and key.reducer else place.node.code


def _fate(values: Values, place: TaskPlace, mutation: Mutation) -> Fate | None:
    code, step = _code(place, mutation), place.step
    if not any(
        _matters(values, trail, mutation, code)
        for trail in leaf_changes(values, mutation.before, mutation.after)
    ):
        return None
    writes = [write for write in place.task.writes if write.key == mutation.key]
    if mutation.by == "reducer":
        return "leaked" if not writes or _applied_twice(values, place, mutation) else "returned"
    if mutation.by == "node" and writes:
        return _fate_when_returned(values, place, mutation, writes[-1])
    if mutation.shared:
        replaced = mutation.key in step.state and step.merged and _replaced_by_another(place, mutation)
        return "lost" if replaced else "leaked"
    if place.task.outcome != "done" or not step.merged:
        return None
    if mutation.by == "router":
        return "leaked" if _reached(values, place, mutation) else "lost"
    key = place.scope.graph.keys.get(mutation.key)
    if mutation.after is None and code.passes_state and key and key.reducer:
        return None  # taken out of a returned state, so that it does not count twice
    return "returned" if _returned_elsewhere(values, place, mutation) else "lost"


def _matters(values: Values, trail: tuple[Change, ...], mutation: Mutation, code: Code) -> bool:
    """Whether one innermost change is to the data, and not an object's own bookkeeping."""
    leaf = trail[-1]
    for outer, inner in pairwise(trail):
        kind = values.kind(outer.old or 0)
        field = str(values.scalar(inner.key))
        if kind == "instance" and mutation.key not in code.assigns_attribute:
            return False
        if kind == "object" and field.startswith("_"):
            return False
        if kind == "message" and field == "id" and values.is_empty(inner.old or 0):
            return False  # LangGraph gives a message its id in place
    made_by_looking = len(trail) == 1 or values.type_name(trail[-2].old or 0) == "defaultdict"
    is_blank = leaf.old is None and leaf.new is not None and values.is_empty(leaf.new)
    return not (is_blank and made_by_looking and (len(trail) > 1 or mutation.key in code.reads))


def _fate_when_returned(values: Values, place: TaskPlace, mutation: Mutation, write: Write) -> Fate | None:
    if not write.accepted:
        return None  # dropped-key has it
    key, before, after = place.scope.graph.keys[mutation.key], mutation.before, mutation.after
    if key.channel != "reducer" or write.overwrite or before is None or after is None:
        return "returned"
    if not comparable(values, before, after):
        return "returned"
    changes = child_changes(values, before, after)
    written = {write.value, *values.items(write.value)}
    if not all(change.new is not None and _among(values, change.new, written) for change in changes):
        # A removal that is handed to an accumulating reducer is a reset, and lost or not as one.
        return "leaked" if mutation.shared else None if write.value == after else "lost"
    repeated = mutation.shared and write.value != after and _inflated(values, place, mutation.key)
    return "leaked" if repeated else "returned"


def _among(values: Values, item: ValueId, written: set[ValueId]) -> bool:
    if item in written:
        return True
    content = values.fields(item).get("content") if values.kind(item) == "message" else None
    return content is not None and any(values.fields(other).get("content") == content for other in written)


def _inflated(values: Values, place: TaskPlace, key: str) -> bool:
    """Whether a list holds a written item more often than the old value and the writes together."""
    step = place.step
    before, after = step.before.get(key), step.state.get(key)
    if before is None or after is None or values.kind(after) != "list":
        return False
    written = Counter(
        item
        for task in step.tasks
        for write in task.writes
        if write.key == key
        for item in (values.items(write.value) if values.kind(write.value) == "list" else [write.value])
    )
    surplus = Counter(values.items(after)) - Counter(values.items(before)) - written
    return not surplus.keys().isdisjoint(written)


def _applied_twice(values: Values, place: TaskPlace, mutation: Mutation) -> bool:
    """A reducer that works in place is run once for the router and once for the merge."""
    step = place.step
    if not place.node.routers or not step.merged:
        return False
    writers = sum(any(write.key == mutation.key for write in task.writes) for task in step.tasks)
    if writers == 1 and len(step.tasks) == 1:
        return step.state.get(mutation.key) != mutation.after
    return _inflated(values, place, mutation.key)


def _replaced_by_another(place: TaskPlace, mutation: Mutation) -> bool:
    step = place.step
    is_plain = place.scope.graph.keys[mutation.key].channel == "value"
    others = (write for task in step.tasks for write in task.writes)
    return (
        is_plain and step.state[mutation.key] != mutation.after and any(w.key == mutation.key for w in others)
    )


def _reached(values: Values, place: TaskPlace, mutation: Mutation) -> bool:
    """Whether a router's change to what its node returned is in the next state."""
    before, after, state = mutation.before, mutation.after, place.step.state.get(mutation.key)
    if state == after:
        return after is not None
    if before is None or after is None or state is None or not comparable(values, before, after):
        return False
    changed = [change.new for change in child_changes(values, before, after)]
    return state != before and bool(changed) and set(changed) <= set(values.items(state))


def _returned_elsewhere(values: Values, place: TaskPlace, mutation: Mutation) -> bool:
    """Whether the changed value went on under another key, or in a Send."""
    task, code, after = place.task, place.node.code, mutation.after
    if after is None or task.returned is None:
        return False
    is_payload = task.kind == "send" and mutation.key not in place.scope.graph.keys
    traced = is_payload or bool(values.items(after)) or not code.reads_complete
    used = any(mutation.key in site.uses for sites in code.writes.values() for site in sites)
    if is_payload and used:
        return True
    if (
        mutation.key in place.scope.graph.keys
        and task.kind != "send"
        and not any(r.send for r in task.routes)
    ):
        return False
    return (traced or used) and _contains(values, task.returned, after, 5)


def _contains(values: Values, whole: ValueId, part: ValueId, depth: int) -> bool:
    return whole == part or (
        depth > 0 and any(_contains(values, item, part, depth - 1) for item in values.items(whole))
    )
