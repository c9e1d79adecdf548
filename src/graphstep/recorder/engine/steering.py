"""Look ahead in, limit, edit and re-enter LangGraph's loop, between two of its steps."""

import os
from collections.abc import Container, Mapping
from copy import deepcopy
from typing import Any

from langgraph._internal._config import DEFAULT_RECURSION_LIMIT, ensure_config
from langgraph._internal._constants import INTERRUPT, NULL_TASK_ID, TASKS
from langgraph._internal._typing import MISSING
from langgraph.channels import Topic, UntrackedValue
from langgraph.pregel._algo import prepare_next_tasks
from langgraph.pregel._checkpoint import empty_checkpoint

from graphstep.recorder.schemas import KeyPlan
from graphstep.trace.channels import JOIN, TRIGGER
from graphstep.trace.topology import START

# The channels whose value alone brings them back.
_PLAIN = ("value", "reducer", "managed", "UntrackedValue", "TranscriptChannel")


def next_nodes(loop: Any) -> list[str]:
    """A name for each task of the next step. No input is built, so none of the user's code runs."""
    tasks = prepare_next_tasks(
        loop.checkpoint,
        loop.checkpoint_pending_writes,
        loop.nodes,
        loop.channels,
        loop.managed,
        loop.config,
        loop.step,
        loop.stop,
        for_execution=False,
    )
    return [task.name for task in tasks.values()]


def has_default_limit(loop: Any) -> bool:
    chosen = "LANGGRAPH_DEFAULT_RECURSION_LIMIT" in os.environ
    return not chosen and bool(loop.config["recursion_limit"] == DEFAULT_RECURSION_LIMIT)


def allow_steps(loop: Any, steps: int) -> None:
    """Lower the recursion limit. With -1, the next step is the one too many."""
    loop.stop = min(loop.stop, loop.step + steps)


def merging_name(channel: Any) -> str | None:
    """The name of a channel that adds to its value with no reducer."""
    adds = (isinstance(channel, Topic) and channel.accumulate) or type(
        channel
    ).__name__ == "TranscriptChannel"
    return type(channel).__name__ if adds else None


def build_next_inputs(loop: Any, state: Mapping[str, Any]) -> None:
    """Have the next nodes' schemas take a state, as LangGraph will. They raise when it does not fit."""
    tasks = set(next_nodes(loop)) - {send.node for send in _sends(loop.channels)}
    for node in map(loop.nodes.get, tasks):
        if node.mapper and isinstance(node.channels, list):
            node.mapper({key: state[key] for key in node.channels if key in state})


def _sends(channels: Mapping[str, Any]) -> list[Any]:
    return list(channels[TASKS].get()) if TASKS in channels and channels[TASKS].is_available() else []


def set_values(loop: Any, values: Mapping[str, Any]) -> None:
    """The checkpoint keeps its id, because the ids of tasks, and so of their answers, derive from it."""
    versions, seen = loop.checkpoint["channel_versions"], loop.checkpoint["versions_seen"]
    version = loop.checkpointer_get_next_version(max(versions.values(), default=None), None)
    for key, value in values.items():
        _set(loop.channels, key, value)
        versions[key] = version
        if INTERRUPT in seen:  # or an `interrupt_before` that has been passed would stop it again
            seen[INTERRUPT][key] = version
        if key in getattr(loop, "_delta_channel_names", ()):
            loop._delta_channels_forced_snapshot.add(key)
    loop.checkpoint_id_saved = ""
    if loop.durability != "exit":
        loop._put_checkpoint(loop.checkpoint_metadata)


def _set(channels: Any, key: str, value: Any) -> None:
    if isinstance(channels[key], UntrackedValue):
        channels[key].update([value])
    else:
        channels[key] = channels[key].from_checkpoint(value)


def place_of(loop: Any) -> tuple[str, int, int]:
    return loop.checkpoint["id"], loop.step, loop.stop


def pending_work(loop: Any, keys: Mapping[str, KeyPlan]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The checkpoints of edges and joins, and then of the channels that hold the user's objects."""
    triggers, others = {}, {}
    for name, channel in loop.channels.items():
        if name in keys and keys[name].key.channel in _PLAIN:
            continue
        saved = channel.checkpoint()
        if saved is MISSING or name == START:
            continue
        if name.startswith(TRIGGER):
            triggers[name] = saved
        elif name.startswith(JOIN):
            if saved[0] if isinstance(saved, tuple) else saved:
                triggers[name] = deepcopy(saved)
        elif saved or name != TASKS:
            others[name] = saved
    return triggers, others


def finished_writes(loop: Any) -> list[tuple[str, str, Any]]:
    """What the tasks of an unfinished step have written, and the answers that they were given."""
    return [
        write
        for write in loop.checkpoint_pending_writes
        if write[0] != NULL_TASK_ID and write[1] != INTERRUPT and not write[1].startswith("__error")
    ]


def lost_work(graph: Any, pending: Mapping[str, Any], earlier_nodes: Container[str]) -> str | None:
    """A node or join that is due, and that the graph does not have."""
    for send in pending.get(TASKS, ()):
        if send.node in earlier_nodes and send.node not in graph.nodes:
            return f'the node "{send.node}"'
    for name in pending.keys() - graph.channels.keys():
        if name.startswith((TRIGGER, JOIN)):
            return f'the {"join into" if name.startswith(JOIN) else "node"} "{name.rpartition(":")[2]}"'
    return None


def thread_of(graph: Any, config: Any) -> str:
    return str(ensure_config(graph.config, config)["configurable"]["thread_id"])


def checkpoint_of(channels: dict[str, Any], version: Any, checkpoint_id: str) -> Any:
    """No node has seen anything, so each runs exactly when one of its edges or joins is ready."""
    versions = dict.fromkeys([START, *channels], version)
    return {
        **empty_checkpoint(),
        "id": checkpoint_id,
        "channel_values": channels,
        "channel_versions": versions,
    }


def reopen(loop: Any, state: Mapping[str, Any], stop: int, *, past_gate: bool) -> None:
    """Undo what resuming from a checkpoint changes."""
    loop.stop = stop
    if not past_gate:
        loop.checkpoint["versions_seen"].pop(INTERRUPT, None)
    for key, value in state.items():
        if isinstance(loop.channels[key], UntrackedValue):
            _set(loop.channels, key, value)
