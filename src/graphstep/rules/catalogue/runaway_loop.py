from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.failures import Crash, crashes
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import counted, listing
from graphstep.trace.topology import Code
from graphstep.trace.walk import TaskPlace

_CAUSES = (
    "dropped-key",
    "lost-mutation",
    "hidden-key",
    "ineffective-reset",
    "missing-reducer",
    "ignored-reducer",
    "default-overwrite",
    "goto-and-edge",
)
_WINDOW = 200


@rule("runaway-loop", "error", loud=True, yields_to=_CAUSES)
def runaway_loop(run: Evidence) -> Iterator[Fault]:
    """A loop never ends, and the run stops at the step limit.

    The finding names the cycle, and the keys that its router reads but that never change. Usually no
    node in the cycle writes the counter or flag that should end it.
    """
    for crash in crashes(run):
        if crash.failure.origin == "limit" and len(crash.scope.run.steps) > 1:
            yield _explain(run, crash)


def _explain(run: Evidence, crash: Crash) -> Fault:
    scope = crash.scope
    steps = scope.run.steps
    window = steps[max(len(steps) // 2, len(steps) - _WINDOW) :]
    places = {
        task.node: TaskPlace(scope, step, task, index)
        for step in window
        for index, task in enumerate(step.tasks)
    }
    deciders: list[tuple[TaskPlace, Code]] = []
    for place in places.values():
        deciders += [(place, router.code) for router in place.node.routers]
        if any(route.router is None for route in place.task.routes):
            deciders.append((place, place.node.code))
    stuck = [
        (place, code, key)
        for place, code in deciders
        for key in code.reads
        if len({step.state.get(key) for step in window}) == 1
    ]
    # A key that some node means to change is likelier the fault than a limit that it is compared with.
    changed = {key for node in scope.graph.nodes.values() for key in (*node.code.writes, *node.code.mutates)}
    stuck.sort(key=lambda found: found[2] not in changed)

    opening = f"The loop through {listing(places)} was still going after {counted(len(steps) - 1, 'step')}."
    place, code = deciders[0] if deciders else (next(iter(places.values())), None)
    if not stuck:
        why = (
            "What its router reads does change, but never to a value that ends it."
            if code
            else "It has no conditional edge, so nothing can end it."
        )
        fix = (
            "Check the condition that ends the loop. If it needs more steps, "
            "raise recursion_limit in the config."
            if code
            else "Replace one of its edges with a conditional edge that can go to END."
        )
        involves = {*places, *(code.reads if code else ())}
        return Fault(place, None, (code or place.node.code).at, f"{opening} {why}", fix, involves=involves)
    place, code, key = stuck[0]
    keys = list(dict.fromkeys(found[2] for found in stuck))
    return Fault(
        place,
        key,
        code.reads[key],
        f'{opening} {code.name} decides by "{key}", which never changes.',
        f'Have a node in the loop return a new value for "{key}".',
        [(name, f"always {run.show(window[-1].state.get(name))}") for name in keys[:5]],
        involves={*places, *keys},
    )
