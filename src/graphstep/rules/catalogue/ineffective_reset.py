from collections import Counter
from collections.abc import Hashable, Iterator

from graphstep.rules.evidence import Evidence, Merge
from graphstep.rules.rule import Fault, rule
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


def _parts(values: Values, value: ValueId) -> Counter[Hashable]:
    return Counter(values.pairs(value).items() if values.kind(value) == "dict" else values.items(value))


def _is_trimmed(values: Values, merge: Merge) -> bool:
    """Whether the write is made from the old value, and holds some of it but not all."""
    key, task = merge.key.name, merge.place.task
    sites = [site for site in merge.sites if key in site.uses]
    changed = [mutation for mutation in task.mutations if mutation.key == key]
    if not (sites or changed) or any(mutation.shared for mutation in changed):
        return False
    if values.kind(merge.old) == "scalar":
        old_text, text = values.scalar(merge.old), values.scalar(merge.write.value)
        is_part = (
            isinstance(old_text, str) and isinstance(text, str) and text != old_text and text in old_text
        )
        return is_part and any(site.holds_old for site in sites)
    if values.appended(merge.old, merge.write.value) is not None:
        return False
    offered = values.items(merge.write.value)
    # A message has an id, so an old one in the write is no coincidence. Other items may be.
    is_message = bool(offered) and values.kind(offered[0]) == "message"
    if (
        is_message
        and not merge.code.writes.keys().isdisjoint(("id", "content"))
        and not any(s.holds_old for s in sites)
    ):
        return False  # edits, which found nothing to change
    if values.kind(merge.write.value) != values.kind(merge.old) or (
        sites and all(site.listed for site in sites) and not is_message
    ):
        return False
    if values.appended(merge.old, merge.new) == offered and is_message and merge.reducer == "add_messages":
        return False  # all new; and the usual case, so worth settling early
    old, written = _parts(values, merge.old), _parts(values, merge.write.value)
    kept = old & written
    if (
        values.kind(merge.old) == "dict"
        and values.pairs(merge.old).keys() <= values.pairs(merge.write.value).keys()
    ):
        return False
    return bool(kept) and kept != old and (kept == written or any(site.holds_old for site in sites))


def _nothing_removed(values: Values, merge: Merge) -> bool:
    if values.kind(merge.old) == "scalar":
        old, new = values.scalar(merge.old), values.scalar(merge.new)
        return merge.new == merge.old or (isinstance(old, str) and isinstance(new, str) and old in new)
    return _parts(values, merge.old) <= _parts(values, merge.new)
