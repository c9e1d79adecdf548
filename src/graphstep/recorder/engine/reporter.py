"""Turn the events of LangGraph's loop into the recorder's terms."""

from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from langgraph.constants import TAG_HIDDEN
from langgraph.errors import GraphInterrupt
from langgraph.types import Command

from graphstep.recorder import effects
from graphstep.recorder.engine import private
from graphstep.recorder.engine.probes import TaskProbe
from graphstep.recorder.recording import guarded
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.recorder.task_recorder import TaskRecorder
from graphstep.trace.run import Step, Task
from graphstep.trace.topology import START

RECORDED_MODES = frozenset({"values", "updates"})
_ENGINE_SETTINGS = ("__", "checkpoint_")
EdgeChunk = tuple[str, Any, Any]  # emitted as the loop opens or closes: its mode, maker and arguments
running_runs: set[RunRecorder] = set()


class _Listening:
    """Plays a loop whose caller streams `values` and `updates`, so that LangGraph makes the true chunks."""

    stream = SimpleNamespace(modes=RECORDED_MODES)

    def __init__(self, loop: Any, keys: Any) -> None:
        self._loop, self.output_keys, self.stream_keys = loop, keys, loop.stream_keys
        self.tasks: dict[str, Any] = {}
        self.chunks: list[tuple[str, Any]] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loop, name)

    def _emit(self, mode: str, make: Callable[..., Iterator[Any]], *args: Any, **kwargs: Any) -> None:
        if mode in RECORDED_MODES:
            for chunk in make(*args, **kwargs):
                self.chunks.append((mode, chunk))


def _updated(loop: Any, keys: Any) -> bool:
    return (
        keys in loop.updated_channels if isinstance(keys, str) else not loop.updated_channels.isdisjoint(keys)
    )


def _streams_as_returned(task: Any, recorder: TaskRecorder) -> bool:
    """Whether a task's chunk is just its plain update under its name."""
    if not recorder.plain or type(task.name) is not str or TAG_HIDDEN in task.config.get("tags", ()):
        return False
    # LangGraph swaps a message that is a tuple or a dict for an object with an id.
    return all(write[1] is held.value for write, held in zip(task.writes, recorder.written, strict=False))


