from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import the_router
from graphstep.trace.run import State
from graphstep.trace.topology import START, Code, Graph
from graphstep.trace.values import MAPPINGS, ValueId
from graphstep.trace.walk import TaskPlace


@rule("hidden-key", "error")
def hidden_key(run: Evidence) -> Iterator[Fault]:
    """A node or router looks up a key that the run holds, but that its input does not include.

    The annotation of a node's first parameter is its input schema, and it is given those keys alone. A
    router without an annotation gets its node's schema, a `Send`'s receiver gets only the payload, and
    a subgraph gets only the keys that it declares. A lookup of any other key gives the default, or a
    `KeyError`.

    `.get` of a key that nobody has written yet is fine.
    """
    for prefix, graph in run.graphs.items():
        narrow = _narrow_nodes(graph)
        for place in run.tasks_by_prefix[prefix] if graph.kind == "state" else ():
            task = place.task
            if (task.node in narrow or task.kind == "send" or prefix) and task.outcome != "cached":
                yield from _in_node(run, place)
                yield from _in_routers(run, place)


def _narrow_nodes(graph: Graph) -> set[str]:
    return {
        node.name
        for node in graph.nodes.values()
        if node.code.reads.keys() - node.visible
        or any(router.code.reads.keys() - router.visible for router in node.routers)
    }


def _in_node(run: Evidence, place: TaskPlace) -> Iterator[Fault]:
    task, node = place.task, place.node
    if task.kind == "send" and task.payload is not None:
        if run.values.kind(task.payload) in MAPPINGS:
            visible = list(run.values.fields(task.payload))
            for key, value in _hidden(run, place, node.code, visible, place.step.before):
                fix = f'Put it in the payload: Send("{task.node}", {{…, "{key}": state["{key}"]}}).'
                yield _fault(run, place, task.node, node.code, key, value, "its Send payload", fix)
    elif task.node != START:
        for key, value in _hidden(run, place, node.code, node.visible, place.step.before):
            if key in place.step.before:
                cause, fix = (
                    "its input schema",
                    f'Add "{key}" to the type of the first parameter of {node.code.name}.',
                )
            else:
                cause, fix = (
                    "the subgraph's schema",
                    f'Add "{key}" to the subgraph\'s state and input schemas.',
                )
            yield _fault(run, place, task.node, node.code, key, value, cause, fix)


def _in_routers(run: Evidence, place: TaskPlace) -> Iterator[Fault]:
    task, node = place.task, place.node
    ran = {route.router for route in task.routes} | {task.failure.router if task.failure else None}
    written = {write.key: write.value for write in task.writes if write.accepted}
    for index, router in enumerate(node.routers):
        if index in ran:
            # A router without a schema of its own also sees whatever its node returned.
            visible = router.visible + (list(written) if router.visible == node.visible else [])
            for key, value in _hidden(run, place, router.code, visible, place.step.before | written):
                fix = f'Annotate the first parameter of {router.code.name} with a schema that has "{key}".'
                yield _fault(
                    run, place, the_router(place, index), router.code, key, value, "its input schema", fix
                )


def _hidden(
    run: Evidence, place: TaskPlace, code: Code, visible: list[str], state: State
) -> Iterator[tuple[str, ValueId]]:
    graph, outer = place.scope.graph, place.scope.parent
    failed_on = place.task.failure.subject if place.task.failure else None
    for key in code.reads:
        value = state.get(key) if key not in visible else None
        is_own = key in graph.input_keys or (
            key in graph.keys and key != failed_on and _is_written(graph, key)
        )
        if key not in state and not is_own and outer and outer.node.subgraph and place.task.kind != "send":
            value = outer.step.before.get(key)
        if value is None or (key in code.mutates and key != failed_on):
            continue
        # A reducer's key holds an empty value before anyone has written it.
        unwritten = key in graph.keys and graph.keys[key].reducer and run.values.is_empty(value)
        if key == failed_on or not unwritten:
            yield key, value


def _is_written(graph: Graph, key: str) -> bool:
    return any(key in node.code.writes for node in graph.nodes.values())


def _fault(
    run: Evidence, place: TaskPlace, reader: str, code: Code, key: str, value: ValueId, cause: str, fix: str
) -> Fault:
    message = (
        f'{reader} looks up "{key}". The run holds it, but {cause} leaves it out, '
        "so the lookup finds nothing."
    )
    return Fault(place, key, code.reads[key], message, fix, [("hidden", f"{key} = {run.show(value)}")])
