"""Each feature of LangGraph leaves the evidence that it should."""

import asyncio
import operator
from typing import Annotated, TypedDict

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.cache.memory import InMemoryCache
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.managed import RemainingSteps
from langgraph.types import CachePolicy, Command, RetryPolicy, Send, interrupt

import graphstep
from graphstep.trace.restore import to_python

THREAD = {"configurable": {"thread_id": "1"}}


class State(TypedDict, total=False):
    log: Annotated[list, operator.add]


def line(*nodes, **options):
    builder = StateGraph(State).add_sequence([(f"n{i}", node) for i, node in enumerate(nodes)])
    return builder.add_edge(START, "n0").compile(**options)


def logs(text):
    return lambda state: {"log": [text]}


def test_parallel_tasks_are_in_merge_order_and_sends_keep_their_payloads():
    builder = StateGraph(State).add_node("b", logs("b")).add_node("a", logs("a"))
    builder.add_node("sent", lambda number: {"log": [number]})
    builder.add_conditional_edges(
        START, lambda state: [*(Send("sent", n) for n in range(11, -1, -1)), "b", "a"]
    )
    trace = graphstep.record(builder, {"log": []})
    tasks = trace.steps[1].tasks
    assert [to_python(trace.values, task.writes[0].value)[0] for task in tasks] == trace.output["log"]
    assert [to_python(trace.values, task.payload) for task in tasks[2:]] == list(range(11, -1, -1))


def test_subgraphs_and_graphs_invoked_inside_a_node_are_nested_runs():
    inner = line(logs("inner"))
    trace = graphstep.record(line(inner, lambda state: inner.invoke({}) and inner.invoke({})), {"log": []})
    assert [len(step.tasks[0].runs) for step in trace.steps] == [0, 1, 2]
    assert to_python(trace.values, trace.steps[1].tasks[0].runs[0].steps[1].state["log"]) == ["inner"]


def test_a_command_to_the_parent_is_the_subgraph_nodes_write_and_route():
    inner = line(lambda state: Command(graph=Command.PARENT, goto="next", update={"log": ["up"]}))
    builder = (
        StateGraph(State).add_node("inner", inner).add_node("next", logs("next")).add_edge(START, "inner")
    )
    trace = graphstep.record(builder, {"log": []})
    outer = trace.steps[1].tasks[0]
    assert ([write.key for write in outer.writes], [route.target for route in outer.routes]) == (
        ["log"],
        ["next"],
    )
    assert (trace.output, trace.findings) == ({"log": ["up", "next"]}, [])


def test_retries_and_cached_nodes_are_marked():
    errors = [ConnectionError("busy")]

    def flaky(state):
        if errors:
            raise errors.pop()
        return {"log": ["done"]}

    builder = StateGraph(State).add_edge(START, "flaky")
    builder.add_node(
        flaky, retry_policy=RetryPolicy(initial_interval=0, jitter=False), cache_policy=CachePolicy()
    )
    graph = builder.compile(cache=InMemoryCache())
    first, second = (graphstep.record(graph, {"log": []}).steps[1].tasks[0] for _ in range(2))
    assert ([retry.message for retry in first.retries], first.outcome, first.failure) == (
        ["busy"],
        "done",
        None,
    )
    assert (second.outcome, [write.key for write in second.writes]) == ("cached", ["log"])


def test_an_interrupt_and_its_resumption():
    graph = line(logs("a"), lambda state: {"log": [interrupt("ok?")]}, checkpointer=InMemorySaver())
    paused = graphstep.record(graph, {"log": []}, THREAD)
    assert (paused.status, paused.run.pending) == ("interrupted", ["n1"])
    assert paused.output["__interrupt__"][0].value == "ok?"
    resumed = graphstep.record(graph, Command(resume="yes"), THREAD)
    assert [step.kind for step in resumed.steps] == ["resume", "superstep"]
    assert [resumed.state_at(0), resumed.output] == [{"log": ["a"]}, {"log": ["a", "yes"]}]


