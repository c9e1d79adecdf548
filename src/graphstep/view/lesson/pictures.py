"""The merge as a picture: which items go into a key's merge, which come out, and who wrote each."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from graphstep.trace.messages import as_message
from graphstep.trace.preview import preview
from graphstep.trace.run import Step
from graphstep.trace.topology import display_name
from graphstep.trace.trace import Trace
from graphstep.trace.values import SEQUENCES, ValueId, Values
from graphstep.view.merge import Offer, Row, merge_name, merge_rows
from graphstep.view.names import NEUTRAL, label, node_colours

MOST_STEPS = 300
_MOST_FOLLOWED = 100  # a longer collection is one item
_MOST_SHOWN = 8  # items of a value, and updates of a step
_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}
_LOSSES = {"dropped": "dropped", "unmerged": "not merged", "mutated": "lost", "reduced": "left out"}


@dataclass(eq=False, slots=True)
class Item:
    identity: Hashable
    value: ValueId
    key: ValueId | None = None  # in a dict
    writer: str | None = None  # None for what the reducer computed
    source: "Item | None" = None  # the old or written item that this one is
    fate: str | None = None  # why it did not reach the new value; "used" when it went into a computed one


@dataclass(slots=True)
class Shape:
    """A value, taken apart."""

    items: list[Item]
    brackets: str = ""


@dataclass(slots=True)
class Merge:
    key: str
    how: str  # the reducer's name, or what happened in its place
    old: Shape | None
    updates: list[tuple[str, Offer, Shape]]  # with the writer's name
    new: Shape | None


def key_history(trace: Trace, key: str, states: list[ValueId | None]) -> dict[int, Merge]:
    """A key's merges by step, had its value after each step been as given."""
    after = [{} if value is None else {key: value} for value in states]
    steps = [
        replace(step, before=before, state=state)
        for step, before, state in zip(trace.steps, [trace.steps[0].before, *after], after, strict=False)
    ]
    return {index: found[0] for index, found in enumerate(merges(trace, steps, key)) if found}


def merges(trace: Trace, steps: list[Step], only: str | None = None) -> Iterator[list[Merge]]:
    """For each step, the merge of each key that it touched. An item keeps its writer from step to step."""
    held: dict[str, Shape | None] = {}
    for step in steps:
        found = []
        for row in merge_rows(trace.graph, step, step.tasks):
            if only not in (None, row.key):
                continue
            old = held[row.key] if row.key in held else _shape(trace.values, row.before, None)
            found.append(merge := _merge(trace, step, row, old))
            items = [replace(item, source=None) for item in merge.new.items] if merge.new else []
            held[row.key] = merge.new and Shape(items, merge.new.brackets)
        yield found


def _merge(trace: Trace, step: Step, row: Row, old: Shape | None) -> Merge:
    values, key = trace.values, trace.graph.keys.get(row.key)
    new = _shape(values, row.after, None)
    updates = [
        (writer := step.tasks[offer.task].node, offer, _update(values, offer, writer, new))
        for offer in row.offers
    ]
    hows = [offer.how for offer in row.offers if offer.lands] or [offer.how for offer in row.offers]
    how = "overwritten" if "overwritten" in hows else next(reversed(hows), "changed")
    replacing = how in ("set", "replaced", "overwritten")
    olds = old.items if old else []
    # A replacing write brings along whatever was changed in place.
    updates = [update for update in updates if not (replacing and update[1].how == "mutated")]
    landed = [item for _, offer, shape in updates if offer.lands for item in shape.items]

    waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
    for item in ([] if replacing else olds) + landed:
        waiting[item.identity].append(item)
    for item in new.items if new else ():
        if waiting[item.identity]:
            item.source = waiting[item.identity].popleft()
            item.writer = item.source.writer
    arrived = {item.source for item in new.items} if new else set()

    def settle(items: list[Item], why: str) -> None:
        for item in items:
            # Adding zero gives back the other number, and nothing was left out.
            is_used = why == "reduced" and (None in arrived or values.is_empty(item.value))
            item.fate = None if item in arrived else "used" if is_used else _LOSSES.get(why, "overwritten")

    settle(olds, how)
    for _, offer, shape in updates:
        settle(shape.items, how if offer.lands else offer.how)
    names = {"overwritten": "Overwrite", "unmerged": "not merged", "mutated": "in place"}
    names |= {"set": "replace", "replaced": "replace", "dropped": "no such key"}
    name = merge_name(key) if key and how == "reduced" else names.get(how)
    return Merge(row.key, name or how, old, updates, new)


