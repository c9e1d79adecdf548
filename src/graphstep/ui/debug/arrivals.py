"""The runs that a script under `graphstep run` writes, as they come."""

import threading
from contextlib import suppress
from pathlib import Path

from graphstep.rules import judge
from graphstep.trace.file.lines import SUFFIX, TraceFileError
from graphstep.trace.file.reader import TraceReader
from graphstep.ui.launch import LAUNCH
from graphstep.ui.runs import RUNS_PER_GRAPH, RecentRun
from graphstep.ui.subjects import Subject
from graphstep.ui.visitor import OWNER_RUNS
from graphstep.view.names import title_of

SCRIPT = Subject("trace", "graphstep run", "Your script")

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
                with suppress(TraceFileError):  # it is being written anew, to hide a secret
                    _take(path, size)
        return next((run for run in OWNER_RUNS.of(SCRIPT) if run.has_run), _WAITING)


def arrival_sizes() -> dict[Path, int]:
    """The newest traces' sizes, oldest first. Their names start with their numbers."""
    paths = LAUNCH.traces_folder.glob(f"*{SUFFIX}") if LAUNCH.traces_folder else ()
    ordered = sorted(paths, key=lambda path: path.name.partition("-")[0].zfill(12))
    return {path: path.stat().st_size for path in ordered[-RUNS_PER_GRAPH:]}


def _take(path: Path, size: int) -> None:
    reader = TraceReader()  # left open, so that an unfinished run is "running" rather than "stopped"
    reader.feed(path.read_bytes())
    if not reader.started:
        return
    judge(reader.trace)
    if path in _read:
        run = _read[path][1]
        run.saved = reader.trace
    else:
        name = f"run {path.name.partition('-')[0].lstrip('0')} of {title_of(reader.trace)}"
        run = OWNER_RUNS.add(RecentRun(SCRIPT, saved=reader.trace, detail=name))
    _read[path] = size, run
