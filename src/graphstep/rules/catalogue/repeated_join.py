from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing
from graphstep.trace.flow import successors
from graphstep.trace.run import Step
from graphstep.trace.topology import display_name
from graphstep.trace.walk import RunPlace, TaskPlace


@rule("repeated-join", "warning", yields_to=("goto-and-edge",))
def repeated_join(run: Evidence) -> Iterator[Fault]:
    """Branches of unequal length meet through separate edges, so the node runs once for each.

    A plain edge triggers its target as soon as its source finishes. When one branch takes more steps,
    the node where they meet runs first with partial data, and then again.

    A loop is fine, and so are a `Send` fan-out, `defer=True` and a list-form edge. So is a node that
    follows each stage of one chain to report what that stage wrote.
    """
    for scope in run.runs:
        if any(len(step.tasks) > 1 for step in scope.run.steps):
            yield from _in_run(scope)


def _in_run(scope: RunPlace) -> Iterator[Fault]:
    graph = scope.graph
    # For each node due next: the nodes that triggered it, and every node run on the way to it.
    due: dict[str, tuple[set[str], frozenset[str]]] = {}
    last_run: dict[str, tuple[Step, set[str]]] = {}
    for step in scope.run.steps:
        if step.kind == "input":
            due, last_run = {}, {}
        if step.kind == "resume":
            continue
        ran = {task.node for task in step.tasks}
        following = {node: found for node, found in due.items() if node not in ran}  # deferred, or waiting
        for index, task in enumerate(step.tasks):
            node = graph.nodes.get(task.node)
            sources, history = due.get(task.node, (set(), frozenset()))
            if node and task.kind == "node" and not node.deferred and sources:
                earlier, earlier_sources = last_run.get(task.node, (None, sources))
                if earlier and task.node not in history and not sources <= earlier_sources:
                    place = TaskPlace(scope, step, task, index)
                    if not (earlier_sources <= history and _follows_each_stage(place, earlier)):
                        yield _fault(place, earlier, earlier_sources, sources)
                elif earlier is None and task.outcome == "failed":
                    yield from _too_early(TaskPlace(scope, step, task, index), sources)
                if step.merged:
                    last_run[task.node] = (step, sources)
            direct = successors(graph, task)
            for target in (*direct, *(join.target for join in graph.joins if task.node in join.sources)):
                triggers, seen = following.get(target, (set(), frozenset()))
                following[target] = (
                    triggers | {task.node} if target in direct else triggers,
                    seen | history | {task.node},
                )
        if step.merged:
            due = following


def _follows_each_stage(place: TaskPlace, earlier: Step) -> bool:
    """Whether a node that hangs off one chain, as a progress report does, lacked nothing on its first run."""
    keys, steps, code = place.scope.graph.keys, place.scope.run.steps, place.node.code
    fresh = {write.key for task in steps[earlier.index - 1].tasks for write in task.writes}
    read = code.reads if code.reads_complete else keys.keys() - {write.key for write in place.task.writes}
    changed = [key for key in read if earlier.before.get(key) != place.step.before.get(key)]
    return bool(changed) and all(key in fresh and keys[key].channel != "reducer" for key in changed)


def _fix(node: str, sources: set[str]) -> str:
    listed = ", ".join(f'"{source}"' for source in sorted(sources))
    return f'Join them with one edge, add_edge([{listed}], "{node}"), or add the node with defer=True.'


def _fault(place: TaskPlace, earlier: Step, first: set[str], second: set[str]) -> Fault:
    node = place.task.node
    return Fault(
        place,
        None,
        place.node.code.at,
        f"{node} ran once for each branch that leads to it, "
        f"the first time before {listing(sorted(second))} had finished.",
        _fix(node, first | second),
        [
            (f"step {step.index}", f"after {listing(map(display_name, sorted(sources)))}")
            for step, sources in ((earlier, first), (place.step, second))
        ],
        involves={node, *place.node.code.writes},
    )


def _too_early(place: TaskPlace, sources: set[str]) -> Iterator[Fault]:
    """The first of the runs failed for want of a key that a branch still under way writes."""
    graph, node, failure = place.scope.graph, place.task.node, place.task.failure
    running = {task.node for task in place.step.tasks} - {node}
    late = {edge.source for edge in graph.edges if edge.target == node and edge.kind == "static"} - sources
    key = failure.subject if failure else None
    if key and running and any(key in graph.nodes[other].code.writes for other in late):
        message = (
            f"{node} ran after {listing(sorted(sources))} without waiting for {listing(sorted(late))}, "
            f'which writes "{key}".'
        )
        yield Fault(
            place, None, place.node.code.at, message, _fix(node, sources | late), involves={node, key}
        )
