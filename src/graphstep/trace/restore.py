"""Turn table entries back into Python objects or JSON data. Nothing here imports what a trace names."""

import datetime
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from uuid import UUID

from graphstep.trace.preview import preview
from graphstep.trace.values import MAPPINGS, SEQUENCES, ValueId, Values

_FROM_TEXT: dict[str, Callable[[str], Any]] = {
    "datetime.datetime": datetime.datetime.fromisoformat,
    "datetime.date": datetime.date.fromisoformat,
    "datetime.time": datetime.time.fromisoformat,
    "decimal.Decimal": Decimal,
    "uuid.UUID": UUID,
    "complex": complex,
}
_WIDEST_JSON_INT = 14_000  # bits; Python refuses to write a longer integer in decimal


@dataclass(frozen=True)
class Described:
    """Stands in for a value that the trace only describes."""

    type: str
    text: str

    def __repr__(self) -> str:
        return self.text


class Fields(dict[str, Any]):
    """Stands in for an object whose class is not at hand. Its fields are both items and attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __hash__(self) -> int:  # type: ignore[override]  # the original may have been a key or set member
        return hash(tuple(self))


def to_python(values: Values, value: ValueId) -> Any:
    kind, type_name, head, _ = values.entries[value]
    if kind == "scalar":
        return values.scalar(value)
    if value in values.originals and value not in values.outdated:
        return values.originals[value]
    plain: Any
    if kind in SEQUENCES:
        plain = [to_python(values, item) for item in values.items(value)]
    elif kind in MAPPINGS:
        plain = {to_python(values, key): to_python(values, item) for key, item in values.pairs(value).items()}
    else:
        with suppress(KeyError, ValueError, ArithmeticError):
            return _FROM_TEXT[type_name](head)
        return Described(type_name, head)
    if type_name in values.builders:
        with suppress(Exception):  # the user's class may refuse; the plain form still shows the data
            return values.builders[type_name](plain)
    if kind == "tuple":
        return tuple(plain)
    if kind == "set":
        return frozenset(plain) if type_name == "frozenset" else set(plain)
    return plain if kind in ("list", "dict") else Fields(plain)


def to_json(values: Values, value: ValueId) -> Any:
    """Data that strict JSON can hold. Anything else becomes its text."""
    kind, head = values.kind(value), values.scalar(value)
    if kind in SEQUENCES:
        return [to_json(values, item) for item in values.items(value)]
    if kind in MAPPINGS:
        return {key_text(values, key): to_json(values, item) for key, item in values.pairs(value).items()}
    if isinstance(head, bytes) or (isinstance(head, float) and not math.isfinite(head)):
        return repr(head)
    if isinstance(head, int) and head.bit_length() > _WIDEST_JSON_INT:
        return hex(head)
    return head


def key_text(values: Values, key: ValueId) -> str:
    text = values.scalar(key)
    return text if isinstance(text, str) else preview(values, key, 200)
