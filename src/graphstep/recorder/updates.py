"""Take a node's return value apart: the keys it offers, and the routes it names."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from langgraph.types import Command, Send
from pydantic import BaseModel

from graphstep.recorder.blueprint import label_text
from graphstep.recorder.input_watch import fields_of
from graphstep.recorder.opaque import describe
from graphstep.recorder.shapes import shape_of
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.source.origins import ANY_KEY
from graphstep.trace.channels import OVERWRITE, TRIGGER
from graphstep.trace.run import Route
from graphstep.trace.topology import ROOT


def _commands(returned: Any) -> list[Command[Any]]:
    parts = returned if isinstance(returned, list | tuple) else [returned]
    return [part for part in parts if isinstance(part, Command)]


def updates_in(returned: Any) -> list[Any]:
    """The dicts and objects in a return value that are meant as updates to this graph."""
    if type(returned) is dict:
        return [returned]
    if not _commands(returned):
        return [] if returned is None or isinstance(returned, Send) else [returned]
    found = []
    for part in returned if isinstance(returned, list | tuple) else [returned]:
        if not isinstance(part, Command):
            found += updates_in(part)
        elif part.graph != Command.PARENT and part.update is not None:
            pairs = isinstance(part.update, list | tuple) and all(_is_pair(item) for item in part.update)
            found.append(dict(part.update) if pairs else part.update)
    return found


def _is_pair(item: Any) -> bool:
    return isinstance(item, tuple) and len(item) == 2 and isinstance(item[0], str)


def dropped_from(update: Any, accepted: set[str]) -> Iterator[tuple[str, Any]]:
    """What an update offers that no channel took. ROOT stands for an update that names no key."""
    if isinstance(update, dict):
        yield from ((label_text(key), value) for key, value in update.items() if key not in accepted)
        return
    fields = fields_of(update)
    kind = shape_of(type(update)).kind
    if accepted.isdisjoint(fields) and (
        kind != "object" or any(value is not None for value in fields.values())
    ):
        yield ROOT, update
    elif kind == "object":
        given = update.model_fields_set if isinstance(update, BaseModel) else fields
        yield from (
            (key, fields[key]) for key in given if key not in accepted and fields.get(key) is not None
        )


def defaulted_in(update: Any, given: Any, facts: Facts) -> set[str]:
    """The fields of a freshly built schema instance that its constructor was not given."""
    if update is given:
        return set()
    if isinstance(update, BaseModel):
        return type(update).model_fields.keys() - update.model_fields_set
    calls = facts.constructs.get(type(update).__name__)
    if not calls or not dataclasses.is_dataclass(update):
        return set()
    names = [field.name for field in dataclasses.fields(update)]
    omitted = {name for count, named in calls if ANY_KEY not in named for name in set(names[count:]) - named}
    # Several calls may differ in what they omit, so the value has to be the default as well.
    return {name for name in omitted if _holds_default(update, name, only_call=len(calls) == 1)}


def _holds_default(instance: Any, name: str, *, only_call: bool) -> bool:
    field, value = instance.__dataclass_fields__[name], getattr(instance, name, None)
    if field.default_factory is dataclasses.MISSING:
        return value is field.default
    return only_call or (type(value) in (list, dict, set) and not value)


def unwrap_overwrite(value: Any) -> tuple[bool, Any]:
    if type(value) is dict and len(value) == 1 and OVERWRITE in value:
        return True, value[OVERWRITE]
    # By name, because LangGraph 1.0.0 lacks the class.
    if type(value).__name__ == "Overwrite" and type(value).__module__ == "langgraph.types":
        return True, value.value
    return False, value


def jumps_in(returned: Any) -> tuple[Route, ...]:
    if isinstance(returned, Send):
        return routes_in(returned, None, None)
    return tuple(
        dataclasses.replace(route, to_parent=True) if command.graph == Command.PARENT else route
        for command in _commands(returned)
        for route in routes_in(command.goto, None, None)
    )


def routes_in(result: Any, path_map: Mapping[Any, str] | None, router: int | None) -> tuple[Route, ...]:
    if type(result) is str and not path_map:
        return (Route(result, result, router),)
    choices = result if isinstance(result, list | tuple) else [result]
    return tuple([_route(choice, path_map, router) for choice in choices])


def _route(choice: Any, path_map: Mapping[Any, str] | None, router: int | None) -> Route:
    if isinstance(choice, Send):
        return Route(label_text(choice.node), label_text(choice.node), router, send=True)
    if path_map:
        with suppress(KeyError, TypeError):
            return Route(label_text(choice), label_text(path_map[choice]), router)
    label = label_text(choice) if isinstance(choice, str | int | None) else describe(choice)
    return Route(label, None if path_map else label, router)


def routes_written(writes: Iterable[tuple[str, Any]]) -> tuple[Route, ...]:
    """Where stored writes lead. They do not tell an edge from a route."""
    routes = []
    for channel, value in writes:
        if isinstance(value, Send):
            routes.append(Route(value.node, value.node, send=True))
        elif channel.startswith(TRIGGER):
            routes.append(Route(channel.removeprefix(TRIGGER), channel.removeprefix(TRIGGER)))
    return tuple(routes)
