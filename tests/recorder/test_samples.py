"""Every sample's trace holds LangGraph's own streams and result."""

import asyncio
import copy
import re

import pytest
from graph_files import graph_in

import graphstep
from graphstep.samples import samples
from graphstep.trace.restore import to_python

pytestmark = pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.id)


def test_the_chunks_are_those_of_the_same_execution(sample):
    emitted = {"values": [], "updates": []}

    async def consume():
        graph, given = graph_in(sample.path), copy.deepcopy(sample.input)
        async for mode, chunk in graph.astream(
            given, sample.config, context=sample.context, stream_mode=[*emitted]
        ):
            emitted[mode].append(copy.deepcopy(chunk))

    with graphstep.watch() as traces:
        (error,) = asyncio.run(settled(consume()))
    (trace,) = traces
    assert (trace.status == "failed") == (error is not None)
    assert [to_python(trace.values, chunk) for step in trace.steps for chunk in step.values] == emitted[
        "values"
    ]
    assert [to_python(trace.values, chunk) for step in trace.steps for chunk in step.updates] == emitted[
        "updates"
    ]


def test_the_output_is_that_of_a_plain_invoke(sample):
    call = graph_in(sample.path).ainvoke(copy.deepcopy(sample.input), sample.config, context=sample.context)
    (expected,) = asyncio.run(settled(call))
    trace = graphstep.record(
        graph_in(sample.path), copy.deepcopy(sample.input), sample.config, sample.context
    )
    if isinstance(expected, Exception):
        assert (trace.status, trace.failure.type, trace.output) == ("failed", type(expected).__name__, None)
    else:
        assert without_ids(trace.output) == without_ids(expected)


async def settled(call):
    return await asyncio.gather(call, return_exceptions=True)


def without_ids(output):
    return re.sub(r"[0-9a-f-]{32,}", "", repr(output))
