"""The trace's values and their differences, as the player looks them up."""

from bisect import bisect_left
from typing import Any

from graphstep.trace.diff import Change, child_changes, comparable
from graphstep.trace.growth import Growth
from graphstep.trace.messages import as_message
from graphstep.trace.preview import preview_scalar
from graphstep.trace.splice import Splice, base_of
from graphstep.trace.values import CONTAINERS, MAPPINGS, ValueId, Values

_LONGEST_LITERAL = 10_000  # of bytes and numbers
_WORTH_SHARING = 200  # characters that a text has in common with the one that it extends
_MAY_BE_MESSAGES = frozenset({"message", "dict", "tuple"})


class ValueTable:
    def __init__(self, values: Values) -> None:
        self._values = values
        # By "old>new": how many children were appended, or else each change.
        self.diffs: dict[str, int | list[list[int | None]]] = {}
        self._growths: dict[ValueId, Growth] = {}  # from a text's value in the step before

    def compare(self, before: ValueId | None, after: ValueId | None) -> None:
        """Add the difference between two values to `diffs`, and those between their changed children."""
        values, pairs = self._values, [(before, after)]
        while pairs:
            old, new = pairs.pop()
            if old is None or new is None or old == new:
                continue
            if not comparable(values, old, new):
                self._share_text(old, new)
            elif (name := f"{old}>{new}") not in self.diffs:
                if added := values.appended(old, new):
                    self.diffs[name] = len(added) // (2 if values.kind(new) in MAPPINGS else 1)
                else:
                    changes = child_changes(values, old, new)
                    self.diffs[name] = _in_reading_order(changes)
                    pairs += [(each.old, each.new) for each in changes]

    def _share_text(self, old: ValueId, new: ValueId) -> None:
        values = self._values
        (_, old_type, _, _), (_, new_type, head, _) = values.entries[old], values.entries[new]
        if old_type == new_type == "str" and old < new and not (type(head) is Growth and head.base == old):
            start, text = values.scalar(old), values.scalar(new)
            if len(start) > _WORTH_SHARING and text.startswith(start):
                self._growths[new] = Growth(old, text[len(start) :])

    def entries(self) -> list[Any]:
        """A string as itself, and anything else as a list that starts with its kind.

        Numbers travel as text, because JSON has neither NaN nor integers past 2**53.
        """
        values = self._values
        table: list[Any] = []
        for value, (kind, type_name, head, _) in enumerate(values.entries):
            if kind in CONTAINERS:
                table.append(self._container(value, table))
            elif kind != "scalar":
                table.append([kind, values.type_name(value), head])
            elif type_name != "str":
                table.append(["literal", type_name, preview_scalar(head, _LONGEST_LITERAL)])
            elif type(growth := self._growths.get(value, head)) is Growth:
                table.append(["text", "str", growth.added, growth.base])
            else:
                table.append(head)
        return table

    def _container(self, value: ValueId, table: list[Any]) -> list[Any]:
        values = self._values
        kind, _, head, own = values.entries[value]
        base, width = base_of(head), 2 if kind in MAPPINGS else 1
        size = len(own) // width + (0 if base is None else table[base][4])
        if type(head) is not Splice:
            return [kind, values.type_name(value), base, own, size]
        removed = head.removed_from(values.items(head.base))
        return [kind, values.type_name(value), base, own, size - len(removed) // width, head.edits, removed]

    def messages(self) -> dict[ValueId, dict[str, Any]]:
        values, found = self._values, {}
        for value, (kind, _, base, _) in enumerate(values.entries):
            if kind in _MAY_BE_MESSAGES and base is None and (message := as_message(values, value)):
                found[value] = {
                    "role": message.role,
                    "content": message.content,
                    "name": _text(values, values.fields(value).get("name")),
                    "removes": str(message.id) if message.role == "remove" else None,
                    "calls": [self._tool_call(call) for call in message.tool_calls],
                }
        return found

    def _tool_call(self, call: ValueId) -> tuple[str, ValueId]:
        fields = self._values.fields(call)
        if "function" in fields:  # OpenAI's spelling
            fields = self._values.fields(fields["function"])
        return _text(self._values, fields.get("name")) or "tool", fields.get(
            "args", fields.get("arguments", call)
        )


def _in_reading_order(changes: list[Change]) -> list[list[int | None]]:
    """Each change as [old, new, old index, new index, place]. A removal's place is the gap that it left."""
    added = sorted(each.new_index or 0 for each in changes if each.old is None)
    survivors_before = [index - rank for rank, index in enumerate(added)]
    removed = sorted((each for each in changes if each.new is None), key=lambda each: each.old_index or 0)
    placed = []
    for rank, each in enumerate(removed):
        survivors = (each.old_index or 0) - rank
        placed.append((survivors + bisect_left(survivors_before, survivors), each))
    placed += [(each.new_index, each) for each in changes if each.new_index is not None]
    placed.sort(key=lambda pair: pair[0])
    return [[each.old, each.new, each.old_index, each.new_index, place] for place, each in placed]


def _text(values: Values, value: ValueId | None) -> str | None:
    text = values.scalar(value)
    return text if isinstance(text, str) else None
