"""A trace, indexed once for all the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from graphstep.trace.preview import preview
from graphstep.trace.run import State, Write
from graphstep.trace.topology import Code, Graph, Key, Location, WriteSite
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId
from graphstep.trace.walk import RunPlace, TaskPlace, top_run, walk_tasks

_ADD_NODE = re.compile(r"""add_node\(\s*["']([^"'\n]+)""")


@dataclass(slots=True)
class Merge:
    """A write that was merged into a key that already held something."""

    place: TaskPlace
    write: Write
    key: Key
    old: ValueId  # with any change that the node made in place
    new: ValueId

    @property
    def code(self) -> Code:
        return self.place.node.code

    @property
    def sites(self) -> list[WriteSite]:
        return self.code.writes.get(self.key.name, [])

    @property
    def reducer(self) -> str:
        return self.key.reducer.name if self.key.reducer else "its reducer"

    @property
    def at(self) -> Location | None:
        return write_location(self.place, self.key.name)


class Evidence:
    def __init__(self, trace: Trace) -> None:
        self.trace, self.values = trace, trace.values
        self.tasks = list(walk_tasks(trace))

    @cached_property
    def runs(self) -> list[RunPlace]:
        return list(dict.fromkeys(place.scope for place in self.tasks)) or [top_run(self.trace)]

    @cached_property
    def graphs(self) -> dict[str, Graph]:
        """Every graph, run or not, by the prefix of its nodes' paths."""
        found = dict(self.trace.graph.walk())
        for scope in self.runs:
            if scope.prefix not in found:
                found |= scope.graph.walk(scope.prefix)
        return found

    @cached_property
    def tasks_by_prefix(self) -> dict[str, list[TaskPlace]]:
        found: dict[str, list[TaskPlace]] = {prefix: [] for prefix in self.graphs}
        for place in self.tasks:
            found[place.scope.prefix].append(place)
        return found

    @cached_property
    def writes(self) -> list[tuple[TaskPlace, Write]]:
        return [(place, write) for place in self.tasks for write in place.task.writes]

    @cached_property
    def merges(self) -> list[Merge]:
        found = []
        for place, write in self.writes:
            step = place.step
            old, new = step.before.get(write.key), step.state.get(write.key)
            if old is None or new is None or not (write.accepted and step.merged) or write.overwrite:
                continue
            for mutation in place.task.mutations:
                if mutation.key == write.key and mutation.shared and mutation.by == "node":
                    old = old if mutation.after is None else mutation.after
            if not self.values.is_empty(old):
                found.append(Merge(place, write, place.scope.graph.keys[write.key], old, new))
        return found

    @cached_property
    def reductions(self) -> list[Merge]:
        return [merge for merge in self.merges if merge.key.channel == "reducer"]

    def where_added(self, node: str | None) -> Location | None:
        """The `add_node` line, for a node that has no source of its own, such as a chain."""
        return self._added.get((node or "").rpartition("/")[2])

    @cached_property
    def _added(self) -> dict[str, Location]:
        return {
            match[1]: Location(file, source.count("\n", 0, match.start(1)) + 1)
            for file, source in self.trace.sources.items()
            for match in _ADD_NODE.finditer(source)
        }

    def show(self, value: ValueId | None) -> str:
        return preview(self.values, value, 120)

    def show_merge(self, merge: Merge) -> list[tuple[str, str]]:
        parts = {"held": merge.old, "written": merge.write.value, "result": merge.new}
        return [(label, self.show(value)) for label, value in parts.items()]


def codes_run(place: TaskPlace) -> Iterator[tuple[Code, State]]:
    """The node's code and its routers', each with the state that it looked at."""
    node = place.node
    yield node.code, place.step.before
    if place.task.outcome == "done" or (place.task.failure and place.task.failure.origin == "router"):
        state = place.step.before | {write.key: write.value for write in place.task.writes if write.accepted}
        for router in node.routers:
            yield router.code, state


def write_location(place: TaskPlace, key: str) -> Location | None:
    """The line that gives a key its value, or failing that the node's return, or the key's declaration."""
    code = place.node.code
    if sites := code.writes.get(key):
        return _likeliest(sites, place).at
    declared = place.scope.graph.keys.get(key)
    return return_location(code) or (declared.at if declared else None)


def _likeliest(sites: list[WriteSite], place: TaskPlace) -> WriteSite:
    """Of a node's several writes to a key, the one beside the most keys that this task wrote too."""
    written, code = {write.key for write in place.task.writes}, place.node.code

    def statement(site: WriteSite) -> int:
        return max((at.line for at in code.returns if at.line <= site.at.line), default=0)

    def fit(site: WriteSite) -> tuple[int, bool]:
        beside = {name for name, others in code.writes.items() if statement(site) in map(statement, others)}
        return -len(beside ^ written), site.literal is None

    return sites[0] if len(sites) == 1 else max(reversed(sites), key=fit)


def return_location(code: Code) -> Location | None:
    return code.returns[-1] if code.returns else code.at
