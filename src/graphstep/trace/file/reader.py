"""Read a trace, whole or as its bytes arrive. Nothing that the file names is imported or run."""

import dataclasses
import json
import re
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from graphstep.trace.file import lines
from graphstep.trace.file.entries import Extents, entry_from_json
from graphstep.trace.file.lines import TraceFileError
from graphstep.trace.file.references import (
    DEEPEST_GRAPH,
    check_graph,
    check_ids,
    check_run,
    check_step,
    value_ids,
)
from graphstep.trace.run import Run, Step
from graphstep.trace.splice import Edit
from graphstep.trace.topology import Graph
from graphstep.trace.trace import Trace
from graphstep.trace.values import Kind

__all__ = ["TraceFileError", "TraceReader", "read_trace"]

_HEADER = re.compile(rb'(?:\xef\xbb\xbf)?\{"graphstep": ?(\d{1,9})[,}]')
_LONGEST_HEADER = 200
_NOT_A_TRACE = 'This is not a graphstep trace: it does not start with {"graphstep":…}.'

_Head: TypeAlias = int | str | tuple[int, str | tuple[Edit, ...]] | None


class _Record(msgspec.Struct):
    values: list[bool | int | float | str | tuple[Kind, str, _Head, tuple[int, ...]] | None] = []
    graphs: list[Graph] = []
    sources: dict[str, str] = {}
    secrets: list[str] = []
    run: Run | None = None
    trace: dict[str, Any] | None = None
    step: Step | None = None


_Summary = msgspec.defstruct(
    "_Summary",
    [
        (field.name, field.type, msgspec.UNSET)
        for field in dataclasses.fields(Trace)
        if field.name in lines.SUMMARY_FIELDS
    ],
)


_decode = msgspec.json.Decoder(_Record).decode


def _parse(body: bytearray) -> _Record:
    try:
        return _decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError):  # only the slower parser takes a lone surrogate
        return msgspec.convert(json.loads(body.decode(errors="surrogatepass")), _Record)


class TraceReader:
    """`trace` is one object that grows. It has no graph until `started`, and is "running" until finished."""

    def __init__(self) -> None:
        self.trace = Trace([], Run(0))
        self._extents = Extents()
        self._unread = bytearray()
        self._bytes = self._lines = self._checksum = 0

    @property
    def started(self) -> bool:
        return bool(self.trace.graphs)

    def feed(self, data: bytes) -> None:
        """Take the next bytes, cut anywhere. After a `TraceFileError` the reader is of no more use."""
        self._bytes += len(data)
        if self._bytes > lines.MOST_BYTES:
            raise lines.too_large()
        unread, start = self._unread, 0
        searched = len(unread)
        unread += data
        while (end := unread.find(b"\n", searched)) >= 0:
            self._take_line(unread[start:end])
            start = searched = end + 1
        del unread[:start]
        if not self._lines and len(unread) > _LONGEST_HEADER:
            raise TraceFileError(_NOT_A_TRACE)

    def close(self) -> Trace:
        """No more will come. A run that was not finished is "stopped", at its last whole step."""
        if self._unread.rstrip().endswith(b"}]"):
            try:
                lines.unpack(self._unread, self._checksum)
            except ValueError:
                pass  # a line cut short
            else:
                self.feed(b"\n")
        if not self.started:
            if not self._lines and not lines.HEADER.startswith(self._unread):
                _check_header(self._unread)
            raise TraceFileError("The trace ends before its graph." if self._bytes else "The trace is empty.")
        if self.trace.run.status == "running":
            self.trace.run.status = "stopped"
        return self.trace

    def _take_line(self, line: bytearray) -> None:
        self._lines += 1
        if self._lines == 1:
            _check_header(line)
        elif line and not line.isspace():
            try:
                body, self._checksum = lines.unpack(line, self._checksum)
                self._apply(_parse(body))
            except TraceFileError:
                raise
            except RecursionError:
                raise TraceFileError(
                    f"Line {self._lines} is nested deeper than the limit of {DEEPEST_GRAPH} levels."
                ) from None
            except (ValueError, OverflowError, msgspec.DecodeError) as error:
                raise TraceFileError(
                    f"The trace is damaged at line {self._lines}: {str(error)[:200]}."
                ) from None

    def _apply(self, record: _Record) -> None:
        trace = self.trace
        self._add_values(record.values)
        for graph in record.graphs:
            check_graph(graph)
        trace.graphs += record.graphs
        trace.sources |= record.sources
        trace.secrets.update(record.secrets)
        if record.trace is not None:
            summary = msgspec.structs.asdict(msgspec.convert(record.trace, _Summary))
            for name, value in summary.items():
                if value is not msgspec.UNSET:
                    setattr(trace, name, value)
            named = (trace.result, trace.config, trace.context)
            check_ids([value for value in named if value is not None], len(trace.values.entries))
        if record.run is not None:
            record.run.steps = []
            check_run(record.run, trace.graphs)
            if trace.steps and record.run.graph != trace.run.graph:
                raise ValueError("the run changes its graph")
            for field in dataclasses.fields(Run):
                if field.name != "steps":
                    setattr(trace.run, field.name, getattr(record.run, field.name))
        if record.step is not None:
            if not self.started:
                raise ValueError("a step comes before its graph")
            check_step(record.step, len(trace.steps), trace.graph, trace.graphs)
            check_ids(value_ids(record.step), len(trace.values.entries))
            trace.steps.append(record.step)

    def _add_values(self, new: list[Any]) -> None:
        values = self.trace.values
        for data in new:
            entry = entry_from_json(data, values.entries, self._extents.lengths)
            if fault := self._extents.add(entry):
                raise TraceFileError(f"A value at line {self._lines} of the trace {fault}.")
            added = values.append(entry)
            if type(data) is str:
                values.strings.setdefault(data, added)


def _check_header(line: bytearray) -> None:
    header = _HEADER.match(line)
    if header is None or int(header[1]) < 1:
        raise TraceFileError(_NOT_A_TRACE)
    if int(header[1]) > lines.FORMAT:
        raise TraceFileError(
            f"The trace is of format {int(header[1])}, from a newer release; this one reads up to format "
            f"{lines.FORMAT}. Upgrade graphstep to open it."
        )


def read_trace(source: str | PathLike[str] | bytes) -> Trace:
    """The trace in a file, or in a file's bytes. It has no findings until the rules judge it."""
    reader = TraceReader()
    if isinstance(source, bytes):
        reader.feed(source)
        return reader.close()
    path = Path(source)
    try:
        if path.stat().st_size > lines.MOST_BYTES:
            raise lines.too_large()
        with path.open("rb") as file:
            while chunk := file.read(2**20):
                reader.feed(chunk)
        return reader.close()
    except OSError as error:
        raise TraceFileError(f"Cannot read {path}: {error.strerror}.") from None
    except TraceFileError as error:
        raise TraceFileError(f"Cannot open {path}. {error}") from None
