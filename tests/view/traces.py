"""Real runs for the view's tests."""

import copy
import json
import operator
import runpy
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage, RemoveMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt

import graphstep
from graphstep.recorder.capture import capturing
from graphstep.recorder.recording import Recording
from graphstep.rules import judge
from graphstep.samples import sample

CASES = Path(__file__).parents[1] / "cases"
MARKUP = '</script><img src=x onerror="throw 1">&amp;\\N'


class Log(TypedDict, total=False):
    log: Annotated[list, operator.add]
    n: int
    data: object


def _graph_in(path):
    return runpy.run_path(str(path))["graph"]


@cache
def of_sample(id):
    found = sample(id)
    config = {"recursion_limit": 40, **(found.config or {})}
    return graphstep.record(_graph_in(found.path), copy.deepcopy(found.input), config, found.context)


def of_case(name):
    case = json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))
    config = {"recursion_limit": 60, **case.get("config", {})}
    return graphstep.record(_graph_in(CASES / f"{name}.py"), case["input"], config)


def not_run(id):
    trace = Recording(_graph_in(sample(id).path)).trace
    judge(trace)
    return trace


def chain(nodes, given=None, schema=Log):
    builder = StateGraph(schema).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))
    return graphstep.record(builder, given or {"n": 0}, {"recursion_limit": 1000})


def loop(steps, node, given, schema=Log):
    builder = StateGraph(schema).add_node("work", node).add_edge(START, "work")
    builder.add_conditional_edges("work", lambda state: "work" if state["n"] < steps else END)
    return graphstep.record(builder, given, {"recursion_limit": steps + 5})


def chat(steps):
    class Chat(MessagesState):
        n: int

    def reply(state):
        return {"messages": [AIMessage(f"{state['n']} " + "word " * 200)], "n": state["n"] + 1}

    return loop(steps, reply, {"n": 0}, Chat)


def forgetful_chat():
    nodes = {
        "answer": lambda state: {"messages": [AIMessage("Paris", id="a")]},
        "expand": lambda state: {"messages": [AIMessage("It is on the Seine", id="b")]},
        "trim": lambda state: {"messages": [RemoveMessage(id="a")]},
    }
    return chain(nodes, {"messages": [("user", "Capital of France?")]}, MessagesState)


def unknown_router():
    builder = StateGraph(Log).add_node("pick", lambda state: {}).add_edge(START, "pick")
    builder.add_node("left", lambda state: {"n": 1}).add_node("right", lambda state: {"n": 2})
    builder.add_conditional_edges("pick", lambda state: state["data"])
    return graphstep.record(builder, {"data": "left"})


def fan_out(width):
    builder = StateGraph(Log).add_node("square", lambda n: {"log": [n * n]})
    builder.add_conditional_edges(START, lambda state: [Send("square", n) for n in range(width)], ["square"])
    return graphstep.record(builder, {"n": 0})


def functional():
    @task
    def double(n):
        return n * 2

    @task
    def describe(n):
        return f"got {n}"

    @entrypoint()
    def workflow(n):
        return describe(double(double(n).result()).result()).result()

    return graphstep.record(workflow, 3)


def resumed():
    builder = StateGraph(Log).add_node("ask", lambda state: {"data": interrupt("Go on?")})
    graph = builder.add_edge(START, "ask").add_edge("ask", END).compile(InMemorySaver())
    recording = Recording(graph)
    for given in ({"n": 0}, Command(resume="yes")):
        with capturing(recording):
            graph.invoke(given, {"configurable": {"thread_id": "1"}})
    return recording.trace


def hostile():
    """Markup wherever a user's text can be, and the values that JSON cannot hold."""
    schema = TypedDict("State", {MARKUP: str, "=cmd": str, "__proto__": object, "messages": list})

    def write(state):
        print(MARKUP)  # </script><img src=x onerror="throw 1">
        odd = [2**64 + 1, float("nan"), "\ud800", 10**5000, b"\xff", {MARKUP: {1}}]
        return {MARKUP: MARKUP, "=cmd": "=1+1", "__proto__": odd, "messages": [AIMessage(MARKUP)], "<b>": 1}

    def fail(state):
        raise ValueError(MARKUP)

    builder = StateGraph(schema).add_node(MARKUP, write).add_node("<b>x</b>", fail).add_edge(START, MARKUP)
    builder.add_node("@A1 数\ud800\0", fail)
    builder.add_conditional_edges(MARKUP, lambda state: "<i>", {"<i>": "<b>x</b>", MARKUP: END})
    return replace(graphstep.record(builder.compile(name=MARKUP), {"=cmd": "a"}), gaps=[MARKUP])
