"""Rebuild a task from its stored writes, claiming no more than they show."""

import ast
import re
from contextlib import suppress

from graphstep.stored.checkpoints import Checkpoint, StoredTask
from graphstep.stored.decoder import Decoder
from graphstep.stored.graphs import Subject
from graphstep.trace.channels import JOIN, OVERWRITE, RETURN, SENDS, TRIGGER
from graphstep.trace.restore import to_python
from graphstep.trace.run import Failure, Route, Task, Write
from graphstep.trace.topology import END, ROOT, START, Edge, Graph, Node, Router
from graphstep.trace.values import ValueId, Values

_EXCEPTION = re.compile(r"(\w+)\((.*)\)", re.DOTALL)
_VALIDATION = re.compile(r"\d+ validation errors? for .*\n(\w*)")
_ATTRIBUTE = re.compile(r"has no attribute '(\w+)'")
_LONGEST_MESSAGE = 4_000
# Storing turns a tuple into a list and a subclass into its base, so only these types can be checked.
_PLAIN_TYPE = re.compile(
    r"(?:\b(?:str|int|float|bool|None|[lL]ist|[dD]ict|Optional|Union|Any|Literal)\b|'\w*'|[\[\],| ])+"
)


def task_from(stored: StoredTask, start: Checkpoint, subject: Subject, decoder: Decoder) -> Task:
    graph, values = subject.graph, decoder.values
    task = Task(stored.node, stored.kind, "done" if stored.returned else "pending", stored.payload)
    task.writes = tuple(
        _write(key, value, subject, values) for key, value in stored.writes if key in graph.keys
    )
    if stored.node == START:
        task.returned = start.channels.get(START)
        task.writes += _dropped_input(task, subject, values) if stored.returned else ()
    elif task.writes:
        written = {write.key: write.value for write in task.writes}
        task.returned = written[ROOT] if ROOT in written else decoder.mapping(written)
    else:
        task.returned = stored.written(RETURN if stored.kind == "call" else END)
    node = graph.nodes.get(stored.node)
    if node and stored.returned and graph.kind == "state":
        targets = _targets(stored, values)
        if subject.compiled is None:
            task.routes = _seen_routes(
                node, targets, graph, joins=any(c.startswith(JOIN) for c, _ in stored.writes)
            )
        else:
            task.routes = _declared_routes(node, targets, graph)
    return task


def _write(key: str, value: ValueId, subject: Subject, values: Values) -> Write:
    write = Write(key, value)
    fields = values.fields(value)
    if values.entries[value][1] == "langgraph.types.Overwrite" or list(fields) == [OVERWRITE]:
        write.value, write.overwrite = fields.get("value", fields.get(OVERWRITE, value)), True
    plan = subject.plans.get(key)
    if (
        plan
        and plan.check_write
        and _PLAIN_TYPE.fullmatch(plan.key.declared)
        and _is_plain(values, write.value)
    ):
        write.mismatch = plan.check_write.mismatch(to_python(values, write.value))
    return write


def _is_plain(values: Values, value: ValueId) -> bool:
    kind = values.kind(value)
    return kind == "scalar" or (
        kind in ("list", "dict") and all(_is_plain(values, item) for item in values.items(value))
    )


def _dropped_input(task: Task, subject: Subject, values: Values) -> tuple[Write, ...]:
    """The input is the one update that is stored as it was given."""
    keys = subject.graph.keys
    if task.returned is None or values.kind(task.returned) != "dict" or ROOT in keys:
        return ()
    if subject.compiled is None:
        return ()  # a key with no stored write may be an UntrackedValue
    taken = {*subject.graph.input_keys, *(write.key for write in task.writes)}
    return tuple(
        Write(key, value, False) for key, value in values.fields(task.returned).items() if key not in taken
    )


def _targets(stored: StoredTask, values: Values) -> list[Route]:
    routes = []
    for channel, value in stored.writes:
        if channel == SENDS or channel.startswith(TRIGGER):
            sent = channel == SENDS
            target = (
                str(values.scalar(values.fields(value).get("node")))
                if sent
                else channel.removeprefix(TRIGGER)
            )
            routes.append(Route(target, target, send=sent))
    return routes


def _seen_routes(node: Node, targets: list[Route], graph: Graph, *, joins: bool) -> tuple[Route, ...]:
    routes = [route for route in targets if route.target in graph.nodes]
    if not targets and not joins:
        routes = [Route(END, END)]
    for route in routes:
        if (edge := Edge(node.name, route.label, "route")) not in graph.edges:
            graph.edges.append(edge)
    return tuple(routes)


def _declared_routes(node: Node, targets: list[Route], graph: Graph) -> tuple[Route, ...]:
    """Writes do not say whether an edge, a router or a goto made them. The graph's code mostly does."""
    static = {edge.target for edge in graph.edges if edge.source == node.name and edge.kind == "static"}
    routes = []
    for route in targets:
        if route.label in static and not route.send:
            static.remove(route.label)
            continue
        if node.routers and route.label not in node.code.targets:
            able = (index for index, router in enumerate(node.routers) if _label_for(router, route.label))
            route.router = next(able, 0)
            if not route.send:
                route.label = _label_for(node.routers[route.router], route.label) or route.label
        routes.append(route)
    for index, router in enumerate(node.routers):  # going to END leaves no write
        if all(route.router != index for route in routes) and (label := _label_for(router, END)):
            routes.append(Route(label, END, index))
    return tuple(sorted(routes, key=lambda route: route.router is not None))


def _label_for(router: Router, target: str) -> str | None:
    if router.path_map is None:
        return target if target in router.code.targets or not router.code.targets_complete else None
    labels = [label for label, mapped in router.path_map.items() if mapped == target]
    return " or ".join(labels) or None


def failure_from(text: str, task: Task, graph: Graph) -> Failure:
    """An exception is stored as its repr."""
    failure = Failure("Exception", text[:_LONGEST_MESSAGE])
    if invalid := _VALIDATION.match(text):
        failure.type, failure.subject = "ValidationError", invalid[1] or None
    elif called := _EXCEPTION.fullmatch(text):
        failure.type, failure.message = called[1], called[2][:_LONGEST_MESSAGE]
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            argument = ast.literal_eval(failure.message)
            if failure.type == "KeyError":
                failure.subject = argument if isinstance(argument, str) else None
            elif isinstance(argument, str):
                failure.message = argument
        if failure.type == "AttributeError" and (attribute := _ATTRIBUTE.search(failure.message)):
            failure.subject = attribute[1]
    node = graph.nodes.get(task.node)
    if node and node.routers and (task.writes or task.node == START):  # so the node itself had returned
        failure.origin, failure.router = "router", 0 if len(node.routers) == 1 else None
    return failure


def refused_route(failure: Failure, node: Node | None) -> tuple[Route, ...]:
    """A path map raises KeyError for a label that the router's source spells out and the map lacks."""
    if node is None or failure.router is None or failure.type != "KeyError":
        return ()
    router, label = node.routers[failure.router], failure.subject or ""
    refused = router.path_map and label in router.code.targets and label not in router.path_map
    return (Route(label, None, failure.router),) if refused else ()
