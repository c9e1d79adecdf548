from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, return_location
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing, the_router
from graphstep.spelling import near_miss
from graphstep.trace.run import Route
from graphstep.trace.topology import END, START, Graph, display_name
from graphstep.trace.walk import TaskPlace


@rule("unknown-route", "error")
def unknown_route(run: Evidence) -> Iterator[Fault]:
    """A router, `goto` or `Send` names something that is not a node.

    LangGraph only logs it, and that branch of the run ends there. With a path map or a `Literal`
    annotation, the router raises `KeyError` instead.

    `END` and an empty list of `Send`s are fine. A wrong name that the source shows, on a branch that
    the run did not take, is a note.
    """
    for place in run.tasks:
        nodes = place.scope.graph.nodes
        for route in place.task.routes:
            if route.to_parent:
                outer = place.scope.parent
                if outer and route.target != END and route.target not in outer.scope.graph.nodes:
                    yield _taken(place, route, outer.scope.graph)
            elif route.target == START or (route.target not in nodes and route.target != END):
                handed_up = route.router is None and any(
                    inner.to_parent
                    for found in run.tasks
                    if found.scope.parent is place
                    for inner in found.task.routes
                )
                if not handed_up:  # the node inside the subgraph has been blamed
                    yield _taken(place, route, place.scope.graph)
    for prefix, graph in run.graphs.items():
        yield from _in_source(run, prefix, graph)


def _targets(graph: Graph) -> list[str]:
    return [node for node in (*graph.nodes, END) if node != START]


def _fix(label: str, known: list[str], graph: Graph, *, in_map: bool) -> tuple[str, set[str]]:
    meant = END if label.lower() == "end" and END in known else near_miss(label, known)
    # A node that nothing leads to needs less likeness to be the one that was meant.
    meant = meant or near_miss(label, set(known) - {END, *(edge.target for edge in graph.edges)}, cutoff=0.45)
    if meant:
        return ("Use END, from langgraph.graph." if meant == END else f'Use "{meant}".'), {meant}
    if label == "None":
        return "Return a destination on every path, or END to finish.", set()
    return (f'Add "{label}" to the path map.' if in_map else "Name a node of this graph, or END."), set()


def _taken(place: TaskPlace, route: Route, graph: Graph) -> Fault:
    router = None if route.router is None else place.node.routers[route.router]
    code = router.code if router else place.node.code
    in_map = route.target is None and router is not None
    known = list(router.path_map or ()) if router and in_map else _targets(graph)
    subject = place.task.node if route.router is None else the_router(place, route.router)
    verb = "sent to" if route.send else "chose"
    problem = "which its path map lacks" if in_map else "which is not a node"
    effect = "the run failed" if place.task.outcome == "failed" else "that branch ended there"
    fix, involves = _fix(route.label, known, graph, in_map=in_map)
    return Fault(
        place,
        None,
        code.targets.get(route.label) or return_location(code),
        f'{subject} {verb} "{route.label}", {problem}, so {effect}.',
        fix,
        [("possible", listing(map(display_name, known), 12))],
        involves={place.path, *involves},
    )


def _in_source(run: Evidence, prefix: str, graph: Graph) -> Iterator[Fault]:
    for node in graph.nodes.values():
        for router in node.routers:
            known = [*(router.path_map or ()), *_targets(graph)]
            for label, at in router.code.targets.items() if router.code.targets_complete else ():
                if label and label not in known:
                    fix, involves = _fix(label, known, graph, in_map=router.path_map is not None)
                    message = (
                        f'The router after {display_name(node.name)} can return "{label}", '
                        "which leads nowhere."
                    )
                    ran = run.trace.status != "not-run"
                    yield Fault(
                        prefix + node.name, None, at, message, fix, [], "note" if ran else "warning", involves
                    )
