"""Say what a loaded graph is, and what its file runs it with."""

import sys
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage

from graphstep.loader.opening import LoadedGraph
from graphstep.recorder.encoder import Encoder
from graphstep.trace.restore import to_json
from graphstep.trace.values import Values
from graphstep.worker.messages import Call, Description

_ROLES: dict[type, str] = {HumanMessage: "user", AIMessage: "assistant", SystemMessage: "system"}


def as_json(value: Any) -> Any:
    values = Values()
    return to_json(values, Encoder(values, []).encode(value))


def as_typed(value: Any) -> Any:
    """As JSON, with each plain message spelled as a person would type it."""
    if type(value) is dict:
        value = {
            key: list(map(_typed_message, item)) if type(item) is list else item
            for key, item in value.items()
        }
    return as_json(value)


def _typed_message(item: Any) -> Any:
    if type(item) is tuple and item[:1] in (("user",), ("human",)) and len(item) == 2:
        return {"role": "user", "content": item[1]}
    if type(item) in _ROLES and not (
        item.additional_kwargs or item.name or getattr(item, "tool_calls", None)
    ):
        return {"role": _ROLES[type(item)], "content": item.content}
    return item


def own_call(loaded: LoadedGraph) -> Call | None:
    """With live objects. A file that names its `INPUT` may name its `FOLLOW_UPS` too."""
    own = loaded.own_call
    if own is None:
        return None
    modules = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
    turns = next((names.get("FOLLOW_UPS") for names in modules if names.get("INPUT") is own.input), None)
    return Call(own.input, own.config, own.context, tuple(turns) if isinstance(turns, list | tuple) else ())


def describe(loaded: LoadedGraph, *, schemas: bool) -> Description:
    input_schema = context_schema = message_key = own = None
    if schemas:
        from graphstep.worker.child.schemas import context_schema_of, input_schema_of, message_keys

        input_schema, context_schema = input_schema_of(loaded.graph), context_schema_of(loaded.graph)
        message_key = next(iter(message_keys(loaded.graph)), None)
    if call := own_call(loaded):
        own = Call(
            as_typed(call.input),
            as_typed(call.config),
            as_typed(call.context),
            tuple(as_json(call.follow_ups)),
        )
    return Description(
        name=loaded.name,
        target=loaded.target,
        choices=loaded.choices,
        summary=loaded.description,
        own_call=own,
        input_schema=input_schema,
        context_schema=context_schema,
        message_key=message_key,
        skipped=loaded.skipped,
    )
