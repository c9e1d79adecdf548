from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing
from graphstep.trace.topology import START, Graph, Node


@rule("unreachable-node", "warning", yields_to=("unknown-route",))
def unreachable_node(run: Evidence) -> Iterator[Fault]:
    """No edge, route, `goto` or `Send` can reach a node.

    `compile()` accepts a node that nothing leads to, and the graph runs without it.

    A branch that this run did not take is fine. Nothing is reported while a reachable router or
    `Command` has targets that neither an annotation nor its source spells out.
    """
    for prefix, graph in run.graphs.items():
        if graph.kind != "state":
            continue
        reached = _reached(graph, {START, *(place.task.node for place in run.tasks_by_prefix[prefix])})
        if any(_may_go_anywhere(graph.nodes[name]) for name in reached & graph.nodes.keys()):
            continue
        targets = {edge.target for edge in graph.edges}
        # Those that nothing points at come first: what follows them is the same fault.
        for name in sorted(graph.nodes, key=lambda name: name in targets):
            if name in reached or name.startswith("__"):
                continue
            cut_off = _reached(graph, {name}) & graph.nodes.keys() - reached
            reached |= cut_off
            followers = sorted(cut_off - {name})
            yield Fault(
                prefix + name,
                None,
                graph.nodes[name].code.at,
                f"Nothing leads to {name}, so it can never run."
                + (f" Neither can {listing(followers)}, after it." if followers else ""),
                f'Connect it with add_edge(…, "{name}") or a route, or remove it.',
                involves={*cut_off, *(key for node in cut_off for key in graph.nodes[node].code.writes)},
            )


def _reached(graph: Graph, start: set[str]) -> set[str]:
    onward: dict[str, list[str]] = {}
    for edge in graph.edges:
        onward.setdefault(edge.source, []).append(edge.target)
    reached, pending = set(start), list(start)
    while pending:
        new = set(onward.get(pending.pop(), ())) - reached
        reached |= new
        pending += new
    return reached


def _may_go_anywhere(node: Node) -> bool:
    open_routers = any(
        router.path_map is None and not router.code.targets_complete for router in node.routers
    )
    return open_routers or not node.code.targets_complete