def test_a_second_turn_starts_from_the_threads_state():
    graph = line(logs("reply"), checkpointer=InMemorySaver())
    graph.invoke({"log": ["one"]}, THREAD)
    trace = graphstep.record(graph, {"log": ["two"]}, THREAD)
    assert (trace.state_at(0), trace.findings) == ({"log": ["one", "reply", "two"]}, [])


def test_a_managed_value_is_no_part_of_the_state_and_may_be_passed_back():
    class Managed(TypedDict):
        count: int
        remaining_steps: RemainingSteps

    builder = StateGraph(Managed).add_node("n", lambda state: {**state, "count": 1}).add_edge(START, "n")
    trace = graphstep.record(builder, {"count": 0})
    assert (trace.state_at(1), trace.findings) == ({"count": 1}, [])


def test_the_functional_api_is_a_sequence_of_tasks():
    @task
    def double(number):
        return number * 2

    @entrypoint()
    def flow(numbers):
        return [double(number).result() for number in numbers]

    trace = graphstep.record(flow, [1, 2])
    calls = [(t.node, to_python(trace.values, t.returned)) for t in trace.steps[1].tasks if t.kind == "call"]
    assert (calls, trace.output) == ([("double", 2), ("double", 4)], [2, 4])


@pytest.mark.parametrize("asynchronous", [False, True])
def test_prints_model_calls_and_tool_calls_belong_to_their_task(asynchronous, capsys):
    usage = {"input_tokens": 3, "output_tokens": 2, "total_tokens": 5}
    model = GenericFakeChatModel(messages=iter([AIMessage("hello", usage_metadata=usage)]))

    @tool
    def add(a: int) -> int:
        """Add one."""
        return a + 1

    def node(state):
        print("working")
        return {"log": [model.invoke("hi").content, add.invoke({"a": 1})]}

    async def anode(state):
        print("working")
        return {"log": [(await model.ainvoke("hi")).content, await add.ainvoke({"a": 1})]}

    trace = (
        asyncio.run(graphstep.arecord(line(anode), {})) if asynchronous else graphstep.record(line(node), {})
    )
    found = trace.steps[1].tasks[0]
    chat, call = found.calls
    assert found.printed == capsys.readouterr().out == "working\n"
    assert (to_python(trace.values, chat.input)[0].content, chat.input_tokens, chat.output_tokens) == (
        "hi",
        3,
        2,
    )
    assert (call.name, to_python(trace.values, call.input), to_python(trace.values, call.output)) == (
        "add",
        {"a": 1},
        2,
    )


def test_an_unannotated_router_has_its_real_edges_and_none_to_end():
    builder = StateGraph(State).add_node("a", logs("a")).add_node("b", logs("b")).add_edge("b", END)
    builder.add_conditional_edges(START, lambda state: "a" if state["log"] else "b")
    edges = {(edge.source, edge.target) for edge in graphstep.record(builder, {"log": []}).graph.edges}
    assert edges == {(START, "a"), (START, "b"), ("b", END)}


def test_a_keys_type_reads_as_it_was_written():
    graph = StateGraph(MessagesState).add_node("n", lambda state: None).add_edge(START, "n")
    assert graphstep.record(graph, {"messages": []}).graph.keys["messages"].declared == "list[AnyMessage]"


def test_a_failed_run_replays_up_to_the_failure_with_only_the_users_frames():
    trace = graphstep.record(line(logs("a"), lambda state: 1 / 0), {"log": []})
    assert (trace.status, trace.output, trace.state_at(1)) == ("failed", None, {"log": ["a"]})
    assert [frame.at.file for frame in trace.failure.frames] == [__file__]


def test_a_run_that_cannot_start_is_a_failed_trace():
    trace = graphstep.record(line(logs("a"), checkpointer=InMemorySaver()), {"log": []})
    assert (trace.status, trace.steps) == ("failed", [])
    assert "thread_id" in trace.findings[0].message
