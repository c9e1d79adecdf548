from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule
from graphstep.trace.topology import START


@rule("ignored-reducer", "warning")
def ignored_reducer(run: Evidence) -> Iterator[Fault]:
    """The schema names a reducer that is not in effect.

    LangGraph looks for a reducer in one place: the last item of an `Annotated` that is the key's
    outermost type. Inside `Optional[…]` or `… | None`, or followed by other metadata, it is ignored,
    and each write replaces the value. So is one on a field of a nested TypedDict or model.

    `NotRequired[Annotated[…]]` is fine, because LangGraph looks inside it.
    """
    yield from _in_nested_types(run)
    seen = set()
    for prefix, graph in run.graphs.items():
        for key in graph.keys.values():
            if not key.ignored_reducer or (key.name, key.at) in seen:
                continue
            seen.add((key.name, key.at))
            writers = [
                place
                for place in run.tasks_by_prefix[prefix]
                if place.task.node != START and any(write.key == key.name for write in place.task.writes)
            ]
            replaced = [merge for merge in run.merges if merge.key is key and merge.place.task.node != START]
            evidence = [("declared", key.declared)]
            if replaced:
                evidence += [("held", run.show(replaced[0].old)), ("replaced by", run.show(replaced[0].new))]
            yield Fault(
                replaced[0].place if replaced else next(iter(writers), None),
                key.name,
                key.at,
                f'"{key.name}" names the reducer {key.ignored_reducer}, '
                "but where LangGraph does not look for "
                "one, so each write replaces the value.",
                "Make Annotated the outermost type, with the reducer last: Annotated[…, "
                f"{key.ignored_reducer}]. "
                "For an optional key, wrap that in NotRequired.",
                evidence,
            )


def _in_nested_types(run: Evidence) -> Iterator[Fault]:
    """Such a type may be a subgraph's own state, so it takes a write that loses items to show a fault."""
    values = run.values
    for merge in run.merges:
        key = merge.key
        for field, reducer in key.nested_reducers.items():
            old, new = (values.fields(value).get(field) for value in (merge.old, merge.new))
            if old is None or values.is_empty(old) or merge.place.task.runs or merge.code.may_read(key.name):
                continue
            if new is None or not set(values.items(old)) <= set(values.items(new)):
                yield Fault(
                    merge.place,
                    key.name,
                    merge.at,
                    f'{key.declared} names the reducer {reducer} for "{field}", '
                    "but reducers work only on the "
                    f'state\'s own keys, so this write replaced all of "{key.name}".',
                    f'Make "{field}" a key of the state, '
                    f'or give "{key.name}" a reducer that merges its fields.',
                    [("held", run.show(old)), ("replaced by", run.show(new))],
                    of_schema=True,
                )
