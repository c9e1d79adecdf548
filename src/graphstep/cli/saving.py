"""Write each of a program's runs to a trace file of its own, as it goes."""

import itertools
import re
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from graphstep.recorder.capture import watching
from graphstep.recorder.recording import Listener
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.trace.file.lines import SUFFIX
from graphstep.trace.file.writer import TraceWriter
from graphstep.trace.run import Step
from graphstep.trace.trace import Trace

_until_exit = ExitStack()  # threads and exit handlers may still run graphs after the script's last line


def save_every_run(folder: Path, on_saved: Callable[[Trace], None] | None) -> None:
    _until_exit.enter_context(watching(_Saver(folder, on_saved)))


class _Saver(Listener):
    """A file that cannot be written costs its trace, and never the run."""

    def __init__(self, folder: Path, on_saved: Callable[[Trace], None] | None) -> None:
        self._folder, self._on_saved = folder, on_saved
        earlier = [
            int(found[0]) for path in folder.glob(f"*{SUFFIX}") if (found := re.match(r"\d+", path.name))
        ]
        self._numbers = itertools.count(max(earlier, default=0) + 1)
        self._open: dict[Trace, tuple[IO[bytes], TraceWriter]] = {}

    def started(self, trace: Trace) -> None:
        name = re.sub(r"\W+", "_", trace.graph.name)[:40]
        try:
            while trace not in self._open:
                with suppress(FileExistsError):  # another process got there first
                    file = (self._folder / f"{next(self._numbers):04}-{name}{SUFFIX}").open("xb")
                    self._open[trace] = (file, TraceWriter(file))
        except OSError as error:
            self._give_up(trace, error)

    def after_step(self, run: RunRecorder, step: Step) -> None:
        if run.parent is None:
            self._write(run.recording.trace, finished=False)

    def finished(self, trace: Trace) -> None:
        self._write(trace, finished=True)
        if self._on_saved and trace in self._open:
            self._on_saved(trace)
        self._close(trace)

    def _write(self, trace: Trace, *, finished: bool) -> None:
        if opened := self._open.get(trace):
            try:
                (opened[1].finish if finished else opened[1].write)(trace)
            except Exception as error:
                self._give_up(trace, error)

    def _give_up(self, trace: Trace, error: Exception) -> None:
        print(f"graphstep: a run is not being saved: {error}", file=sys.stderr)
        self._close(trace)

    def _close(self, trace: Trace) -> None:
        if opened := self._open.pop(trace, None):
            with suppress(OSError):
                opened[0].close()