def _update(values: Values, offer: Offer, writer: str, new: Shape | None) -> Shape:
    shape = _shape(values, offer.value, writer) or Shape([])
    if offer.how == "mutated" and (was := _shape(values, offer.was, None)):
        known = {item.identity for item in was.items}
        return Shape([item for item in shape.items if item.identity not in known])
    if offer.value is not None and offer.how == "reduced" and new and new.brackets:
        whole = _item(values, offer.value, writer)
        if any(item.identity == whole.identity for item in new.items):  # the reducer appended it as it is
            return Shape([whole])
    return shape


def _shape(values: Values, value: ValueId | None, writer: str | None) -> Shape | None:
    if value is None:
        return None
    kind = values.kind(value)
    if kind not in _BRACKETS or as_message(values, value) or len(values.items(value)) > _MOST_FOLLOWED:
        return Shape([_item(values, value, writer)])
    if kind in SEQUENCES:
        return Shape([_item(values, item, writer) for item in values.items(value)], _BRACKETS[kind])
    return Shape([Item(pair, pair[1], pair[0], writer) for pair in values.pairs(value).items()], "{}")


def _item(values: Values, value: ValueId, writer: str | None) -> Item:
    # add_messages gives a message an id and may change its class, so it is known by what it says.
    message = as_message(values, value)
    return Item((message.role, message.content) if message else value, value, writer=writer)


def item_text(values: Values, item: Item) -> str:
    if item.key is not None:
        return f"{preview(values, item.key, 20)}: {preview(values, item.value, 28)}"
    if message := as_message(values, item.value):
        said = "" if message.role == "remove" else f" {preview(values, message.content, 30)}"
        return message.role + (f" #{message.id}" if message.id and len(message.id) < 9 else "") + said
    kind = values.kind(item.value)
    if kind in _BRACKETS and (count := len(values.items(item.value))) > _MOST_FOLLOWED:
        return f"{count // (2 if kind == 'dict' else 1):,} items: {preview(values, item.value, 28)}"
    return preview(values, item.value, 40)


def shape_data(values: Values, shape: Shape | None, colours: dict[str, str]) -> dict[str, Any] | None:
    """A value's last items, as the `Shape` of picture.js."""
    if shape is None:
        return None
    items = [
        {
            "id": id(item),
            "text": item_text(values, item),
            "writer": item.writer and display_name(item.writer),
            "colour": colours.get(item.writer or "", NEUTRAL),
            "source": item.source and id(item.source),
            "fate": item.fate,
        }
        for item in shape.items[-_MOST_SHOWN:]
    ]
    return {"brackets": shape.brackets, "items": items, "more": len(shape.items) - len(items)}


def pictures(trace: Trace) -> list[list[dict[str, Any]]]:
    """For each of the first top-level steps, the `Picture`s of picture.js."""
    values, colours = trace.values, node_colours(trace)
    return [
        [
            {
                "key": label(merge.key),
                "how": merge.how,
                "old": shape_data(values, merge.old, colours),
                "new": shape_data(values, merge.new, colours),
                "updates": [
                    {
                        "writer": label(writer),
                        "colour": colours.get(writer, NEUTRAL),
                        "note": offer.note if offer.how == "mutated" else None,
                        "shape": shape_data(values, shape, colours),
                    }
                    for writer, offer, shape in merge.updates[:_MOST_SHOWN]
                ],
                "moreUpdates": max(0, len(merge.updates) - _MOST_SHOWN),
            }
            for merge in step
        ]
        for step in merges(trace, trace.steps[:MOST_STEPS])
    ]
