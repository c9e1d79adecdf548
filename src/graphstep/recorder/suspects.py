"""Say whose an in-place change is, when parallel tasks ran on the same objects at the same time."""

from typing import Literal

from graphstep.recorder.blueprint import Blueprint
from graphstep.recorder.live_state import InPlaceChange
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.source.origins import ANY_KEY
from graphstep.trace.run import Mutation, Task

_Suspect = tuple[int, Task, Literal["node", "router", "reducer"], int | None]
_CERTAIN = 5


def blame(change: InPlaceChange, tasks: list[Task], blueprint: Blueprint) -> None:
    """Add the mutation to the likeliest task, or to one task of each node whose source shows it."""
    key = change.key
    suspects: list[_Suspect] = []
    for task in tasks:
        routers = blueprint.router_facts.get(task.node, [])
        inner = (found for run in task.runs for step in run.steps for found in step.tasks)
        if any(mutation.key == key for found in inner for mutation in found.mutations):
            suspects.append((_CERTAIN, task, "node", None))
        if facts := blueprint.facts.get(task.node):
            seen = any(mutation.by == "node" for mutation in task.mutations)
            suspects.append((_likelihood(facts, key, seen), task, "node", None))
        suspects += [
            (_likelihood(facts, key, False), task, "router", index) for index, facts in enumerate(routers)
        ]
        if routers and blueprint.keys[key].reducer_may_mutate and any(w.key == key for w in task.writes):
            suspects.append((4, task, "reducer", None))
    best = max((suspect[0] for suspect in suspects), default=0)
    likeliest = {suspect[1].node: suspect for suspect in reversed(suspects) if suspect[0] == best}
    for _, task, by, router in list(likeliest.values())[0 if best == _CERTAIN else -1 :]:
        task.mutations += (Mutation(key, by, change.before, change.after, True, router),)


def _likelihood(facts: Facts, key: str, changed_its_input: bool) -> int:
    if not facts.may_mutate:
        return 0
    if key in facts.code.mutates:
        return _CERTAIN
    if changed_its_input or ANY_KEY in facts.code.mutates:
        return 3
    return 2 if key in facts.code.reads else 1 + facts.code.may_read(key)
