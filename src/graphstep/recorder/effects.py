"""Notice the files that a task writes and the processes that it starts, through Python's audit events."""

import os
import sys
from functools import cache
from types import FrameType
from typing import Any

from graphstep.recorder.source.files import is_user_file
from graphstep.recorder.task_recorder import current_task
from graphstep.trace.run import Effect
from graphstep.trace.topology import Location

_FILE_EVENTS = frozenset({"open", "os.remove", "os.rename", "shutil.rmtree"})
_EVENTS = _FILE_EVENTS | {"subprocess.Popen", "os.system", "os.spawn", "os.posix_spawn"}
_WRITING = os.O_WRONLY | os.O_RDWR
# What these do on their own account is housekeeping, and safe to repeat.
_HOUSEKEEPERS = frozenset(
    {"importlib", "logging", "loguru", "structlog", "platform", "ctypes", "uuid", "tiktoken"}
)
_MOST_EFFECTS = 20


@cache
def start_noticing() -> None:
    """An audit hook cannot be removed and slows every `id()`, so it is added only once a task can pause."""
    sys.addaudithook(_audit)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _EVENTS:
        return
    task = current_task.get()
    if task is None or len(task.effects) >= _MOST_EFFECTS:
        return
    subject = arguments[1] if event in ("subprocess.Popen", "os.posix_spawn") else arguments[0]
    if event == "open" and (isinstance(subject, int) or not arguments[2] & _WRITING or subject == os.devnull):
        return
    if at := _users_line(sys._getframe(1)):
        text = " ".join(map(str, subject)) if isinstance(subject, list | tuple) else subject
        text = os.fsdecode(text) if isinstance(text, bytes) else str(text)
        task.effects += (Effect("file" if event in _FILE_EVENTS else "process", text, at),)


def _users_line(frame: FrameType | None) -> Location | None:
    while frame is not None:
        if is_user_file(frame.f_code.co_filename):
            return Location(frame.f_code.co_filename, frame.f_lineno)
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if (
            package in _HOUSEKEEPERS
            or package == "langgraph"
            or frame.f_code.co_name == "_get_default_tempdir"
        ):
            return None
        frame = frame.f_back
    return None
