"""A value as one short line of Python, at a cost that does not depend on its size."""

import json
from collections.abc import Iterable, Iterator

from graphstep.trace.values import CONTAINERS, SEQUENCES, ValueId, Values

_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}
_WIDEST_DECIMAL = 2_000  # bits
_LEAST_SHARE = 30  # characters


def preview(values: Values, value: ValueId | None, limit: int = 80) -> str:
    return "(absent)" if value is None else _cut(_pieces(values, value, limit), limit)


def preview_items(values: Values, items: Iterable[ValueId], limit: int = 80) -> str:
    return _cut(_joined((_pieces(values, item, limit) for item in items), "", ""), limit)


def preview_scalar(value: object, limit: int) -> str:
    return _cut([_scalar_text(value, limit)], limit)


def preview_state(values: Values, value: ValueId, limit: int) -> str:
    """The keys share the line, so that one long value does not push the others off it."""
    whole = preview(values, value, limit)
    if len(whole) < limit or values.kind(value) != "dict":
        return whole
    pairs = [(f"{preview(values, key)}: ", item) for key, item in values.pairs(value).items()]
    share = max((limit - sum(len(f"{label}, ") for label, _ in pairs)) // len(pairs), _LEAST_SHARE)
    return _cut(_joined(((label, preview(values, item, share)) for label, item in pairs), "{", "}"), limit)


def _cut(pieces: Iterable[str], limit: int) -> str:
    text = ""
    for piece in pieces:
        text += piece
        if len(text) > limit:
            return text[: limit - 1] + "…"
    return text


def _joined(parts: Iterable[Iterable[str]], opening: str, closing: str) -> Iterator[str]:
    yield opening
    for index, part in enumerate(parts):
        if index:
            yield ", "
        yield from part
    yield closing


def _pieces(values: Values, value: ValueId, limit: int) -> Iterator[str]:
    kind, _, head, _ = values.entries[value]
    name = values.type_name(value)
    if kind not in CONTAINERS:
        yield (
            _scalar_text(values.scalar(value), limit)
            if kind == "scalar"
            else " ".join(head[: limit * 2].split())
        )
    elif kind == "set" and values.is_empty(value):
        yield "set()"
    elif kind in SEQUENCES:
        items = values.items(value)
        opening, closing = _BRACKETS[kind][0], _BRACKETS[kind][1]
        closing = ",)" if kind == "tuple" and len(items) == 1 else closing
        yield from _joined((_pieces(values, item, limit) for item in items), opening, closing)
    elif kind == "dict":
        pairs = (
            _joined([_pieces(values, item, limit)], f"{preview(values, key, limit)}: ", "")
            for key, item in values.pairs(value).items()
        )
        yield from _joined(pairs, "{", "}")
    else:
        fields = values.fields(value)
        if kind == "message":
            shown = ("content", "tool_calls") if name != "RemoveMessage" else ("id",)
            fields = {key: fields[key] for key in shown if key in fields and not values.is_empty(fields[key])}
        arguments = (
            _joined([_pieces(values, item, limit)], "" if key == "content" else f"{key}=", "")
            for key, item in fields.items()
        )
        yield from _joined(arguments, f"{name}(", ")")


def _scalar_text(value: object, limit: int) -> str:
    if isinstance(value, str):
        return json.dumps(value[:limit], ensure_ascii=False).encode(errors="backslashreplace").decode()
    if isinstance(value, int) and value.bit_length() > _WIDEST_DECIMAL:
        return f"<an integer of {value.bit_length():,} bits>"
    return repr(value[:limit] if isinstance(value, bytes) else value)
