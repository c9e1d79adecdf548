from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing


@rule("stalled-join", "warning", yields_to=("unreachable-node", "unknown-route"))
def stalled_join(run: Evidence) -> Iterator[Fault]:
    """A list-form edge waits for a node that never ran, and the run ends without the join.

    `add_edge(["a", "b"], "c")` runs `c` only when both `a` and `b` have run. If a router picks one of
    them, the run ends quietly before `c`.

    A join none of whose sources ran is fine: that whole branch was not taken.
    """
    for scope in run.runs:
        steps = scope.run.steps
        if not scope.graph.joins or scope.run.status != "completed" or not steps or steps[0].kind == "resume":
            continue
        places = {
            place.task.node: place for place in run.tasks_by_prefix[scope.prefix] if place.scope is scope
        }
        if any(route.to_parent for task in steps[-1].tasks for route in task.routes):
            continue
        joins = [join for join in scope.graph.joins if join.target not in places]
        for join in joins:
            ran = [source for source in join.sources if source in places]
            missing = [source for source in join.sources if source not in places]
            # A source that is itself a stalled join is the same fault.
            stalled = {other.target for other in joins if not places.keys().isdisjoint(other.sources)}
            if ran and missing and not stalled.issuperset(missing):
                yield Fault(
                    scope.prefix + join.target,
                    None,
                    scope.graph.nodes[join.target].code.at,
                    f"{join.target} waits for {listing(join.sources)}, "
                    f"but {listing(missing)} never ran, so the "
                    "run ended without it.",
                    f"Give each source its own edge to {join.target}. If several can run, "
                    f"add {join.target} with defer=True.",
                    [("ran", listing(ran)), ("never ran", listing(missing))],
                    involves=set(missing),
                    shown_at=max((places[source] for source in ran), key=lambda place: place.step.index),
                )
