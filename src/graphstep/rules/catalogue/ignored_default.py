from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, codes_run
from graphstep.rules.rule import Fault, rule
from graphstep.trace.topology import START, Key
from graphstep.trace.walk import TaskPlace

_BLANK = ("None", "[]", "{}", "''", "0", "False")


@rule("ignored-default", "warning")
def ignored_default(run: Evidence) -> Iterator[Fault]:
    """The schema gives a key a default that the run does not use.

    A key with a reducer starts from its type's empty value (0, `[]`, `""`), whatever default the schema
    gives. A TypedDict has no defaults at all: a value after the annotation is ignored.

    A default on a Pydantic or dataclass field without a reducer takes effect, and is fine.
    """
    for prefix, graph in run.graphs.items():
        for key in graph.keys.values():
            place = _first_to_show(run.tasks_by_prefix[prefix], key) if key.ignored_default else None
            if place is None:
                continue
            if key.reducer:
                why = "a key with a reducer starts from its type's empty value"
                fix = f'Pass "{key.name}" in the input, or have the first node write the starting value.'
            else:
                why = "a TypedDict has no defaults"
                fix = f'Pass "{key.name}" in the input, or make the state a dataclass or a Pydantic model.'
            yield Fault(
                place,
                key.name,
                key.at,
                f'The default of "{key.name}", {key.ignored_default}, was never used: {why}.',
                fix,
                [
                    ("default", key.ignored_default or ""),
                    ("the run had", run.show(place.step.before.get(key.name))),
                ],
            )


def _first_to_show(places: list[TaskPlace], key: Key) -> TaskPlace | None:
    """The first task to read or add to the key while it should have held its default."""
    if places and places[0].step.kind == "resume":
        return None
    for place in places:
        task = place.task
        if task.node == START and key.name in place.step.before and not key.reducer:
            return None  # the thread has a value
        writes = [write for write in task.writes if write.key == key.name]
        if task.node == START and writes:
            return None
        reads = any(key.name in code.reads for code, _ in list(codes_run(place))[: 1 if writes else None])
        failed_on_it = task.failure is not None and task.failure.subject == key.name
        if failed_on_it or (reads and key.ignored_default not in _BLANK):
            return place
        if writes:
            return place if key.reducer and not writes[0].overwrite else None
    return None
