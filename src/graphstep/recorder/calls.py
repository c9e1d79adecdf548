"""Record a task's model and tool calls.

A handler joins only the callback runs of those calls. One in the run's config would be seen by the
user's code, and would slow every step.
"""

import functools
import inspect
from collections.abc import Callable
from time import perf_counter
from typing import Any, Literal

from langchain_core.callbacks import AsyncCallbackManager, BaseCallbackHandler, CallbackManager

from graphstep.recorder.opaque import describe
from graphstep.recorder.recording import guarded
from graphstep.recorder.task_recorder import TaskRecorder, current_task
from graphstep.trace.run import Call


class _CallRecorder(BaseCallbackHandler):
    run_inline = True

    def __init__(self, task: TaskRecorder) -> None:
        self.task, self.recording = task, task.recording
        self.call: Call | None = None

    @guarded
    def start(self, kind: Literal["model", "tool"], name: str, given: Any) -> None:
        encoder = self.recording.encoder
        self.call = Call(kind, name, encoder.snapshot(given, self.task.state.large).id)
        self.task.task.calls += (self.call,)
        self.started = perf_counter()

    @guarded
    def _end(self, output: Any, error: BaseException | None = None) -> None:
        if call := self.call:
            call.seconds = perf_counter() - self.started
            if error is not None:
                call.error = describe(error)
                return
            call.output = self.recording.encoder.encode(output)
            usage = getattr(output, "usage_metadata", None) or {}
            call.input_tokens, call.output_tokens = usage.get("input_tokens"), usage.get("output_tokens")

    def on_llm_end(self, response: Any, **_: Any) -> None:
        generation = next((first for group in response.generations for first in group), None)
        self._end(getattr(generation, "message", None) or getattr(generation, "text", None))

    def on_tool_end(self, output: Any, **_: Any) -> None:
        self._end(output)

    def on_llm_error(self, error: BaseException, **_: Any) -> None:
        self._end(None, error)

    on_tool_error = on_llm_error


def _join(runs: Any, serialized: Any, given: Any, options: dict[str, Any]) -> None:
    task = current_task.get()
    if task is None:
        return
    is_model = isinstance(runs, list)
    names = [options.get("name"), (serialized or {}).get("name"), "model" if is_model else "tool"]
    inputs = given if is_model else [options.get("inputs") or given]
    for run, one_input in zip(runs if is_model else [runs], inputs, strict=False):
        name = next(
            name for name in [run.metadata.get("ls_model_name") if is_model else None, *names] if name
        )
        handler = _CallRecorder(task)
        handler.start("model" if is_model else "tool", str(name), one_input)
        run.handlers = [*run.handlers, handler]


def _joining(start: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(start)

    def join(runs: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        _, serialized, given, *_ = signature.bind(*args, **kwargs).arguments.values()
        _join(runs, serialized, given, kwargs)
        return runs

    @functools.wraps(start)
    def started(*args: Any, **kwargs: Any) -> Any:
        return join(start(*args, **kwargs), args, kwargs)

    @functools.wraps(start)
    async def astarted(*args: Any, **kwargs: Any) -> Any:
        return join(await start(*args, **kwargs), args, kwargs)

    return astarted if inspect.iscoroutinefunction(start) else started


REPLACEMENTS = [
    (manager, name, _joining(getattr(manager, name)))
    for manager in (CallbackManager, AsyncCallbackManager)
    for name in ("on_chat_model_start", "on_llm_start", "on_tool_start")
]
