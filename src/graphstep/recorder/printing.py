"""Copy what a task prints, and pass it on unchanged."""

from typing import Any, TextIO

from graphstep.recorder.task_recorder import current_task

_MOST_WRITES = 20_000


class Tee:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        written = self._stream.write(text)
        task = current_task.get()
        if task is not None and isinstance(text, str) and len(task.printed) <= _MOST_WRITES:
            task.printed.append(
                text if len(task.printed) < _MOST_WRITES else "\n… the rest is not recorded\n"
            )
        return written
