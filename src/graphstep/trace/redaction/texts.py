"""Visit every free text in a trace's dataclasses, whatever their fields."""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _text_fields(kind: type) -> list[str]:
    if not dataclasses.is_dataclass(kind):
        return []
    fixed = ("typing.Literal", "typing.Optional[typing.Literal", "tuple[int, ...]", "int | None")
    return [
        field.name
        for field in dataclasses.fields(kind)
        if field.type not in (int, float, bool) and not str(field.type).startswith(fixed)
    ]


def texts_in(part: object) -> set[str]:
    texts: set[str] = set()
    waiting: list[Any] = [part]
    for item in waiting:
        kind: type = type(item)
        if kind is str:
            texts.add(item)
        elif kind is tuple or kind is list:
            waiting += item
        elif kind is dict:
            waiting += (*item, *item.values())
        elif kind is not int:
            waiting += [child for name in _text_fields(kind) if (child := getattr(item, name))]
    return texts


def with_texts(part: T, change: Callable[[str], str]) -> T:
    """A copy with each text changed."""
    item: Any = part
    kind: type = type(item)
    if kind is str:
        item = change(item)
    elif kind is tuple or kind is list:
        item = kind([with_texts(child, change) for child in item])
    elif kind is dict:
        item = {with_texts(key, change): with_texts(child, change) for key, child in item.items()}
    elif names := _text_fields(kind):
        item = dataclasses.replace(item, **{name: with_texts(getattr(item, name), change) for name in names})
    return item  # type: ignore[no-any-return]
