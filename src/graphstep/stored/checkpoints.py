"""One stored checkpoint: its state, and the tasks that started from it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from xxhash import xxh3_128_hexdigest

from graphstep.stored.address import StoreError
from graphstep.stored.connection import Link
from graphstep.stored.decoder import Decoder
from graphstep.trace.channels import (
    ERROR,
    HANDLED,
    INPUT,
    INTERRUPT,
    JOIN,
    RESUME,
    RETURN,
    SENDS,
    TRIGGER,
    join_of,
)
from graphstep.trace.topology import END, START
from graphstep.trace.values import ValueId, Values

UNKNOWN_NODE, UNKNOWN_CALL = "(unknown)", "(task)"

_PULL, _PUSH = "__pregel_pull", "__pregel_push"
_HANDLER = ", node_error_handler"
_COMMAND_TASK = str(UUID(int=0))  # holds what a Command gave from outside


@dataclass(slots=True)
class StoredTask:
    node: str
    kind: Literal["node", "send", "call"]
    path: str  # LangGraph merges a step's tasks sorted by this
    id: str = ""
    payload: ValueId | None = None
    writes: list[tuple[str, ValueId]] = field(default_factory=list)

    def written(self, channel: str) -> ValueId | None:
        return next((value for name, value in self.writes if name == channel), None)

    @property
    def returned(self) -> bool:
        return any(name not in (INTERRUPT, RESUME, ERROR, HANDLED) for name, _ in self.writes)


@dataclass(slots=True)
class Checkpoint:
    link: Link
    time: datetime
    channels: dict[str, ValueId]
    written: list[str]  # every channel that has been written so far
    ran: list[str]  # every node that has run so far
    tasks: list[StoredTask] = field(default_factory=list)
    command: list[tuple[str, ValueId]] = field(default_factory=list)

    @property
    def functional(self) -> bool:
        return END in self.written


class CheckpointReader:
    def __init__(self, saver: Any, decoder: Decoder, thread_id: str, paths: dict[str, str]) -> None:
        self._saver, self._decoder, self._thread_id, self._paths = saver, decoder, thread_id, paths

    def read(self, link: Link) -> Checkpoint:
        where = {"thread_id": self._thread_id, "checkpoint_ns": link.namespace, "checkpoint_id": link.id}
        stored = self._saver.get_tuple({"configurable": where})
        data, add = stored.checkpoint, self._decoder.add
        if not isinstance(data, dict):
            raise StoreError(f"Thread {self._thread_id!r} is encrypted or pickled, so it is not opened.")
        checkpoint = Checkpoint(
            link,
            datetime.fromisoformat(data["ts"]),
            {name: add(value) for name, value in data["channel_values"].items()},
            list(data["channel_versions"]),
            [name for name in data["versions_seen"] if name not in (INPUT, INTERRUPT)],
        )
        writes: dict[str, list[tuple[str, ValueId]]] = {}
        for task_id, channel, value in stored.pending_writes or ():
            writes.setdefault(task_id, []).append((channel, add(value)))
        checkpoint.command = writes.pop(_COMMAND_TASK, [])
        checkpoint.tasks = self._matched(_due(self._decoder.values, checkpoint), writes)
        return checkpoint

    def _matched(
        self, due: list[StoredTask], writes: dict[str, list[tuple[str, ValueId]]]
    ) -> list[StoredTask]:
        by_id, by_path = {task.id: task for task in due}, {task.path: task for task in due}
        for task_id, written in writes.items():
            path = self._paths.get(task_id, "")
            task = by_id.get(task_id) or by_path.get(path.removesuffix(", False"))
            if task is None:
                task = StoredTask(UNKNOWN_NODE, "node", path, writes=written)
                if path.startswith(f"~{_PULL}, ") and task.written(RETURN) is None and _PUSH not in path:
                    node, handles, _ = path.removeprefix(f"~{_PULL}, ").partition(_HANDLER)
                    task.node = f"__error_handler__{node}" if handles else node
                elif task.written(RETURN) is not None or path.startswith(f"~{_PUSH}, ~"):
                    task.node, task.kind = UNKNOWN_CALL, "call"
                due.append(task)
            task.id, task.writes = task_id, written
        return sorted(due, key=lambda task: task.path)


def _due(values: Values, checkpoint: Checkpoint) -> list[StoredTask]:
    """The tasks that the checkpoint's channels trigger, with the ids that LangGraph gives them."""
    tasks = []
    nodes = [_triggered(values, channel, value) for channel, value in checkpoint.channels.items()]
    for node in dict.fromkeys(filter(None, nodes)):
        joins = [name for name in checkpoint.written if name.startswith(JOIN) and join_of(name)[1] == node]
        triggers = [START] if node == START else sorted([TRIGGER + node, *joins])
        task_id = _task_id(checkpoint.link, node, _PULL, *triggers)
        tasks.append(StoredTask(node, "node", f"~{_PULL}, {node}", task_id))
    sends = values.items(checkpoint.channels[SENDS]) if SENDS in checkpoint.channels else ()
    for index, send in enumerate(map(values.fields, sends)):
        node = str(values.scalar(send.get("node")))
        task_id = _task_id(checkpoint.link, node, _PUSH, str(index))
        tasks.append(StoredTask(node, "send", f"~{_PUSH}, {index:010d}", task_id, send.get("arg")))
    return tasks


def _triggered(values: Values, channel: str, value: ValueId) -> str | None:
    if channel == START:
        return START
    if not channel.startswith((TRIGGER, JOIN)):
        return None
    if values.kind(value) == "list":  # a deferred node's: what it holds, and whether the rest has finished
        value, finished = values.items(value)
        if not values.scalar(finished):
            return None
    if channel.startswith(TRIGGER):
        return channel.removeprefix(TRIGGER)
    sources, target = join_of(channel)
    return target if len(values.items(value)) >= len(sources) else None


def _task_id(link: Link, node: str, *parts: str) -> str:
    namespace = f"{link.namespace}|{node}" if link.namespace else node
    seed = "".join([namespace, str(link.step + 1), node, *parts])
    return str(UUID(xxh3_128_hexdigest(UUID(link.id).bytes + seed.encode())))
