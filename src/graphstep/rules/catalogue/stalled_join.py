from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing
from graphstep.trace.flow import successors
from graphstep.trace.topology import Join
from graphstep.trace.walk import RunPlace, TaskPlace


@rule("stalled-join", "warning", yields_to=("unreachable-node", "unknown-route"))
def stalled_join(run: Evidence) -> Iterator[Fault]:
    """A list-form edge waits for a node that never ran, and the run ends without the join.

    `add_edge(["a", "b"], "c")` runs `c` only when both `a` and `b` have run. If a router picks one of
    them, or a retry runs only one again, the run ends quietly before `c`.

    A join none of whose sources ran is fine: that whole branch was not taken.
    """
    for scope in run.runs:
        steps = scope.run.steps
        if not scope.graph.joins or scope.run.status != "completed" or not steps or steps[0].kind == "resume":
            continue
        if any(route.to_parent for task in steps[-1].tasks for route in task.routes):
            continue
        places = [place for place in run.tasks_by_prefix[scope.prefix] if place.scope is scope]
        waiting = [(join, arrived) for join in scope.graph.joins if (arrived := _left_waiting(join, places))]
        for join, arrived in waiting:
            missing = [source for source in join.sources if source not in arrived]
            # A source that is itself a stalled join is the same fault.
            if not {other.target for other, _ in waiting}.issuperset(missing):
                yield _fault(scope, join, arrived, missing)


def _left_waiting(join: Join, places: list[TaskPlace]) -> dict[str, TaskPlace]:
    """The sources that had arrived at a join that they alone could not open, when the run ended."""
    arrived: dict[str, TaskPlace] = {}
    for place in places:
        if place.task.node in join.sources:
            arrived[place.task.node] = place
        if arrived.keys() == set(join.sources):
            arrived = {}
    if any(place.task.node == join.target for place in places):
        # It has run before, so this is a stall only if the run ended right here, with nowhere else to go.
        last = places[-1]
        return arrived if last.task.node in arrived and not successors(last.scope.graph, last.task) else {}
    return arrived


def _fault(scope: RunPlace, join: Join, arrived: dict[str, TaskPlace], missing: list[str]) -> Fault:
    return Fault(
        scope.prefix + join.target,
        None,
        scope.graph.nodes[join.target].code.at,
        f"{join.target} waits for {listing(join.sources)}, but {listing(missing)} never came, "
        "so the run ended without it.",
        f"Give each source its own edge to {join.target}. If several can run, "
        f"add {join.target} with defer=True.",
        [("arrived", listing(arrived)), ("still awaited", listing(missing))],
        involves=set(missing),
        shown_at=max(arrived.values(), key=lambda place: place.step.index),
    )
