"""Phrases that the rules share."""

from collections import Counter
from collections.abc import Iterable

from graphstep.trace.topology import START, Key, display_name
from graphstep.trace.values import ValueId, Values
from graphstep.trace.walk import TaskPlace


def who(place: TaskPlace) -> str:
    return "The input" if place.task.node == START else place.task.node


def the_router(place: TaskPlace, index: int) -> str:
    code = place.node.routers[index].code
    return (
        "The router"
        + ("" if code.name == "lambda" else f" {code.name}")
        + f" after {display_name(place.task.node)}"
    )


def listing(words: Iterable[str], most: int = 5) -> str:
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, and how often if more than that."""
    return [name if count == 1 else f"{name} ×{count:,}" for name, count in Counter(names).items()]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def fitting_reducer(values: Values, value: ValueId) -> str:
    kind = values.kind(value)
    if kind in ("dict", "set"):
        return "operator.or_"
    if any(values.kind(item) == "message" for item in values.items(value)[:1]):
        return "add_messages"
    return "operator.add"


def annotation(key: Key, reducer: str) -> str:
    return f"{key.name}: Annotated[{key.declared or 'list'}, {reducer}]"
