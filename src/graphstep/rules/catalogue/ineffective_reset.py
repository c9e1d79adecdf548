from collections import Counter
from collections.abc import Hashable, Iterator

from graphstep.rules.evidence import Evidence, Merge
from graphstep.rules.rule import Fault, rule
from graphstep.trace.topology import WriteSite
from graphstep.trace.values import ValueId, Values


@rule("ineffective-reset", "warning")
def ineffective_reset(run: Evidence) -> Iterator[Fault]:
    """A node returns an empty or shortened value to clear or trim a key, and nothing is removed.

    An accumulating reducer only adds. `[]` adds nothing, and a slice of the old value is added again,
    or with `add_messages` merged by id. To remove, use `Overwrite` or `RemoveMessage`.

    Returning `[]` to mean "nothing new" is fine. An empty value counts only when the node reads the key
    and every write of it in the node's source is that literal.
    """
    values = run.values
    removes_on_request: dict[int, bool] = {}  # by the id() of a key
    for merge in run.reductions:
        key, sites = merge.key.name, merge.sites
        if key not in merge.code.reads:
            continue
        if values.is_empty(merge.write.value):
            emptied = any(
                change.key == key and change.after == merge.write.value
                for change in merge.place.task.mutations
            )
            meant, wanted = emptied or (bool(sites) and all(site.literal for site in sites)), "clear"
        else:
            meant, wanted = _is_trimmed(values, merge), "trim"
        if not meant or not _nothing_removed(values, merge):
            continue
        if values.type_name(merge.write.value) == "NoneType":
            if id(merge.key) not in removes_on_request:
                removes_on_request[id(merge.key)] = _removes_on_request(run, merge)
            if removes_on_request[id(merge.key)]:
                continue  # such a reducer has its own words for removing, and None for leaving be
        reducer = merge.reducer
        fix = f'Return {{"{key}": Overwrite(…)}}, from langgraph.types, which bypasses the reducer.'
        if reducer == "add_messages":
            fix = "Return RemoveMessage(id=message.id) for each message that should go."
        yield Fault(
            merge.place,
            key,
            merge.at,
            f'{merge.place.task.node} tried to {wanted} "{key}", but {reducer} only adds, '
            "so nothing was removed.",
            fix,
            run.show_merge(merge),
        )


def _removes_on_request(run: Evidence, merge: Merge) -> bool:
    return any(other.key is merge.key and not _nothing_removed(run.values, other) for other in run.reductions)


def _parts(values: Values, value: ValueId) -> Counter[Hashable]:
    return Counter(values.pairs(value).items() if values.kind(value) == "dict" else values.items(value))


def _is_trimmed(values: Values, merge: Merge) -> bool:
    """Whether the write is made from the old value, and holds some of it but not all."""
    key, task = merge.key.name, merge.place.task
    sites = [site for site in merge.sites if key in site.uses]
    changed = [mutation for mutation in task.mutations if mutation.key == key]
    if not (sites or changed) or any(mutation.shared for mutation in changed):
        return False
    holds_old = any(site.holds_old for site in sites)
    if values.kind(merge.old) == "scalar":
        return holds_old and _is_shorter_text(values.scalar(merge.write.value), values.scalar(merge.old))
    if not _may_trim(values, merge, sites):
        return False
    old, written = _parts(values, merge.old), _parts(values, merge.write.value)
    kept = written & old  # in this order, it loops over the few
    return bool(kept) and kept != old and (kept == written or holds_old)


def _is_shorter_text(text: object, old: object) -> bool:
    return isinstance(old, str) and isinstance(text, str) and text != old and text in old


def _may_trim(values: Values, merge: Merge, sites: list[WriteSite]) -> bool:
    """Rule out the writes that share items with the old collection for another reason."""
    old, written = merge.old, merge.write.value
    if values.kind(written) != values.kind(old) or values.appended(old, written) is not None:
        return False
    offered = values.items(written)
    # A message has an id, so an old one in the write is no coincidence. Other items may be.
    if not offered or values.kind(offered[0]) != "message":
        if sites and all(site.listed for site in sites):
            return False
        return values.kind(old) != "dict" or not values.pairs(old).keys() <= values.pairs(written).keys()
    if merge.code.writes.keys() & {"id", "content"} and not any(site.holds_old for site in sites):
        return False  # edits, which found nothing to change
    # All new. That is the usual case, and worth settling before the history is read.
    return not (merge.reducer == "add_messages" and values.appended(old, merge.new) == offered)


def _nothing_removed(values: Values, merge: Merge) -> bool:
    if values.kind(merge.old) == "scalar":
        old, new = values.scalar(merge.old), values.scalar(merge.new)
        return merge.new == merge.old or (isinstance(old, str) and isinstance(new, str) and old in new)
    return _parts(values, merge.old) <= _parts(values, merge.new)
