"""What a graph's input and context look like, for a form."""

import dataclasses
import warnings
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, NotRequired, Required, Union, get_args, get_origin, get_type_hints

from langchain_core.messages import BaseMessage, convert_to_messages
from pydantic import BaseModel, Field, TypeAdapter, create_model
from typing_extensions import ReadOnly, is_typeddict

from graphstep.recorder.blueprint import AnyGraph
from graphstep.recorder.schemas import NO_DEFAULT, default_of
from graphstep.recorder.source.analysis import merges_messages

JsonSchema = dict[str, Any]


def input_schema_of(graph: AnyGraph) -> JsonSchema | None:
    if builder := getattr(graph, "builder", None):
        return _schema_of(builder.input_schema, message_keys(graph))
    with suppress(Exception):
        return graph.get_input_jsonschema()
    return None


def context_schema_of(graph: AnyGraph) -> JsonSchema | None:
    return _schema_of(graph.context_schema, []) if graph.context_schema else None


def message_keys(graph: AnyGraph) -> list[str]:
    """The input keys that hold a chat history."""
    builder = getattr(graph, "builder", None)
    hints = _hints(builder.input_schema) if builder else {}
    return [key for key, hint in hints.items() if takes_messages(graph.channels.get(key), hint)]


def takes_messages(channel: Any, hint: Any) -> bool:
    listed = get_origin(hint) is not None and _names_messages(hint) and not _is_single(hint)
    return listed or _merges_messages(channel)


def with_messages(graph: AnyGraph, input: Any) -> Any:
    """JSON cannot spell a message object, and only `add_messages` makes one from a dict."""
    if not isinstance(input, dict):
        return input
    made = dict(input)
    for key in message_keys(graph):
        if isinstance(input.get(key), list) and not _merges_messages(graph.channels[key]):
            with suppress(ValueError, NotImplementedError):
                made[key] = convert_to_messages(input[key])
    return made


def _merges_messages(channel: Any) -> bool:
    reducer = getattr(channel, "operator", None) or getattr(channel, "reducer", None)
    return merges_messages(reducer) or type(channel).__name__ == "TranscriptChannel"


def _names_messages(hint: Any) -> bool:
    return _is_message_class(hint) or any(map(_names_messages, get_args(hint)))


def _is_message_class(hint: Any) -> bool:
    return get_origin(hint) is None and isinstance(hint, type) and issubclass(hint, BaseMessage)


def _is_single(hint: Any) -> bool:
    """One message, or a mapping of them, and so no history."""
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return not any(
        getattr(get_origin(each), "__name__", "").endswith(("list", "Sequence")) for each in options
    )


def _hints(schema: Any) -> dict[str, Any]:
    hints: dict[str, Any] = {}
    with suppress(Exception):  # a root type such as list, or a name that cannot be resolved
        hints = get_type_hints(schema, include_extras=True)
    if isinstance(schema, type) and issubclass(schema, BaseModel):
        hints = {name: field.annotation for name, field in schema.model_fields.items()}
    for name, hint in hints.items():
        while get_origin(hint) in (Annotated, Required, NotRequired, ReadOnly):
            hints[name] = hint = get_args(hint)[0]
    return hints


def _schema_of(schema: Any, histories: list[str]) -> JsonSchema | None:
    """Key by key, because one type that Pydantic cannot describe must not cost the whole form."""
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        hints = _hints(schema)
        if not hints:
            return TypeAdapter(schema).json_schema()
        fields: dict[str, Any] = {
            key: (list[dict[str, Any]] if key in histories else _describable(hint), _field(schema, key))
            for key, hint in hints.items()
            if not key.startswith("_")  # which Pydantic refuses
        }
        model: type[BaseModel] = create_model(schema.__name__, **fields)
        return model.model_json_schema(by_alias=False)
    return None


def _describable(hint: Any) -> Any:
    if hint in (str, int, float, bool):
        return hint
    with suppress(Exception):
        TypeAdapter(hint).json_schema()
        return hint
    return list[Any] if get_origin(hint) is list else dict[str, Any] if is_typeddict(hint) else Any


def _field(schema: Any, key: str) -> Any:
    if issubclass(schema, BaseModel):
        return schema.model_fields[key]
    if dataclasses.is_dataclass(schema) and (default := default_of(schema, key)) is not NO_DEFAULT:
        return default
    return Field(default_factory=lambda: None) if key in getattr(schema, "__optional_keys__", ()) else ...
