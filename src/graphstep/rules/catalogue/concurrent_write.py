from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, write_location
from graphstep.rules.failures import Crash, crashes
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import annotation, fitting_reducer, listing
from graphstep.trace.run import Write
from graphstep.trace.walk import TaskPlace


@rule("concurrent-write", "error", loud=True, yields_to=("ignored-reducer", "goto-and-edge"))
def concurrent_write(run: Evidence) -> Iterator[Fault]:
    """Several tasks write one key in the same step, and it has no reducer to merge them.

    Parallel branches and `Send`s run in one step, and the last write does not win: LangGraph raises
    `InvalidUpdateError`. Nodes that return the whole state collide even on keys that they left alone.
    """
    for crash in crashes(run):
        if not (writers := colliding_writes(crash)):
            continue
        place, write = writers[0]
        key = place.scope.graph.keys[write.key]
        nodes = list(dict.fromkeys(place.task.node for place, _ in writers))
        subject = listing(nodes) if len(nodes) > 1 else f"{len(writers)} tasks of {nodes[0]}"
        if write.overwrite:
            fix = "Let only one task a step use Overwrite on a key."
        elif all(write.value == place.step.before.get(key.name) for _, write in writers[1:]):
            fix = "Return only the keys that each node changes, not the whole state."
        elif run.values.kind(write.value) in ("list", "dict", "set"):
            fix = (
                "Give the key a reducer, as in "
                f"`{annotation(key, fitting_reducer(run.values, write.value))}`."
            )
        else:
            fix = (
                f"Give each writer its own key, or write lists to {key.name}: Annotated[list, operator.add]."
            )
        yield Fault(
            place,
            key.name,
            write_location(place, key.name),
            f'{subject} wrote "{key.name}" in the same step, and LangGraph has no way to merge those writes.',
            fix,
            [(place.task.node, run.show(write.value)) for place, write in writers[:5]],
            involves=set(nodes),
        )


def colliding_writes(crash: Crash) -> list[tuple[TaskPlace, Write]]:
    if crash.failure.type != "InvalidUpdateError":
        return []
    by_key: dict[str, list[tuple[TaskPlace, Write]]] = {}
    for place in crash.last_tasks:
        for write in place.task.writes:
            if write.accepted and (write.overwrite or crash.scope.graph.keys[write.key].channel != "reducer"):
                by_key.setdefault(write.key, []).append((place, write))
    collisions = [writers for writers in by_key.values() if len(writers) > 1]
    named = [writers for writers in collisions if f"'{writers[0][1].key}'" in crash.failure.message]
    return next(iter(named + collisions), [])
