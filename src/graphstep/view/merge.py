"""The merge table: what each key was, what each node gave it, how that was merged, and what it became."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from graphstep.trace.run import Step, Task, Write
from graphstep.trace.topology import Graph, Key
from graphstep.trace.values import ValueId

How = Literal["set", "replaced", "reduced", "overwritten", "dropped", "private", "unmerged", "mutated"]


@dataclass(slots=True)
class Offer:
    """One task's write to a key, or its change to that key in place."""

    task: int
    how: How
    value: ValueId | None
    lands: bool  # it reached the state
    was: ValueId | None = None  # before a change in place
    note: str | None = None


@dataclass(slots=True)
class Row:
    key: str
    before: ValueId | None
    after: ValueId | None
    offers: list[Offer] = field(default_factory=list)


def merge_name(key: Key) -> str | None:
    """The name of the reducer or channel that merges a key's writes. None when they replace its value."""
    if key.reducer:
        return key.reducer.name
    return None if key.channel == "value" else key.channel


def merge_rows(graph: Graph | None, step: Step, tasks: list[Task]) -> list[Row]:
    """A row for each key that the step wrote or changed. All the others were kept."""
    rows: dict[str, Row] = {}
    for key, offer in _offers(graph, step, tasks):
        if key not in rows:
            rows[key] = Row(key, step.before.get(key), step.state.get(key))
        rows[key].offers.append(offer)
    if step.before is not step.state:
        for key in step.before | step.state:
            if key not in rows and step.before.get(key) != step.state.get(key):
                rows[key] = Row(key, step.before.get(key), step.state.get(key))
    return list(rows.values())


def _offers(graph: Graph | None, step: Step, tasks: list[Task]) -> Iterator[tuple[str, Offer]]:
    for index, task in enumerate(tasks):
        for change in task.mutations:
            note = "in place" if change.by == "node" else f"in place, by the {change.by}"
            note += "" if change.shared else ", on a copy"
            yield change.key, Offer(index, "mutated", change.after, change.shared, change.before, note)
        for write in task.writes:
            how = _how(graph, step, task, write)
            yield (
                write.key,
                Offer(index, how, write.value, write.accepted and step.merged, note=write.mismatch),
            )


def _how(graph: Graph | None, step: Step, task: Task, write: Write) -> How:
    key, node = (graph.keys.get(write.key), graph.nodes.get(task.node)) if graph else (None, None)
    if not write.accepted:
        return "private" if node and node.subgraph else "dropped"
    if not step.merged:
        return "unmerged"
    if write.overwrite:
        return "overwritten"
    if key and merge_name(key):
        return "reduced"
    return "replaced" if write.key in step.before else "set"
