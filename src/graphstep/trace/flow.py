"""Where control went."""

from graphstep.trace.run import Task
from graphstep.trace.topology import Graph


def successors(graph: Graph, task: Task) -> list[str]:
    """What a finished task triggered through static edges and its own routes. A join only gets nearer."""
    if task.outcome not in ("done", "cached") or any(route.to_parent for route in task.routes):
        return []
    static = [edge.target for edge in graph.edges if edge.source == task.node and edge.kind == "static"]
    routed = [route.target for route in task.routes if route.target is not None]
    return list(dict.fromkeys(static + routed))
