"""Decode stored values straight into a trace's table. A class that the database names stays a name."""

import datetime
import json
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import partial
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import Any
from uuid import UUID

import ormsgpack
from langchain_core import messages
from langgraph.types import Interrupt, Send
from pydantic import SecretStr

from graphstep.recorder.encoder import Encoder
from graphstep.recorder.walk import DEEPEST
from graphstep.trace.values import SCALARS, Kind, ValueId

# LangGraph's msgpack extension codes.
_ONE_ARGUMENT, _ARGUMENTS, _KEYWORDS, _METHOD, _PYDANTIC_1, _PYDANTIC_2, _ARRAY, _DELTA_SNAPSHOT = range(8)

_COLLECTIONS: dict[str, Kind] = {"set": "set", "frozenset": "set", "collections.deque": "list"}
_AS_TEXT: dict[str, Callable[[Any], object]] = {
    "datetime.datetime": str,
    "datetime.date": lambda parts: datetime.date(*parts),
    "datetime.timedelta": lambda parts: datetime.timedelta(*parts),
    "datetime.time": lambda parts: datetime.time(
        *(parts[name] for name in ("hour", "minute", "second", "microsecond"))
    ),
    "decimal.Decimal": Decimal,
    "uuid.UUID": UUID,
}
_OWN_CLASSES = (
    *(messages.AIMessage, messages.AIMessageChunk, messages.ChatMessage, messages.FunctionMessage),
    *(messages.HumanMessage, messages.RemoveMessage, messages.SystemMessage, messages.ToolMessage),
    *(Interrupt, Send),
)


class Ref(int):
    """A value that is in the table already."""

    __slots__ = ()


class Decoder:
    """Takes the place of a saver's serializer. Its objects come back as `Ref`s inside plain data."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder, self.values = encoder, encoder.values
        # Every checkpoint repeats the messages of the one before it.
        self._objects: dict[bytes, Ref] = {}
        self._unpack = partial(ormsgpack.unpackb, ext_hook=self._object, option=ormsgpack.OPT_NON_STR_KEYS)
        for kind in _OWN_CLASSES:  # so that `state_at` and reducers get real messages
            encoder.classify(kind)

    def dumps_typed(self, value: Any) -> tuple[str, bytes]:
        raise PermissionError("Stored threads are only read.")

    def loads_typed(self, typed: tuple[str, bytes]) -> Any:
        form, data = typed
        if form == "msgpack":
            return self._unpack(data)
        if form == "json":
            return json.loads(data)
        if form in ("null", "bytes", "bytearray"):
            return None if form == "null" else bytes(data)
        return self._described(form, f"<stored as {form}>", data, f"Values stored as {form} are not opened.")

    def add(self, value: Any, depth: int = 0) -> ValueId:
        kind = type(value)
        if kind is Ref:
            return int(value)
        if kind in SCALARS:
            return self.values.add_scalar(value)
        if depth > DEEPEST:
            return self.encoder.placeholder(
                kind.__name__, "<too deep>", f"Values are cut {DEEPEST} levels down."
            )
        return self.container(
            "dict" if kind is dict else "tuple" if kind is tuple else "list", None, value, depth
        )

    def container(self, kind: Kind, name: str | None, value: Any, depth: int = 0) -> ValueId:
        parts = [part for pair in value.items() for part in pair] if type(value) is dict else value
        items = [int(part) if type(part) is Ref else self.add(part, depth + 1) for part in parts]
        return self.values.add_container(kind, name or kind, tuple(sorted(items) if kind == "set" else items))

    def mapping(self, fields: dict[str, ValueId]) -> ValueId:
        return self.add({key: Ref(value) for key, value in fields.items()})

    def _object(self, code: int, data: bytes) -> Ref:
        found = self._objects.get(data)
        if found is None:
            found = Ref(self._decode(code, data))
            if code != _DELTA_SNAPSHOT:
                self._objects[data] = found
        return found

    def _decode(self, code: int, data: bytes) -> ValueId:
        if code == _DELTA_SNAPSHOT:
            return self.add(self._unpack(data))
        if code == _ARRAY:
            dtype, shape, *_ = self._unpack(data)
            text, gap = (
                f"array(shape={tuple(shape)}, dtype={dtype})",
                "Stored arrays are kept as a summary and a digest.",
            )
            return self._described("numpy.ndarray", text, data, gap)
        if code > _DELTA_SNAPSHOT:
            return self._described(
                "object", "<not opened>", data, "Values of an unknown stored form are not opened."
            )
        module, bare, content = self._unpack(data)[:3]
        name = f"{module}.{bare}".removeprefix("builtins.") if bare in _COLLECTIONS else f"{module}.{bare}"
        if name in _COLLECTIONS:
            return self.container(_COLLECTIONS[name], name, list(content))
        if code == _ONE_ARGUMENT and "Secret" in bare:
            secret = content.decode(errors="replace") if isinstance(content, bytes) else str(content)
            return self.encoder.opaque(SecretStr(secret), name)
        if name == "langgraph.types.Send":
            return self.container("object", name, {"node": content[0], "arg": content[1]})
        if name in _AS_TEXT or module.startswith("pathlib"):
            with suppress(Exception):
                text = str(_AS_TEXT[name](content) if name in _AS_TEXT else PurePosixPath(*content))
                return self.values.add(("atom", name, text, ()))
        if type(content) is dict:
            message = code in (_PYDANTIC_1, _PYDANTIC_2) and {"content", "type", "additional_kwargs"} <= set(
                content
            )
            return self.container("message" if message else "object", name, content)
        if type(content) in SCALARS:  # an enum's member, for one
            return self.values.add(("atom", name, f"{bare}({content!r})", ()))
        return self.container("object", name, {"args": content})

    def _described(self, name: str, text: str, data: bytes, gap: str) -> Ref:
        self.encoder.note_gap(gap)
        digest = self.values.add_scalar(blake2b(data, digest_size=8).hexdigest())
        return Ref(self.values.add(("opaque", name if "." in name else f"stored.{name}", text, (digest,))))
