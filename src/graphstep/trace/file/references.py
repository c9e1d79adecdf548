"""What steps and graphs refer to, and whether it is there."""

from graphstep.trace.run import Failure, Run, Step, Task
from graphstep.trace.topology import END, Graph
from graphstep.trace.values import ValueId

DEEPEST_GRAPH = 100
_MOST_SECONDS = 1e10


def value_ids(step: Step) -> list[ValueId]:
    """Every value that a step names, in the runs inside it too."""
    ids: list[ValueId | None] = [*step.before.values(), *step.state.values(), *step.values, *step.updates]
    for task in step.tasks:
        ids += (task.payload, task.returned, *task.interrupts)
        for write in task.writes:
            ids.append(write.value)
        for mutation in task.mutations:
            ids += (mutation.before, mutation.after)
        for call in task.calls:
            ids += (call.input, call.output)
        for run in task.runs:
            for inner in run.steps:
                ids += value_ids(inner)
    return [value for value in ids if value is not None]


def check_ids(ids: list[ValueId], count: int) -> None:
    if ids and (min(ids) < 0 or max(ids) >= count):
        raise ValueError("it names a value that is not there")


def check_graph(graph: Graph, depth: int = 0) -> None:
    _check_depth(depth)
    ends = {end for edge in graph.edges for end in (edge.source, edge.target)}
    if not ends <= {*graph.nodes, END}:
        raise ValueError("an edge names a node that is not there")
    for name, node in graph.nodes.items():
        if name != node.name:
            raise ValueError("a node is listed under another name")
        if node.subgraph:
            check_graph(node.subgraph, depth + 1)


def check_run(run: Run, graphs: list[Graph], depth: int = 0) -> None:
    _check_depth(depth)
    if not 0 <= run.graph < len(graphs):
        raise ValueError("a run names a graph that is not there")
    for index, step in enumerate(run.steps):
        check_step(step, index, graphs[run.graph], graphs, depth)


def check_step(step: Step, index: int, graph: Graph, graphs: list[Graph], depth: int = 0) -> None:
    if step.index != index:
        raise ValueError("a step is out of order")
    _check_seconds(step.seconds)
    for task in step.tasks:
        _check_seconds(task.seconds)
        for call in task.calls:
            _check_seconds(call.seconds)
        if task.routes or task.mutations or task.failure:
            _check_routers(task, graph)
        for run in task.runs:
            check_run(run, graphs, depth + 1)


def _check_routers(task: Task, graph: Graph) -> None:
    node = graph.nodes.get(task.node)
    failures: list[Failure] = [task.failure] if task.failure else []
    for part in (*task.routes, *task.mutations, *failures):
        router = part.router  # type: ignore[attr-defined]  # all three have one
        if router is not None and not (node and 0 <= router < len(node.routers)):
            raise ValueError("a task names a router that is not there")


def _check_seconds(seconds: float) -> None:
    if not 0 <= seconds < _MOST_SECONDS:
        raise ValueError("a duration is impossible")


def _check_depth(depth: int) -> None:
    if depth > DEEPEST_GRAPH:
        raise RecursionError
