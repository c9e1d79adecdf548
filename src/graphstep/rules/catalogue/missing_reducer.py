from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, Merge, codes_run
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import annotation, counted, fitting_reducer, who
from graphstep.trace.messages import as_message, as_messages
from graphstep.trace.topology import START
from graphstep.trace.values import ValueId, Values
from graphstep.trace.walk import TaskPlace


@rule("missing-reducer", "warning", yields_to=("ignored-reducer",))
def missing_reducer(run: Evidence) -> Iterator[Fault]:
    """A collection has no reducer, so a node's new items replace the earlier ones.

    Without a reducer, each write replaces the key's value. That is reported when the writer never read
    the key and nobody read the items that it replaced, or when a chat history is replaced by nothing but
    a reply.

    Filtering, sorting, mapping, trimming and clearing are fine, because they read the old value or write
    a literal empty one. So is replacing results that another node or a router has used.
    """
    values = run.values
    for merge in run.merges:
        kind = values.kind(merge.old)
        if merge.key.channel != "value" or kind not in ("list", "dict", "set") or merge.write.defaulted:
            continue
        if values.kind(merge.new) != kind or values.appended(merge.old, merge.new) is not None:
            continue
        if kind == "list" and _erases_history(values, merge):
            reason = "the reply replaced the conversation"
        elif _unread_by_writer(values, merge) and _keeps_none(values, merge) and _nobody_read(values, merge):
            reason = "earlier items vanished before anyone read them"
        else:
            continue
        lost = len(_members(values, merge.old))
        reducer = fitting_reducer(values, merge.old)
        yield Fault(
            merge.place,
            merge.key.name,
            merge.at,
            f'{who(merge.place)} wrote only its own items to "{merge.key.name}", '
            f"which has no reducer, so {reason}.",
            f"Give the key a reducer, as in `{annotation(merge.key, reducer)}`.",
            [(f"lost {counted(lost, 'item')}", run.show(merge.old)), ("written", run.show(merge.new))],
            of_schema=True,
        )


def _members(values: Values, value: ValueId) -> tuple[ValueId, ...]:
    return values.items(value)[:: 2 if values.kind(value) == "dict" else 1]


def _keeps_none(values: Values, merge: Merge) -> bool:
    """A value that shares items with the old one is a recomputation, not an addition."""
    return set(_members(values, merge.new)).isdisjoint(_members(values, merge.old))


def _erases_history(values: Values, merge: Merge) -> bool:
    if not any(as_message(values, item) for item in values.items(merge.new)[:1]):
        return False
    old, new = as_messages(values, merge.old), as_messages(values, merge.new)
    if not old or not new or not {message.content for message in new}.isdisjoint(m.content for m in old):
        return False
    if merge.place.task.node == START:  # the next turn of a thread
        return any(message.role == "ai" for message in old)
    if merge.place.task.runs and not merge.sites:  # the node inside the subgraph has been blamed
        return False
    asked = any(message.role == "human" for message in old)
    return asked and all(message.role in ("ai", "tool") for message in new)


def _unread_by_writer(values: Values, merge: Merge) -> bool:
    task, code = merge.place.task, merge.code
    if task.node == START or task.outcome == "cached" or any(m.key == merge.key.name for m in task.mutations):
        return False
    if values.is_empty(merge.new) and all(site.literal for site in merge.sites):
        return False  # cleared on purpose
    given = merge.key.name in merge.place.node.visible and task.kind != "send"
    return code.at is not None and not (
        code.may_read(merge.key.name) and (given or merge.key.name in code.reads)
    )


def _nobody_read(values: Values, merge: Merge) -> bool:
    """Whether no code that ran since the lost items were written may read the key."""
    key, place = merge.key.name, merge.place
    for index in range(place.step.index, -1, -1):
        step = place.scope.run.steps[index]
        wrote = step is not place.step and step.before.get(key) != merge.old
        only_sifted = wrote and _holds_all(values, step.before.get(key), merge.old)  # as a grader does
        for position, task in enumerate(step.tasks):
            other = TaskPlace(place.scope, step, task, position)
            node_code, *router_codes = (code for code, _ in codes_run(other))
            sees = key in other.node.visible and task is not place.task
            inner = other.node.subgraph
            if (
                (not wrote or only_sifted)
                and sees
                and node_code.may_read(key)
                and (inner is None or key in inner.keys)
            ):
                return False
            if task is not place.task and any(code.may_read(key) for code in router_codes):
                return False
        if wrote:
            # Items handed down to a subgraph may have been read outside it.
            return step.kind == "superstep" or place.scope.parent is None or _is_shared(values, merge)
        if step.kind != "superstep":
            return False  # they are an earlier turn's output, which the caller has had
    return False


def _holds_all(values: Values, earlier: ValueId | None, later: ValueId) -> bool:
    return earlier is not None and set(values.items(earlier)).issuperset(values.items(later))


def _is_shared(values: Values, merge: Merge) -> bool:
    """Whether the subgraph's write replaces the same unread items in its parent."""
    outer = merge.place.scope.parent
    key = outer.scope.graph.keys.get(merge.key.name) if outer else None
    if outer is None or key is None or key.channel != "value" or outer.node.subgraph is None:
        return False
    return _nobody_read(values, Merge(outer, merge.write, key, merge.old, merge.new))
