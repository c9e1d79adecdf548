"""The runs that a script under `graphstep run` writes, as they come."""

import threading
from contextlib import suppress
from pathlib import Path

from graphstep.saved import load
from graphstep.trace.file.lines import TraceFileError
from graphstep.ui.launch import LAUNCH
from graphstep.ui.runs import RUNS_PER_GRAPH, RecentRun
from graphstep.ui.subjects import TRACE_SUFFIX, Subject
from graphstep.ui.visitor import OWNER_RUNS

SCRIPT = Subject("trace", "graphstep run", "Your script's runs")

_WAITING = RecentRun(SCRIPT)
_read: dict[Path, tuple[int, RecentRun]] = {}  # the size at the last reading, and the run
_lock = threading.Lock()


def collect_arrivals() -> RecentRun | None:
    """List what is new, and return the newest run. None unless the app was started by `graphstep run`."""
    if not LAUNCH.traces_folder:
        return None
    with _lock:
        sizes = arrival_sizes()
        for path in _read.keys() - sizes.keys():
            del _read[path]
        for path, size in sizes.items():
            if path not in _read or _read[path][0] != size:
                _take(path, size)
        return next((run for run in OWNER_RUNS.of(SCRIPT) if run.has_run), _WAITING)


def arrival_sizes() -> dict[Path, int]:
    """The newest traces' sizes, oldest first."""
    paths = sorted(LAUNCH.traces_folder.glob(f"*{TRACE_SUFFIX}")) if LAUNCH.traces_folder else []
    return {path: path.stat().st_size for path in paths[-RUNS_PER_GRAPH:]}


def _take(path: Path, size: int) -> None:
    with suppress(TraceFileError):  # its first lines are not there yet
        trace = load(path)
        run = (
            _read[path][1]
            if path in _read
            else OWNER_RUNS.add(RecentRun(SCRIPT, saved=trace, detail=path.stem))
        )
        run.saved = trace
        _read[path] = size, run
