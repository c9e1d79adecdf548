"""Edit a JSON value, as a form built from its schema or as text."""

from collections.abc import Callable
from typing import Any, TypeAlias

import streamlit as st

from graphstep.documents import checked_config, parse_json
from graphstep.ui.text import json_line, json_text, literal

Schema: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[], Any]
"""Gives an editor's value now, in a callback too. Raises `DocumentError` when that is not valid."""

_ABSENT: Any = object()
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
_LARGEST_EXACT = 2**53 - 1  # in a browser
_MOST_FIELDS = 60


def fits_a_form(schema: Schema | None, value: Any) -> bool:
    fields = _properties(schema or {})
    return isinstance(value, dict | None) and 0 < len({*fields, *(value or {})}) <= _MOST_FIELDS


def show_json(key: str, label: str, value: Any, *, placeholder: str = "") -> Reader:
    """A text editor for any value. An empty one stands for None."""
    key = f"json-{key}"
    st.text_area(
        label,
        "" if value is None else json_text(value),
        key=key,
        height="content",
        placeholder=placeholder,
        label_visibility="collapsed",
        on_change="ignore",
    )
    return lambda: parse_json(text, label) if (text := st.session_state[key]).strip() else None


def show_config(key: str, config: dict[str, Any] | None) -> Reader:
    read = show_json(key, "The config", config, placeholder='{"configurable": {"user": "ada"}}')
    return lambda: checked_config(read(), "The config")


def show_form(
    key: str, schema: Schema | None, value: dict[str, Any] | None, message_key: str | None
) -> Reader:
    """A field for each key. Those without a value fold away, and an empty field is left out."""
    value, properties = value or {}, _properties(schema or {})
    unset = [name for name in properties if name not in value]
    readers: dict[str, Reader] = {}

    def add(name: str) -> None:
        field_key, given = f"{key}-{len(readers)}", value.get(name, _ABSENT)
        if name == message_key and (text := _message_text(given)) is not None:
            readers[name] = _show_message(field_key, name, text)
        else:
            readers[name] = _show_field(field_key, name, _resolved(properties.get(name), schema or {}), given)

    for name in value or unset:
        add(name)
    if value and unset:
        with st.expander(f"Other keys ({len(unset)})", type="compact"):
            for name in unset:
                add(name)
    return lambda: {name: item for name, read in readers.items() if (item := read()) is not _ABSENT}


def user_turn(text: str) -> list[dict[str, str]]:
    return [{"role": "user", "content": text}]


def _message_text(messages: Any) -> str | None:
    """The text of a list that is just one user message. None for anything richer, which stays JSON."""
    match messages:
        case [{"content": str(text)}] if text and messages == user_turn(text):
            return text
    return "" if messages is _ABSENT else None


def _show_message(key: str, name: str, text: str) -> Reader:
    st.text_area(
        literal(name), text, key=key, height="content", placeholder="The first message", on_change="ignore"
    )
    return lambda: user_turn(typed) if (typed := st.session_state[key]) else _ABSENT


def _properties(schema: Schema) -> dict[str, Schema]:
    return dict(_resolved(schema, schema).get("properties", {}))


def _resolved(field: Any, root: Schema) -> Schema:
    """A field's own schema, through `X | None` and a reference."""
    if not isinstance(field, dict):
        return {}
    options = [option for option in field.get("anyOf", []) if option != {"type": "null"}]
    if len(options) == 1 and isinstance(options[0], dict):
        field = options[0] | field
    return {**root.get("$defs", {}).get(field.get("$ref", "").rpartition("/")[2], {}), **field}


def _show_field(key: str, name: str, schema: Schema, value: Any) -> Reader:
    # The value's own type wins over the schema's, so that the form never changes what it was given.
    kind = schema.get("type") if value is _ABSENT else _TYPES.get(type(value))
    if kind == "integer" and schema.get("type") not in ("integer", None):
        kind = "number"
    given = None if value is _ABSENT else value
    hint = f"default: {json_line(schema['default'])}" if "default" in schema else kind or "JSON"
    label = literal(name)
    options: dict[str, Any] = {"placeholder": str(hint), "on_change": "ignore"}
    choices = [True, False] if kind == "boolean" else schema.get("enum")

    if choices and (value is _ABSENT or json_line(value) in map(json_line, choices)):
        texts = [json_line(choice) for choice in choices]
        index = None if value is _ABSENT else texts.index(json_line(value))
        st.selectbox(label, texts, index, key=key, **options)
        return lambda: _ABSENT if (text := st.session_state[key]) is None else choices[texts.index(text)]
    if kind == "integer" and abs(given or 0) <= _LARGEST_EXACT:
        st.number_input(label, value=given, step=1, key=key, **options)
        return lambda: _ABSENT if st.session_state[key] is None else st.session_state[key]
    if kind == "string" and (given or "").replace("\n", "").isprintable():
        if given and ("\n" in given or len(given) > 36):
            st.text_area(label, given, key=key, height="content", **options)
        else:
            st.text_input(label, given or "", key=key, **options)
        return lambda: st.session_state[key] or ("" if value == "" else _ABSENT)

    key, text = f"json-{key}", "" if value is _ABSENT else json_text(value, 60)
    if kind in ("number", "integer") or (text and "\n" not in text and len(text) <= 32):
        st.text_input(label, text, key=key, **options)
    else:
        st.text_area(label, text, key=key, height="content", **options)
    return lambda: parse_json(typed, f'"{name}"') if (typed := st.session_state[key]).strip() else _ABSENT
