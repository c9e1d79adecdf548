"""Replay a thread's top-level run, and find the runs of its subgraphs."""

import re
from collections import defaultdict
from typing import Any

from graphstep.stored.checkpoints import Checkpoint, CheckpointReader, StoredTask
from graphstep.stored.connection import Link
from graphstep.stored.decoder import Decoder
from graphstep.stored.ending import explain_stop
from graphstep.stored.graphs import Subject, Subjects
from graphstep.stored.inference import infer_channels
from graphstep.stored.listing import ancestry
from graphstep.stored.run_replay import RunReplay
from graphstep.trace.run import Run
from graphstep.trace.trace import Trace

_TASK_ID = re.compile(r":([0-9a-f-]{36})(?=\||$)")
_CALL_NUMBER = re.compile(r"\|\d+$")


class ThreadReplay:
    def __init__(self, trace: Trace, decoder: Decoder, reader: CheckpointReader, links: list[Link]) -> None:
        self.trace, self.decoder, self.reader = trace, decoder, reader
        self.subjects = Subjects(trace, decoder.encoder)
        # LangGraph keeps one set of writes a checkpoint: that of the first run to go on from it.
        self.first_child: dict[tuple[str, str | None], str] = {}
        self._inner: dict[tuple[str, str], dict[str, list[Link]]] = defaultdict(lambda: defaultdict(list))
        for link in links:
            if link.source == "loop":
                self.first_child.setdefault((link.namespace, link.parent), link.id)
            if link.namespace:
                self._inner[_owner(link)][link.namespace].append(link)

    def top(self, chain: list[Link], compiled: Any) -> None:
        replay = self._replayed(chain, "", compiled)
        self.trace.run, self.trace.result = replay.run, replay.result()
        infer_channels(self.trace, self.subjects.inferred_indexes)
        if gap := explain_stop(replay.run, replay.subject.graph):
            self.trace.gaps.append(gap)

    def inner_runs(self, start: Checkpoint, task: StoredTask, outer: Subject) -> tuple[Run, ...]:
        """The graphs that a task ran."""
        found = self._inner.get((task.id, "")) or self._inner.get((start.link.id, task.node)) or {}
        runs: list[Run] = []
        for links in sorted(found.values(), key=lambda links: links[0].id):
            path = f"{outer.path}{task.node}/{len(runs) or ''}"
            replay = self._replayed(ancestry(links, links[-1]), path, outer.subgraphs.get(task.node))
            explain_stop(replay.run, replay.subject.graph)
            outer.holds(task.node, replay.subject)
            runs.append(replay.run)
        return tuple(runs)

    def _replayed(self, chain: list[Link], path: str, compiled: Any) -> RunReplay:
        checkpoints = [self.reader.read(link) for link in chain]
        replay = RunReplay(self, self.subjects.of(path, compiled, checkpoints), checkpoints)
        replay.add_steps()
        return replay


def _owner(link: Link) -> tuple[str, str]:
    """The task that ran a subgraph. One that keeps its own memory is found by its parent and node."""
    last = _CALL_NUMBER.sub("", link.namespace).rpartition("|")[2]
    if task_id := _TASK_ID.search(last):
        return task_id[1], ""
    parents: dict[str, str] = link.metadata.get("parents") or {"": ""}
    return parents[max(parents, key=len)], last
