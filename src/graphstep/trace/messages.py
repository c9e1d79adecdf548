"""Chat messages in any of their spellings: message objects, role dicts and (role, text) pairs."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from graphstep.trace.values import ValueId, Values

_ROLES = {
    "human": "human",
    "user": "human",
    "ai": "ai",
    "assistant": "ai",
    "AIMessageChunk": "ai",
    "system": "system",
    "developer": "system",
    "tool": "tool",
    "function": "tool",
    "remove": "remove",
}


@dataclass(frozen=True, slots=True)
class Message:
    role: str  # "human", "ai", "system", "tool", "remove", or a message object's own role
    content: ValueId | None
    id: str | None = None
    tool_calls: tuple[ValueId, ...] = ()
    tool_call_id: str | None = None


# A history is read at many steps, and is mostly the same messages each time.
_READ: WeakKeyDictionary[Values, dict[ValueId, Message]] = WeakKeyDictionary()


def as_message(values: Values, value: ValueId) -> Message | None:
    kind = values.kind(value)
    if kind == "tuple" and len(pair := values.items(value)) == 2:
        role = _ROLES.get(values.scalar(pair[0]))
        return Message(role, pair[1]) if role else None
    if kind not in ("message", "dict"):
        return None
    fields = values.fields(value)
    name = values.scalar(fields.get("role", fields.get("type")))
    if kind == "dict" and (name not in _ROLES or not fields.keys() & {"content", "tool_calls"}):
        return None
    return Message(
        _ROLES.get(name, str(name)),
        fields.get("content"),
        values.scalar(fields.get("id")),
        values.items(fields["tool_calls"]) if "tool_calls" in fields else (),
        values.scalar(fields.get("tool_call_id")),
    )


def as_messages(values: Values, value: ValueId) -> list[Message]:
    """The messages of a history or of an update to one. Empty unless every item is a message."""
    if single := as_message(values, value):
        return [single]
    messages, read = [], _READ.setdefault(values, {})
    for item in values.items(value) if values.kind(value) in ("list", "tuple") else ():
        message = read.get(item) or as_message(values, item)
        if message is None:
            return []
        read[item] = message
        messages.append(message)
    return messages
