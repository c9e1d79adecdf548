from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, return_location, write_location
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing, who
from graphstep.spelling import near_miss
from graphstep.trace.run import Write
from graphstep.trace.topology import ROOT, START
from graphstep.trace.walk import TaskPlace


@rule("dropped-key", "error")
def dropped_key(run: Evidence) -> Iterator[Fault]:
    """An update holds a key that the state does not have, so LangGraph discards it.

    LangGraph keeps only the keys that a schema declares. Any other key in a node's return value, in a
    `Command.update` or in the run's input vanishes without an error, and `stream_mode="updates"` never
    shows it. The same goes for a returned object that names no key at all, such as a bare message.

    A private key that another node's schema declares is fine, and so are a subgraph's own keys.
    """
    for place, write in run.writes:
        if write.accepted or (
            place.task.outcome == "failed" and place.task.failure and place.task.failure.origin == "write"
        ):
            continue
        if not _passing_through(place, write):
            yield _whole(run, place, write) if write.key == ROOT else _key(run, place, write)


def _passing_through(place: TaskPlace, write: Write) -> bool:
    """Whether a state that crosses into or out of a graph merely carries keys of the side that it left."""
    outer = place.scope.parent
    if place.task.node == START and outer:
        return outer.node.subgraph is not None or write.key in outer.scope.graph.keys
    inner_states = (inner.steps[-1].state for inner in place.task.runs if inner.steps)
    handed_on = any(write.key in state for state in inner_states) and write.key not in place.node.code.writes
    spread = write.echo and place.task.kind == "send" and write.key not in place.node.code.writes
    return handed_on or spread or (write.echo and place.node.subgraph is not None)


def _key(run: Evidence, place: TaskPlace, write: Write) -> Fault:
    graph, key, is_input = place.scope.graph, write.key, place.task.node == START
    accepted = graph.input_keys if is_input else list(graph.keys)
    meant = near_miss(key, accepted)
    lacking = "input schema" if is_input and graph.input_keys != list(graph.keys) else "state"
    message = (
        f'{who(place)} {"holds" if is_input else "returned"} "{key}", which the {lacking} lacks, '
        "so it was discarded."
    )
    fix = f'Add "{key}" to the {lacking}{" schema" if lacking == "state" else ""}, or leave it out.'
    at = write_location(place, key)
    if is_input:
        declared = graph.keys.get(meant or key) or next(iter(graph.keys.values()), None)
        outer = place.scope.parent
        at = write_location(outer, key) if outer else declared.at if declared else None
    return Fault(
        place,
        key,
        at,
        message + (f' Did you mean "{meant}"?' if meant else ""),
        f'Rename "{key}" to "{meant}".' if meant else fix,
        [("discarded", f"{key} = {run.show(write.value)}"), ("known keys", listing(accepted, 12))],
        involves={meant} if meant else set(),
    )


def _whole(run: Evidence, place: TaskPlace, write: Write) -> Fault:
    kind, keys = run.values.type_name(write.value), place.scope.graph.keys
    lists = [name for name, key in keys.items() if key.reducer and "messages" in key.reducer.name]
    example = (
        f'{{"{lists[0]}": [message]}}'
        if lists and run.values.kind(write.value) == "message"
        else '{"key": value}'
    )
    return Fault(
        place,
        None,
        return_location(place.node.code),
        f"{who(place)} gave an update of type {kind}, which names no key of the state, "
        "so all of it was discarded.",
        f"Put it under a key: {example}.",
        [("discarded", run.show(write.value)), ("known keys", listing(keys, 12))],
        involves=set(keys),
    )
