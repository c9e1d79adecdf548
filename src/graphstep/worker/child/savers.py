"""In-memory checkpointers that a run uses in place of the user's own, or for want of one."""

import asyncio
from collections.abc import Iterable
from copy import copy
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver

from graphstep.trace.channels import ERROR
from graphstep.worker.child.budget import Budget
from graphstep.worker.child.reading import read_from

FRESH_THREAD = "graphstep-new-thread"  # never looked up in the user's checkpointer

_LIVE, _DEFERRED = "live", "deferred"
_MOST_BYTES = 32 * 2**20


class _FrugalSerializer:
    """The user's serializer, with its errors and losses, for as long as that is cheap.

    Saving a growing state at every step is quadratic. So in a long run values are kept as they are,
    and take their trip through the serializer only if they are loaded.
    """

    def __init__(self, theirs: Any) -> None:
        self.theirs = theirs
        self.planting = False
        self._budget, self._room = Budget(0.25, 0.02), _MOST_BYTES

    def dumps_typed(self, value: Any) -> tuple[str, Any]:
        if self.theirs is None or self.planting:
            return _LIVE, _shallow_copy(value)
        if self._room <= 0 or not self._budget.allows():
            return _DEFERRED, _shallow_copy(value)
        with self._budget:
            saved: tuple[str, bytes] = self.theirs.dumps_typed(value)
        self._room -= len(saved[1])
        return saved

    def loads_typed(self, data: tuple[str, Any]) -> Any:
        if data[0] == _LIVE:
            return _shallow_copy(data[1])
        return self.theirs.loads_typed(self.theirs.dumps_typed(data[1]) if data[0] == _DEFERRED else data)


def _shallow_copy(value: Any) -> Any:
    if type(value) is dict and "versions_seen" in value:  # a checkpoint, which the loop changes in place
        seen = {node: dict(versions) for node, versions in value["versions_seen"].items()}
        return {**value, "channel_versions": dict(value["channel_versions"]), "versions_seen": seen}
    if type(value) is tuple and value and type(value[0]) is set:  # a join into a deferred node
        return (set(value[0]), *value[1:])
    return copy(value) if type(value) in (list, dict, set) else value


class SaverStandIn(InMemorySaver):
    """Starts each thread from what the user's checkpointer holds of it."""

    def __init__(self, theirs: "BaseCheckpointSaver[Any] | None") -> None:
        super().__init__()
        self._theirs = theirs
        self.serde = self._serializer = _FrugalSerializer(theirs.serde if theirs else None)
        self._newest: dict[tuple[str, str, str], Any] = {}  # the version of each channel's last value

    def __getattr__(self, name: str) -> Any:
        """The user's code may reach its own checkpointer's `setup` or `conn` through the graph."""
        return getattr(vars(self).get("_theirs"), name)

    def with_allowlist(self, extra_allowlist: Any) -> "SaverStandIn":
        if self._theirs:
            self._serializer.theirs = self._theirs.with_allowlist(extra_allowlist).serde
        return self

    def get_next_version(self, current: Any, channel: None) -> Any:
        return self._theirs.get_next_version(current, channel) if self._theirs else (current or 0) + 1

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        found, settings = super().get_tuple(config), config["configurable"]
        if found or settings["thread_id"] == FRESH_THREAD:
            return found
        saved: CheckpointTuple | None = read_from(self._theirs, lambda saver: saver.get_tuple(config), None)
        if saved is None:
            return None
        checkpoint = saved.checkpoint.copy()
        checkpoint["channel_values"] = {
            key: self._whole(saved.config, value) for key, value in checkpoint["channel_values"].items()
        }
        parent = (saved.parent_config or {}).get("configurable", {}).get("checkpoint_id")
        place = {"checkpoint_ns": "", **saved.config["configurable"], "checkpoint_id": parent}
        self._keep(place, checkpoint, saved.metadata, saved.pending_writes or ())
        return super().get_tuple(config)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        if self._theirs is None or config["configurable"]["thread_id"] == FRESH_THREAD:
            return self.get_tuple(config)
        # An async checkpointer answers its blocking methods from any thread but its loop's.
        return await asyncio.to_thread(self.get_tuple, config)

    def _whole(self, config: RunnableConfig, value: Any) -> Any:
        """A transcript is stored apart from the checkpoints that point to it."""
        if type(value).__name__ != "_TranscriptRef":
            return value
        stored: Any = read_from(
            self._theirs, lambda saver: saver.get_transcript(config=config, ref=value), None
        )
        return [entry.value for entry in stored.entries]

    def get_delta_channel_history(self, **query: Any) -> Any:
        """The base class walks back through `get_tuple`, and so into the user's history too."""
        return BaseCheckpointSaver.get_delta_channel_history(self, **query)

    async def aget_delta_channel_history(self, **query: Any) -> Any:
        return await BaseCheckpointSaver.aget_delta_channel_history(self, **query)

    def put(
        self, config: RunnableConfig, checkpoint: Any, metadata: Any, new_versions: Any
    ) -> RunnableConfig:
        settings = config["configurable"]
        thread, namespace, parent = (
            settings["thread_id"],
            settings["checkpoint_ns"],
            settings.get("checkpoint_id"),
        )
        if parent == checkpoint["id"]:  # saved again after an edit
            parent = self.storage[thread][namespace].get(parent, (None,))[-1]
            config = {**config, "configurable": {**settings, "checkpoint_id": parent}}
        saved = super().put(config, checkpoint, metadata, new_versions)
        held = checkpoint["channel_values"]
        for key in new_versions.keys() & held.keys():
            older: Any = (thread, namespace, key, self._newest.get((thread, namespace, key)))
            self._newest[thread, namespace, key] = new_versions[key]
            if older[-1] != new_versions[key] and self.blobs.get(older, ("", b""))[0] == _DEFERRED:
                del self.blobs[older]
        # What the step wrote is in the new values now, and would pin every earlier copy of them.
        writes = self.writes.get((thread, namespace, parent or ""), {})
        for index, write in list(writes.items()):
            if write[1] in held and write[2][0] == _DEFERRED:
                del writes[index]
        return saved

    def plant(self, thread: str, checkpoint: Any, step: int, writes: Iterable[Any]) -> None:
        """Start a thread from live values."""
        self._serializer.planting = True
        metadata = {"source": "loop", "step": step, "parents": {}}
        self._keep({"thread_id": thread, "checkpoint_ns": ""}, checkpoint, metadata, writes)
        self._serializer.planting = False

    def _keep(self, place: dict[str, Any], checkpoint: Any, metadata: Any, writes: Iterable[Any]) -> None:
        config = super().put({"configurable": place}, checkpoint, metadata, checkpoint["channel_versions"])
        by_task: dict[str, list[tuple[str, Any]]] = {}
        for task, channel, value in writes:
            by_task.setdefault(task, []).append((channel, value))
        for task, own in by_task.items():
            self.put_writes(config, own, task)


class LentSaver(SaverStandIn):
    """Serializes nothing, so any state that runs without a checkpointer runs with this one."""

    def __init__(self) -> None:
        super().__init__(None)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        found = super().get_tuple(config)
        failed = found and any(write[1] == ERROR for write in found.pending_writes or ())
        # Without a checkpointer, a subgraph that is tried again starts again.
        return None if failed and config["configurable"].get("checkpoint_ns") else found
