"""Small graphs and helpers for the tests of saving."""

import io
import operator
from typing import Annotated, Any, TypedDict

from langgraph.graph import START, StateGraph

import graphstep
from graphstep.trace.file import lines
from graphstep.trace.file.writer import TraceWriter
from graphstep.trace.restore import to_json


class State(TypedDict, total=False):
    data: Any
    more: Any
    password: Any
    log: Annotated[list, operator.add]


def chain(*functions, **options):
    builder = StateGraph(State)
    builder.add_sequence([(f"n{index}", function) for index, function in enumerate(functions)])
    return builder.add_edge(START, "n0").compile(**options)


def holding(*values):
    """The trace of a run whose steps write these values in turn."""
    return graphstep.record(chain(*(lambda _, v=value: {"data": v, "log": [1]} for value in values)), {})


def bytes_of(trace, **options):
    stream = io.BytesIO()
    TraceWriter(stream, **options).finish(trace)
    return stream.getvalue()


def everything_in(trace):
    """All of a trace as text, to search for what must not be there."""
    output = None if trace.result is None else to_json(trace.values, trace.result)
    parts = (trace.graphs, trace.run, trace.values.entries, trace.sources, trace.findings, trace.gaps)
    return repr((*parts, trace.secrets, output))


def file_of(*records):
    """A file with true checksums, whatever its records hold."""
    chunks, checksum = [lines.HEADER], 0
    for record in records:
        line, checksum = lines.pack(record if isinstance(record, bytes) else lines.to_bytes(record), checksum)
        chunks.append(line)
    return b"".join(chunks)
