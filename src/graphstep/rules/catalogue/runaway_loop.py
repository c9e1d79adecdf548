from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.failures import Crash, crashes
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import counted, listing
from graphstep.trace.flow import successors
from graphstep.trace.run import Step
from graphstep.trace.topology import START, Code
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
    node in the cycle writes the counter or flag that should end it. When the limit came before any loop
    had gone round twice, the finding says that the limit is too low.
    """
    for crash in crashes(run):
        if crash.failure.origin == "limit" and len(crash.scope.run.steps) > 1:
            window = _last_rounds(crash)
            yield _explain(run, crash, window) if window else _too_low(crash)


def _last_rounds(crash: Crash) -> list[Step]:
    """The latest steps, when they are those of a loop that was about to go round yet again."""
    steps = crash.scope.run.steps
    steps = steps[max(index for index, step in enumerate(steps) if step.kind == "input" or not index) :]
    graph, last = crash.scope.graph, {place.task.node for place in crash.last_tasks}
    due = {name for place in crash.last_tasks for name in successors(graph, place.task)}
    due |= {join.target for join in graph.joins if last.intersection(join.sources)}
    due = due or last  # a deferred node is next, or the graph's edges are not known
    rounds: dict[str, list[int]] = {}
    for index, step in enumerate(steps):
        for name in due.intersection(task.node for task in step.tasks):
            rounds.setdefault(name, []).append(index)
    starts = max(rounds.values(), key=len, default=[])
    if len(starts) < 2:
        return []
    return steps[max(starts[0], min(starts[-1], max(len(steps) // 2, len(steps) - _WINDOW))) :]


def _too_low(crash: Crash) -> Fault:
    places = crash.last_tasks
    return Fault(
        places[0] if places else crash.scope.prefix + START,
        None,
        None,
        f"The run reached its step limit after {counted(len(crash.scope.run.steps) - 1, 'step')}, "
        "too soon for a loop to be the cause.",
        "Raise recursion_limit in the config. It has to be more than the number of steps.",
    )


def _explain(run: Evidence, crash: Crash, window: list[Step]) -> Fault:
    scope = crash.scope
    steps = scope.run.steps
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