class Reporter:
    def __init__(self, loop: Any, recorder: RunRecorder, result_keys: Any) -> None:
        self.loop, self.recorder, self.recording = loop, recorder, recorder.recording
        recorder.loop = loop
        running_runs.add(recorder)
        # `invoke` narrows the chunks to the output schema; a user's own `stream` does not.
        self.keys = loop.output_keys if recorder.parent else loop.stream_keys
        self.result_keys = result_keys
        self.streams_state = self.keys == recorder.state.keys and set(map(type, self.keys)) == {str}
        self.listening = _Listening(loop, self.keys)
        self.closed: Step | None = None
        self.has_output = False  # until a step writes an output key, `invoke` has None to return

    def opening(self) -> None:
        settings = self.loop.config["configurable"]
        own = {key: value for key, value in settings.items() if not str(key).startswith(_ENGINE_SETTINGS)}
        context = getattr(settings.get(private.CONFIG_KEY_RUNTIME), "context", None)
        self.recorder.loaded(self.loop.channels, own, context)

    @guarded
    def opened(self, chunks: list[EdgeChunk]) -> None:
        loop, recorder = self.loop, self.recorder
        if START in loop.nodes and not chunks and loop.channels[START].is_available():
            return  # the first tick runs the START node, which is step 0
        if chunks or loop.input is None or isinstance(loop.input, Command):
            command = loop.input if isinstance(loop.input, Command) else None
            writes = [write[1:] for write in private.map_command(command)] if command else []
            recorder.input_applied(command, writes, "resume")
        else:
            recorder.input_applied(loop.input, private.map_input(loop.input_keys, loop.input), "input")
        recorder.merge(loop.channels)
        self._note_edge_chunks(chunks)
        self.closed = recorder.close_step(merged=True)

    def _note_edge_chunks(self, chunks: list[EdgeChunk]) -> None:
        for mode, make, args in chunks:
            self.has_output |= mode == "values"
            for chunk in make(self.keys, *args[1:]) if make is private.map_output_values else make(*args):
                self.recorder.note_chunk(mode, chunk)

    @guarded
    def adopt(self, *tasks: Any) -> None:
        for task in tasks:
            if task is not None:
                self._recorder_of(task)

    def _recorder_of(self, task: Any) -> TaskRecorder:
        recorder = self.recorder.tasks.get(task.id)
        if recorder is None:
            record = Task(task.name)
            if task.path[0] == private.PUSH:
                record.kind = "send" if isinstance(task.path[1], int) else "call"
            if (
                task.name in self.recorder.blueprint.facts
                and record.kind == "call"
                and task.path[-1] is not True
            ):
                record.kind = "node"  # an error handler
            recorder = self.recorder.add_task(task.id, record, task.input, task.writes)
            recorder.order = private.task_path_str(task.path[:3]) if len(self.loop.tasks) > 1 else ""
            if recorder.facts.calls_interrupt or (self.loop.checkpointer and not recorder.facts.sealed):
                effects.start_noticing()
        if not isinstance(task.proc, TaskProbe):
            object.__setattr__(task, "proc", TaskProbe(task.proc, recorder, self.recording.probed))
        return recorder

    @guarded
    def wrote(self, task_id: str, writes: Any, cached: bool) -> None:
        task = self.loop.tasks.get(task_id)
        if task is None:
            return
        recorder, listening = self.recorder.tasks.get(task_id) or self._recorder_of(task), self.listening
        if cached or recorder.handed_up is not None:
            recorder.settle(writes)
        elif self.streams_state and writes is task.writes and _streams_as_returned(task, recorder):
            self.recorder.note_plain_update(recorder)
            return
        listening.tasks = self.loop.tasks
        private.PregelLoop.output_writes(listening, task_id, writes, cached=cached)  # type: ignore[arg-type]
        chunks, listening.chunks = listening.chunks, []
        for mode, chunk in chunks:
            self.recorder.note_chunk(mode, chunk, recorder)

    @guarded
    def merged(self) -> None:
        loop, recorder = self.loop, self.recorder
        recorder.merge(loop.channels)
        self.has_output = self.has_output or _updated(loop, self.result_keys)
        if _updated(loop, self.keys):
            writes = [write for task in recorder.tasks.values() for write in task.engine_writes]
            if self.streams_state and not dict(writes).keys().isdisjoint(self.keys):
                recorder.note_state_chunk()
            else:
                for chunk in private.map_output_values(self.keys, writes, loop.channels):
                    recorder.note_chunk("values", chunk)
        self.closed = recorder.close_step(merged=True)

    def announce(self) -> None:
        step, self.closed = self.closed, None
        if step is not None:
            for listener in self.recording.listeners:
                listener.after_step(self.recorder, step)

    def closing(self, error: BaseException | None) -> None:
        tasks = getattr(self.loop, "tasks", {}).values()
        pending = [task.name for task in tasks if not self._is_done(task)]
        self.recorder.ending(error, getattr(self.loop, "status", ""), pending)

    def _is_done(self, task: Any) -> bool:
        recorder = self.recorder.tasks.get(task.id)
        return recorder.task.outcome in ("done", "cached") if recorder else bool(task.writes)

    def closed_down(self, chunks: list[EdgeChunk]) -> None:
        self._close(chunks)
        self.announce()
        recorder = self.recorder
        running_runs.discard(recorder)
        recorder.loop = self.loop = self.listening = None  # type: ignore[assignment]  # breaks the cycles
        if recorder.parent is None:
            self.recording.top = None
            for listener in self.recording.listeners:
                listener.finished(self.recording.trace)

    @guarded
    def _close(self, chunks: list[EdgeChunk]) -> None:
        recorder, run = self.recorder, self.recorder.run
        paused = run.status == "interrupted" and recorder.parent is None
        if paused and recorder.step is not None:  # LangGraph shows the writes of the tasks that did finish
            recorder.merge(self.loop.channels)
        self._note_edge_chunks(chunks)  # a static breakpoint's chunk makes a step with no tasks
        pauses = [
            pause
            for task in recorder.tasks.values()
            if isinstance(task.error, GraphInterrupt) and task.task.kind != "call"
            for pause in task.error.args[0]
        ]
        self.closed = recorder.close_step(merged=False)
        if recorder.parent is None:
            self.recording.trace.result = None
            if run.status in ("completed", "interrupted"):
                output = private.read_channels(self.loop.channels, self.result_keys)
                recorder.note_result(output if self.has_output or pauses else None, pauses)
