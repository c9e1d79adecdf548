"""Random graphs run the same with and without a recorder, and the trace holds what LangGraph streamed."""

import asyncio
import copy
import operator
from collections import Counter
from typing import Annotated, TypedDict

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Send
from pydantic import BaseModel

import graphstep
from graphstep.trace.restore import to_python

CALLS = Counter()


def merge(left, right):
    CALLS["reducer"] += 1
    return {**left, **right}


class Plain(TypedDict, total=False):
    log: Annotated[list, operator.add]
    table: Annotated[dict, merge]
    rows: list
    other: list
    ticks: Annotated[int, operator.add]


class Model(BaseModel):
    log: Annotated[list, operator.add] = []
    table: Annotated[dict, merge] = {}
    rows: list = []
    other: list = []
    ticks: Annotated[int, operator.add] = 0


def get(state, key):
    return state[key] if isinstance(state, dict) else getattr(state, key)


def grow_in_place(state):
    get(state, "rows").append({"n": [len(get(state, "rows"))]})
    return {}


def change_deep_in_place(state):
    get(state, "rows")[0]["n"].append(True)
    return {}


def rename_in_place(state):
    row = get(state, "rows")[-1]
    row["m" if "n" in row and len(get(state, "rows")) > 1 else "n"] = row.pop(next(iter(row)))
    return {}


def fail(state):
    raise ValueError("on purpose")


WRITERS = [
    lambda state: {},
    lambda state: {"log": ["entry"]},
    lambda state: {"log": [get(state, "rows")[0]]},
    lambda state: {"table": {f"k{get(state, 'ticks')}": [1.0, 1]}},
    lambda state: {"unknown": 1},
]
# Parallel tasks that change the same objects race, so these run only in graphs without a fan-out.
LONE_WRITERS = [
    lambda state: {"rows": [*get(state, "rows"), {"n": []}]},
    lambda state: {"rows": get(state, "rows")[:1] + get(state, "rows")[2:]},
    lambda state: {"other": get(state, "rows")},
    lambda state: {"other": [*get(state, "rows"), 1], "rows": [*get(state, "rows"), {"n": [2]}]},
    lambda state: {"table": {"rows": get(state, "rows")}},
    grow_in_place,
    change_deep_in_place,
    rename_in_place,
    fail,
]


@st.composite
def plans(draw, depth=0):
    parallel = draw(st.booleans()) and depth == 0
    size = draw(st.integers(1, 5))
    writers = st.sampled_from(WRITERS if parallel else WRITERS + LONE_WRITERS)
    bodies = writers if parallel or depth else writers | writers | plans(depth=1)
    links = ["edge", "router", "loop", "goto", *(["fork", "send"] if parallel else [])]
    nodes = [(draw(bodies), draw(st.sampled_from(links)), draw(st.integers(0, size))) for _ in range(size)]
    return draw(st.sampled_from([Plain, Model])), nodes


def build(plan):
    schema, nodes = plan
    builder = StateGraph(schema)
    names = [f"n{index}" for index in range(len(nodes))] + [END]
    builder.add_edge(START, "n0")
    for index, (body, link, pick) in enumerate(nodes):
        name, following, ahead = names[index], names[index + 1], names[max(pick, index + 1)]
        is_subgraph = isinstance(body, tuple)
        builder.add_node(
            name, build(body) if is_subgraph else node(name, body, ahead if link == "goto" else None)
        )
        if link in ("edge", "fork") or is_subgraph:
            builder.add_edge(name, following)
            if link == "fork":
                builder.add_edge(name, ahead)
        elif link != "goto":
            builder.add_conditional_edges(name, router(name, link, ahead, names[min(pick, index)]))
    return builder.compile()


def node(name, body, goto):
    def run(state):
        CALLS[name] += 1
        update = body(state) | ({"ticks": 1} if name != "n1" else {})
        return Command(update=update, goto=goto) if goto else update

    return run


def router(name, link, ahead, back):
    def route(state):
        CALLS[f"after {name}"] += 1
        if link == "send" and ahead != END:
            return [Send(ahead, state), Send(ahead, state)]
        return back if link == "loop" and get(state, "ticks") < 4 else ahead

    return route


def stream(graph, rows, asynchronous):
    """Each chunk as it was when emitted, the exception if any, and how often each function ran."""
    CALLS.clear()
    start = {"rows": [{"n": [number]} for number in range(rows)], "other": []}
    options = {"config": {"recursion_limit": 12, "max_concurrency": 1}, "stream_mode": ["values", "updates"]}
    chunks, raised = {"values": [], "updates": []}, None

    async def consume():
        async for mode, chunk in graph.astream(start, **options):
            chunks[mode].append(copy.deepcopy(chunk))

    try:
        if asynchronous:
            asyncio.run(consume())
        else:
            for mode, chunk in graph.stream(start, **options):
                chunks[mode].append(copy.deepcopy(chunk))
    except Exception as error:
        raised = type(error)
    return chunks["values"], sorted(chunks["updates"], key=repr), raised, dict(CALLS)


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(plans(), st.sampled_from([1, 40]))
def test_a_watched_run_equals_a_plain_one_and_its_trace_equals_its_streams(plan, rows):
    graph = build(plan)
    plain = stream(graph, rows, asynchronous=False)
    with graphstep.watch() as traces:
        watched = stream(graph, rows, asynchronous=False)
    assert repr(watched[:3]) == repr(plain[:3])
    assert watched[3] == plain[3]

    (trace,) = traces
    assert trace.gaps == []
    assert trace.status == ("failed" if plain[2] else "completed")
    assert repr([trace.state_at(step.index) for step in trace.steps if step.values]) == repr(plain[0])
    assert repr([to_python(trace.values, chunk) for step in trace.steps for chunk in step.values]) == repr(
        plain[0]
    )
    updates = [to_python(trace.values, chunk) for step in trace.steps for chunk in step.updates]
    assert repr(sorted(updates, key=repr)) == repr(plain[1])


@settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(plans())
def test_an_async_run_gives_the_same_states_as_a_sync_one(plan):
    graph = build(plan)
    with graphstep.watch() as traces:
        outcomes = [stream(graph, 3, asynchronous)[2:] for asynchronous in (False, True)]
    assert outcomes[0] == outcomes[1]
    states = [[trace.state_at(step.index) for step in trace.steps] for trace in traces]
    assert states[0] == states[1]
