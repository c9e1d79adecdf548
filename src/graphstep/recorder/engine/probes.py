"""Stand-ins for a task's runnable that report to its recorder.

They call the same steps with the same arguments, and add no callback, so neither the user's code nor
their tracers can tell. The graph's own objects are never changed: each probe goes into a copy.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from copy import copy
from typing import Any

from graphstep.recorder.engine.private import BranchSpec, ChannelWrite, RunnableSeq
from graphstep.recorder.task_recorder import TaskRecorder, current_task


class TaskProbe:
    """Wraps one task's node, writes and routers. Each call is one attempt."""

    def __init__(self, runnable: Any, recorder: TaskRecorder, copies: dict[int, tuple[Any, Any]]) -> None:
        if id(runnable) not in copies:
            copies[id(runnable)] = (runnable, _with_probes(runnable))
        self._runnable, self._recorder = copies[id(runnable)][1], recorder

    def __getattr__(self, name: str) -> Any:
        return getattr(self._runnable, name)

    def __enter__(self) -> None:
        self._outer, self._result = current_task.get(), None
        current_task.set(self._recorder)
        self._recorder.begin()

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        current_task.set(self._outer)
        self._recorder.end(self._result, error)

    def invoke(self, *args: Any, **kwargs: Any) -> Any:
        with self:
            self._result = self._runnable.invoke(*args, **kwargs)
            return self._result

    async def ainvoke(self, *args: Any, **kwargs: Any) -> Any:
        with self:
            self._result = await self._runnable.ainvoke(*args, **kwargs)
            return self._result

    async def astream(self, *args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        with self:
            async with aclosing(self._runnable.astream(*args, **kwargs)) as chunks:
                async for chunk in chunks:
                    yield chunk


def _with_probes(runnable: Any) -> Any:
    if isinstance(runnable, ChannelWrite):
        return _probe_writer(runnable)
    if type(runnable) is not RunnableSeq:
        return runnable
    probed = copy(runnable)
    probed.steps = steps = list(runnable.steps)
    first_writer = next((index for index, step in enumerate(steps) if isinstance(step, ChannelWrite)), None)
    if first_writer is not None:
        steps[first_writer] = _probe_writer(steps[first_writer])
    branches = [index for index, step in enumerate(steps) if isinstance(_owner(step), BranchSpec)]
    for router, index in enumerate(branches):
        steps[index] = _probe_branch(steps[index], router)
    return probed


def _owner(step: Any) -> Any:
    return getattr(getattr(step, "func", None), "__self__", None)


def _probe_writer(writer: Any) -> Any:
    """A node's first writer is handed its raw return value, before any router runs."""
    write, awrite = writer.func, writer.afunc

    def probed_write(returned: Any, config: Any) -> Any:
        try:
            return write(returned, config)
        finally:
            if recorder := current_task.get():
                recorder.returned(returned)

    async def probed_awrite(returned: Any, config: Any) -> Any:
        try:
            return await awrite(returned, config)
        finally:
            if recorder := current_task.get():
                recorder.returned(returned)

    return _calling(writer, probed_write, probed_awrite)


def _probe_branch(step: Any, index: int) -> Any:
    branch = _owner(step)
    probed = branch._replace(path=_RouterProbe(branch, index))
    return _calling(step, probed._route, probed._aroute)


def _calling(step: Any, function: Callable[..., Any], coroutine: Callable[..., Any]) -> Any:
    probed = copy(step)
    probed.func, probed.afunc = function, coroutine
    return probed


class _RouterProbe:
    def __init__(self, branch: Any, index: int) -> None:
        self._path, self._path_map, self._index = branch.path, branch.ends, index

    def invoke(self, given: Any, config: Any) -> Any:
        self._begin(given)
        return self._report(self._path.invoke(given, config))

    async def ainvoke(self, given: Any, config: Any) -> Any:
        self._begin(given)
        return self._report(await self._path.ainvoke(given, config))

    def _begin(self, given: Any) -> None:
        if recorder := current_task.get():
            recorder.router_begins(self._index, given)

    def _report(self, result: Any) -> Any:
        if recorder := current_task.get():
            recorder.router_returned(result, self._path_map)
        return result
