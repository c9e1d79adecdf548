from collections import Counter
from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, Merge
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import who
from graphstep.trace.topology import START
from graphstep.trace.values import Values


@rule("duplicated-items", "error", yields_to=("ineffective-reset",))
def duplicated_items(run: Evidence) -> Iterator[Fault]:
    """An accumulating reducer is handed what the state already holds, so it counts twice.

    A reducer such as `operator.add` adds the update to the old value, so the update must hold only what
    is new. Returning `old + new` or the whole state repeats the old part. So does a subgraph that shares
    the key, because it returns its whole final value to its parent.

    A new item that happens to equal an old one is fine. So is `add_messages`, which merges by id.
    """
    for merge in run.reductions:
        how = _how_old_came_back(merge)
        if how is None or not _counted_twice(run.values, merge):
            continue
        key, reducer = merge.key.name, merge.reducer
        yield Fault(
            merge.place,
            key,
            merge.at,
            f'{who(merge.place)} {how[0]}, so {reducer} added what "{key}" already held a second time.',
            how[1],
            run.show_merge(merge),
        )


def _how_old_came_back(merge: Merge) -> tuple[str, str] | None:
    """The way by which the old value can be in the write, and the fix. Equal values alone prove nothing."""
    task, code, key, sites = merge.place.task, merge.code, merge.key.name, merge.sites
    if task.node == START:
        return (
            "repeats the thread's history",
            f'Send only the new items of "{key}": the checkpointer has the rest.',
        )
    if not sites and any(inner.steps and key in inner.steps[0].state for inner in task.runs):
        return (
            "ran a subgraph that was given the key and returned all of it",
            f'Leave "{key}" out of the subgraph\'s input schema, '
            "or call the subgraph from a node that returns only the new items.",
        )
    only_new = f'Return only what is new in "{key}", or wrap the whole value in Overwrite(…) to replace it.'
    if code.passes_state and not any(site.listed for site in sites):
        return (
            "returned the whole state",
            "Return only the keys that the node changes, and only their new items.",
        )
    built_from_it = any(key in site.uses and not site.listed for site in sites)
    out_of_sight = not code.reads_complete and not any(site.listed or site.literal for site in sites)
    if built_from_it or out_of_sight:
        return "returned the old value along with the new", only_new
    return None


def _counted_twice(values: Values, merge: Merge) -> bool:
    old, written, new, kind = merge.old, merge.write.value, merge.new, values.kind(merge.old)
    if kind in ("list", "tuple"):
        if not values.items(written) or values.appended(old, new) == ():
            return False
        held, offered = values.items(old), values.items(written)
        if len(values.items(new)) < 2 * len(held):
            return False
        no_coincidence = len(set(held)) > 1 or (bool(values.items(held[0])) and len(offered) > len(held))
        if len(offered) < len(held) or not (no_coincidence or _is_certain(merge)):
            return False
        twice = Counter(held * 2)
        return Counter(held) <= Counter(offered) and twice <= Counter(values.items(new))
    if kind == "dict":  # a reducer that accumulates inside each entry
        before, offered_pairs, after = values.pairs(old), values.pairs(written), values.pairs(new)
        alone = len(merge.place.step.tasks) == 1
        repeated = (key for key, item in before.items() if offered_pairs.get(key) == item)
        return (
            alone
            and _is_certain(merge)
            and any(after.get(key, before[key]) != before[key] for key in repeated)
        )
    if kind != "scalar" or not _is_certain(merge):
        return False
    was, added, became = values.scalar(old), values.scalar(written), values.scalar(new)
    if isinstance(was, str):
        return isinstance(added, str) and isinstance(became, str) and was in added and became.count(was) > 1
    numbers = all(type(number) in (int, float) for number in (was, added, became))
    return numbers and (
        became == was + added or (len(merge.place.step.tasks) > 1 and abs(became) > abs(was + added))
    )


def _is_certain(merge: Merge) -> bool:
    """Whether the source, not just the values, shows that the old value is in the write."""
    task, sites = merge.place.task, merge.sites
    if sites:
        return all(site.holds_old or site.literal for site in sites) and any(site.holds_old for site in sites)
    shared = any(inner.steps and inner.steps[0].state.get(merge.key.name) == merge.old for inner in task.runs)
    return task.node != START and (shared or merge.code.passes_state)
