"""Messages on a pipe: each is the name of the receiver's method, and its arguments."""

import pickle
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

_OPENING = b"\0"
_LENGTH_BYTES = 8


class Sender:
    """Any thread may send. What is sent after the receiver has gone is dropped."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._lock = threading.Lock()

    def __call__(self, name: str, *arguments: Any) -> None:
        body = pickle.dumps((name, arguments), pickle.HIGHEST_PROTOCOL)
        with self._lock, suppress(OSError, ValueError):
            self._stream.write(_OPENING + len(body).to_bytes(_LENGTH_BYTES) + body)
            self._stream.flush()

    def close(self) -> None:
        with suppress(OSError):
            self._stream.close()


def receive(stream: IO[bytes]) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """Until the pipe closes. Text between messages, such as a crash dump, comes as "stray" messages."""
    while first := stream.read(1):
        if first != _OPENING:
            yield "stray", (first,)
            continue
        length = int.from_bytes(stream.read(_LENGTH_BYTES))
        try:
            message = pickle.loads(stream.read(length))
        except (EOFError, pickle.UnpicklingError):  # the sender died while writing
            return
        yield message
