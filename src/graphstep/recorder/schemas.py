"""What a graph's schemas say of each key, set against what LangGraph made of them."""

import dataclasses
import inspect
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any, NotRequired, Required, get_args, get_origin, get_type_hints

from langchain_core.messages import AnyMessage
from langgraph.channels import BaseChannel, LastValue
from pydantic import BaseModel
from pydantic_core import PydanticUndefined
from typing_extensions import ReadOnly, is_typeddict

from graphstep.recorder.opaque import describe
from graphstep.recorder.source.analysis import analyze, merges_messages, name_of
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.source.files import field_locations
from graphstep.recorder.type_check import TypeCheck
from graphstep.trace.topology import Key

NO_DEFAULT: Any = object()
_SAME_TYPE_REDUCERS = ("operator.add", "operator.or_", "operator.concat")
_ANY_MESSAGE = repr(AnyMessage)  # an alias, which would show as a union of twelve
_MODULE_PREFIX = re.compile(r"(?<![\w'\"])(?:[\w<>-]+\.)+(?=\w)")


@dataclasses.dataclass(slots=True)
class KeyPlan:
    """A key, and what recording it takes."""

    key: Key
    reducer_may_mutate: bool = False
    check_write: TypeCheck | None = None
    check_merged: TypeCheck | None = None  # for a reducer that may convert what it is given


def plan_keys(channels: Mapping[str, Any], schemas: list[Any], files: list[str]) -> dict[str, KeyPlan]:
    """`schemas` starts with the state's own, whose word counts first."""
    plans = {name: _plan_channel(name, channel) for name, channel in channels.items()}
    declared: set[str] = set()
    for schema in schemas:
        hints = _hints_of(schema)
        places = field_locations(schema, files) if hints else {}
        for name in hints.keys() & plans.keys():
            plan, channel = plans[name], channels[name]
            if plan.key.channel == "value" and not plan.key.ignored_reducer:
                plan.key.ignored_reducer = next(_reducers_in(hints[name]), None)
            if name not in declared:
                declared.add(name)
                plan.key.at = places.get(name)
                _declare(plan, channel, schema, hints[name])
    return plans


def _hints_of(schema: Any) -> dict[str, Any]:
    with suppress(Exception):  # a root type such as list, or a name that cannot be resolved
        return get_type_hints(schema, include_extras=True)
    return {}


def _reducer_of(channel: Any) -> Any:
    return getattr(channel, "operator", None) or getattr(channel, "reducer", None)


def _plan_channel(name: str, channel: Any) -> KeyPlan:
    if not isinstance(channel, BaseChannel):
        return KeyPlan(Key(name, channel="managed"))
    if reducer := _reducer_of(channel):
        facts: Facts = analyze(reducer, "reducer")
        return KeyPlan(Key(name, channel="reducer", reducer=facts.code), facts.may_mutate)
    return KeyPlan(Key(name, channel="value" if type(channel) is LastValue else type(channel).__name__))


def _declare(plan: KeyPlan, channel: Any, schema: Any, hint: Any) -> None:
    key = plan.key
    while get_origin(hint) in (Annotated, Required, NotRequired, ReadOnly):
        hint = get_args(hint)[0]
    key.declared = _type_text(hint)
    if key.channel == "value" and isinstance(hint, type):
        named = ((name, next(_reducers_in(inner), None)) for name, inner in _hints_of(hint).items())
        key.nested_reducers = {name: reducer for name, reducer in named if reducer}
    check = TypeCheck.of(hint, schema, key.name)
    if key.channel == "value" or (key.reducer and key.reducer.name in _SAME_TYPE_REDUCERS):
        plan.check_write = check
    elif key.reducer and not merges_messages(_reducer_of(channel)):
        plan.check_merged = check

    # A reducer's channel starts from its type's empty value, which then stands in the default's place.
    starts_filled = key.reducer is not None and channel.is_available()
    if starts_filled or is_typeddict(schema):
        default = default_of(schema, key.name)
        if default is not NO_DEFAULT and not (starts_filled and _is_blank(default)):
            key.ignored_default = describe(default)


def _type_text(hint: Any) -> str:
    """An annotation much as the user wrote it."""
    if isinstance(hint, type):
        return hint.__name__
    return _MODULE_PREFIX.sub("", repr(hint).replace(_ANY_MESSAGE, "AnyMessage"))


def _is_blank(default: object) -> bool:
    return default is None or (
        isinstance(default, str | int | float | list | tuple | dict | set) and not default
    )


def default_of(schema: Any, name: str) -> Any:
    """A field's default. A factory is called only when its source shows that calling it does nothing."""
    default, factory = inspect.getattr_static(schema, name, NO_DEFAULT), None
    if is_typeddict(schema):
        default = vars(schema).get(name, NO_DEFAULT)
    elif issubclass(schema, BaseModel):
        default = schema.model_fields.get(name, NO_DEFAULT)
    elif dataclasses.is_dataclass(schema):
        default = schema.__dataclass_fields__.get(name, NO_DEFAULT)
    if hasattr(default, "default_factory"):
        default, factory = default.default, default.default_factory
    if factory in (list, dict, set) or (callable(factory) and _is_harmless(factory)):
        with suppress(Exception):
            return factory()
    return NO_DEFAULT if default is PydanticUndefined or default is dataclasses.MISSING else default


def _is_harmless(factory: Any) -> bool:
    facts = analyze(factory, "tool")
    return facts.sealed and not facts.may_mutate


def _reducers_in(hint: Any, depth: int = 0) -> Iterator[str]:
    """The reducers that an annotation names, at any depth."""
    arguments = get_args(hint)
    if get_origin(hint) is Annotated:
        arguments = arguments[:1]
        yield from (name_of(extra) for extra in hint.__metadata__ if _takes_two(extra))
    for argument in arguments if depth < 5 else ():
        yield from _reducers_in(argument, depth + 1)


def _takes_two(extra: Any) -> bool:
    if isinstance(extra, type) or not callable(extra):
        return False
    with suppress(TypeError, ValueError):
        inspect.signature(extra).bind(None, None)
        return True
    return False
