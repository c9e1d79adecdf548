"""Append a trace to a stream as it grows."""

import dataclasses
import os
from copy import copy
from os import PathLike
from pathlib import Path
from typing import IO, Any

from graphstep.trace.file import lines
from graphstep.trace.file.entries import Extents, entry_to_json
from graphstep.trace.file.references import value_ids
from graphstep.trace.trace import Trace
from graphstep.trace.values import CONTAINERS, ValueId


class TraceWriter:
    """Writes one trace. Call it from the run's thread, or while holding its recording's lock."""

    def __init__(self, stream: IO[bytes], *, redact: bool = True) -> None:
        self._stream = stream
        self._header = lines.HEADER
        self._checksum = self._values = self._graphs = self._steps = 0
        self._sources: set[str] = set()
        self._summary: dict[str, Any] = {}
        self._extents = Extents()
        self._cut: set[ValueId] = set()
        self._gaps: dict[str, None] = {}

    def write(self, trace: Trace) -> None:
        """Append whatever is new, and flush. The file now reads as a run that is under way."""
        self._append(trace, finished=False)

    def finish(self, trace: Trace) -> None:
        """Append whatever is new, and how the run ended. A paused run may go on in the same stream."""
        self._append(trace, finished=True)

    def _append(self, trace: Trace, *, finished: bool) -> None:
        steps = trace.steps[self._steps :]
        self._steps += len(steps)
        records = []
        if steps or not finished:
            records.append(self._opening(trace, finished=False))
        for step in steps:
            # Each step follows just the values that it needs, so that a file cut short keeps the most.
            needed = max(value_ids(step), default=-1) + 1
            records.append({**self._new_values(trace, needed), "step": step})
        if finished:
            records.append(self._opening(trace, finished=True))
        chunks, self._header = [self._header], b""
        for record in filter(None, records):
            line, self._checksum = lines.pack(record, self._checksum)
            chunks.append(line)
        self._stream.write(b"".join(chunks))
        self._stream.flush()

    def _opening(self, trace: Trace, *, finished: bool) -> dict[str, Any]:
        """What has changed outside the steps."""
        summary = {name: copy(getattr(trace, name)) for name in lines.SUMMARY_FIELDS}
        if finished:
            run = dataclasses.replace(trace.run, steps=[], pending=list(trace.run.pending))
            needed = len(trace.values.entries)
        else:
            run, summary["result"] = type(trace.run)(trace.run.graph), None
            needed = max(-1 if value is None else value for value in (trace.config, trace.context)) + 1
        record = self._new_values(trace, needed)
        summary["gaps"] += [gap for gap in self._gaps if gap not in trace.gaps]
        if graphs := trace.graphs[self._graphs :]:
            record["graphs"] = graphs
            self._graphs += len(graphs)
        if len(trace.sources) > len(self._sources):
            record["sources"] = {
                path: text for path, text in trace.sources.copy().items() if path not in self._sources
            }
            self._sources.update(record["sources"])
        for name, now in (("trace", summary), ("run", run)):
            if now != self._summary.get(name):
                record[name] = self._summary[name] = now
        return record

    def _new_values(self, trace: Trace, needed: int) -> dict[str, Any]:
        new = []
        for value, entry in enumerate(trace.values.entries[self._values : needed], self._values):
            if fault := self._extents.add(entry):
                self._gaps[f"A value that {fault} is left out."] = None
            if fault or (self._cut and entry[0] in CONTAINERS and entry[2] in self._cut):
                self._cut.add(value)
                entry = ("opaque", entry[1], "<left out>", ())
            new.append(entry_to_json(entry))
        self._values += len(new)
        return {"values": new} if new else {}


def save_trace(trace: Trace, path: str | PathLike[str], *, redact: bool = True) -> None:
    """Write a whole trace. A file that is there stays as it is unless the new one is complete."""
    target = Path(path).resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            TraceWriter(file, redact=redact).finish(trace)
            if file.tell() > lines.MOST_BYTES:
                raise lines.too_large()
            os.fsync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
