"""What checkpoints alone show of a graph. An edge is one that was taken; nothing says that it is static."""

from collections import defaultdict

from graphstep.stored.checkpoints import UNKNOWN_NODE, Checkpoint
from graphstep.trace.channels import JOIN, RETURN, TRIGGER, is_key, join_of
from graphstep.trace.messages import as_messages
from graphstep.trace.run import Step, Write
from graphstep.trace.topology import END, START, Code, Edge, Graph, Join, Key, Node
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId, Values
from graphstep.trace.walk import walk_tasks

UNKNOWN_CHANNEL = "unknown"


def infer_shape(graph: Graph, checkpoints: list[Checkpoint]) -> None:
    """Add the nodes, joins and keys that a run shows. Its tasks add the edges."""
    tasks = [task for checkpoint in checkpoints for task in checkpoint.tasks]
    written = [*checkpoints[-1].written, *(channel for task in tasks for channel, _ in task.writes)]
    nodes = [START, *(task.node for task in tasks if task.kind != "call"), *checkpoints[-1].ran]
    if END in written or RETURN in written:
        graph.kind = "functional"
        entry = next((name for name in nodes if name not in (START, UNKNOWN_NODE)), "(entrypoint)")
        nodes, written = [START, entry], []
        graph.edges = [Edge(START, entry), Edge(entry, END)]
    for channel in dict.fromkeys(written):
        if is_key(channel):
            graph.keys.setdefault(channel, Key(channel, channel=UNKNOWN_CHANNEL))
        elif channel.startswith(JOIN) and (join := Join(*join_of(channel))) not in graph.joins:
            graph.joins.append(join)
            graph.edges += [Edge(source, join.target, "join") for source in join.sources]
            nodes += (*join.sources, join.target)
    nodes += [
        channel.removeprefix(TRIGGER) for channel in checkpoints[-1].written if channel.startswith(TRIGGER)
    ]
    for name in nodes:
        if name != END:
            graph.nodes.setdefault(name, Node(name, Code(name)))
    graph.input_keys, graph.output_keys = list(graph.keys), list(graph.keys)
    for node in graph.nodes.values():
        node.visible = list(graph.keys)


def infer_channels(trace: Trace, indexes: set[int]) -> None:
    """Tell keys that are replaced from keys that are merged, where the steps prove either."""
    steps = {id(place.step): (place.scope.run.graph, place.step) for place in walk_tasks(trace)}
    for index, step in steps.values():
        if index not in indexes or not step.merged:
            continue
        for name, writes in _writes_by_key(step).items():
            key, before, after = trace.graphs[index].keys[name], step.before.get(name), step.state.get(name)
            if after is None or trace.values.kind(after) == "opaque":
                continue
            if len(writes) > 1 or after != writes[0].value:
                key.channel, key.reducer = "reducer", Code("its reducer")
            elif key.channel == UNKNOWN_CHANNEL and _proves_replacement(trace, before, after):
                key.channel = "value"


def _writes_by_key(step: Step) -> dict[str, list[Write]]:
    found = defaultdict(list)
    for task in step.tasks:
        for write in task.writes:
            if write.accepted:
                found[write.key].append(write)
    return {key: writes for key, writes in found.items() if not any(write.overwrite for write in writes)}


def _proves_replacement(trace: Trace, before: ValueId | None, after: ValueId) -> bool:
    """A write that holds all of the old value would give the same result through a merging reducer."""
    values = trace.values
    if before is None or before == after or values.is_empty(before):
        return False
    if values.kind(before) == "dict":
        return not values.pairs(before).keys() <= values.pairs(after).keys()
    old = _members(values, before)
    return not old or not old <= _members(values, after)


def _members(values: Values, value: ValueId) -> set[object]:
    """Messages count by their ids, by which `add_messages` replaces them."""
    ids: set[object] = {message.id for message in as_messages(values, value) if message.id}
    return ids or set(values.items(value))
