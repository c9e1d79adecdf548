from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule
from graphstep.trace.topology import START


@rule("ignored-reducer", "warning")
def ignored_reducer(run: Evidence) -> Iterator[Fault]:
    """The schema names a reducer that is not in effect.

    LangGraph looks for a reducer in one place: the last item of an `Annotated` that is the key's
    outermost type. Inside `Optional[…]` or `… | None`, or followed by other metadata, it is ignored,
    and each write replaces the value.

    `NotRequired[Annotated[…]]` is fine, because LangGraph looks inside it.
    """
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
            replaced = [merge for merge in run.merges if merge.key is key and merge.place in writers]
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
