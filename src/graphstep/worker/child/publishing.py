"""Send a trace to the client, and to a file, while it grows."""

import io
import threading
import time
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from graphstep.recorder.engine.reporter import running_runs
from graphstep.recorder.recording import Listener, Recording
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.trace.file.writer import TraceWriter
from graphstep.trace.run import Run, Status, Step
from graphstep.trace.trace import Trace
from graphstep.worker.child.budget import Budget
from graphstep.worker.messages import Mark, Refused
from graphstep.worker.wire import Sender

_INTERVAL = 0.1


class Outlet(io.BytesIO):
    """A stream whose bytes go to the client."""

    def __init__(self, send: Sender) -> None:
        super().__init__()
        self._send = send

    def write(self, data: Any) -> int:
        self._send("trace", data)
        return len(data)


class Publisher(Listener):
    """A step is sent at once while that is cheap, so that a crash loses none, and otherwise in batches."""

    def __init__(self, recording: Recording, send: Sender, save_to: str | None) -> None:
        self.recording, self._send = recording, send
        self.marks: dict[int, Mark] = {}  # not sent yet
        self._writers = [TraceWriter(Outlet(send), redact=False)]
        if save_to:
            self._writers.append(TraceWriter(_opened(save_to)))
        self._budget = Budget(0.05, 0.02)
        self._due = threading.Event()
        threading.Thread(target=self._catch_up, name="graphstep-steps", daemon=True).start()

    def after_step(self, run: RunRecorder, step: Step) -> None:
        if run.parent is None and self._budget.allows():
            with self._budget:
                self._write(finished=False)
        elif run.parent is None:
            self._due.set()

    def finish(self) -> None:
        self._write(finished=True)

    def _catch_up(self) -> None:
        while self._due.wait():
            time.sleep(_INTERVAL)
            with self.recording.lock:
                if self._due.is_set():
                    self._write(finished=False)

    def _write(self, *, finished: bool, trace: Trace | None = None) -> None:
        with self.recording.lock:
            self._due.clear()
            for writer in self._writers:
                (writer.finish if finished else writer.write)(trace or self.recording.trace)
            if self.marks:
                self._send("marks", self.marks)
                self.marks = {}

    def glimpse(self) -> None:
        """Show the steps in progress, which the stream cannot take until they are over."""
        whole = io.BytesIO()
        with self.recording.lock:
            TraceWriter(whole, redact=False).finish(self._so_far("running"))
        self._send("glimpse", whole.getvalue())

    def cut_short(self) -> None:
        """Close the trace as it stands. The lock is kept, so that the run adds nothing more."""
        self.recording.lock.acquire()
        self._write(finished=True, trace=self._so_far("stopped"))

    def _so_far(self, status: Status) -> Trace:
        recorders = {id(recorder.run): recorder for recorder in running_runs.copy()}

        def closed(run: Run) -> Run:
            recorder = recorders.get(id(run))
            if recorder is None:
                return run
            if recorder.step is None:
                return replace(run, status=status)
            tasks = [
                replace(each.task, printed="".join(each.printed), runs=tuple(map(closed, each.task.runs)))
                for each in sorted(recorder.tasks.values(), key=lambda each: each.order)
            ]
            step = replace(recorder.step, tasks=tasks, state=recorder.state.ids)
            pending = [task.node for task in tasks if task.outcome == "pending"]
            return replace(run, steps=[*run.steps, step], status=status, pending=pending)

        trace = self.recording.trace
        return replace(trace, run=closed(trace.run), result=None)


def _opened(path: str) -> IO[bytes]:
    try:
        return Path(path).open("wb")
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror}.") from None
