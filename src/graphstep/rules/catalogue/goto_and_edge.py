from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, return_location
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing
from graphstep.trace.flow import successors
from graphstep.trace.topology import START, display_name


@rule("goto-and-edge", "warning")
def goto_and_edge(run: Evidence) -> Iterator[Fault]:
    """A node returns `Command(goto=…)` and also has an edge to another node, which runs as well.

    A `goto` adds a destination. It does not replace the node's static or conditional edges, and even
    `goto=END` does not stop them.

    An edge to `END`, or to the node that the `goto` names, is fine.
    """
    for place in run.tasks:
        task, graph = place.task, place.scope.graph
        if (
            not task.routes
            or task.routes[0].router is not None
            or task.outcome != "done"
            or task.node == START
        ):
            continue
        jumps = [route.label for route in task.routes if route.router is None]
        others = [node for node in successors(graph, task) if node in graph.nodes and node not in jumps]
        if others:
            code = place.node.code
            yield Fault(
                place,
                None,
                code.targets.get(jumps[0]) or return_location(code),
                f"{task.node} returned a goto to {listing(map(display_name, dict.fromkeys(jumps)))}, "
                "but it also has an "
                f"edge to {listing(others)}, which ran as well.",
                f"Remove the edge from {task.node} to {others[0]}, "
                "and route every case with Command(goto=…).",
                involves={*jumps, *others},
            )
