"""The graphs that are timed. Each function takes a scale and gives (graph builder, input)."""

import base64
import operator
import os
from typing import Annotated, TypedDict

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, RemoveMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Send
from pydantic import BaseModel


class Counted(TypedDict, total=False):
    count: int
    blob: str
    docs: list[dict]


def loop(schema, node, done):
    builder = StateGraph(schema).add_node("node", node).add_edge(START, "node")
    return builder.add_conditional_edges("node", lambda state: END if done(state) else "node")


def counter(steps):
    return loop(Counted, lambda state: {"count": state["count"] + 1}, lambda state: state["count"] >= steps)


def documents(number):
    return [{"id": n, "text": f"document {n}", "meta": {"tags": ["a", "b"]}} for n in range(number)]


def chat(scale):
    """1,000 steps, each adding an incompressible 1 KB message."""
    steps = 1000 * scale

    def reply(state):
        return {"messages": [AIMessage(base64.b64encode(os.urandom(768)).decode())]}

    return loop(MessagesState, reply, lambda state: len(state["messages"]) >= steps), {"messages": []}


def chat_in_place(scale):
    """500 steps that append to the history in place, and return the whole state."""

    def reply(state):
        state["messages"].append(AIMessage(os.urandom(20).hex()))
        return state

    return loop(MessagesState, reply, lambda state: len(state["messages"]) >= 500 * scale), {"messages": []}


def count(scale):
    """2,000 tiny steps."""
    return counter(2000 * scale), {"count": 0}


def blob(scale):
    """200 steps beside a 5 MB string."""
    return counter(200 * scale), {"count": 0, "blob": os.urandom(2_500_000).hex()}


def docs(scale):
    """200 steps beside 5,000 nested dicts."""
    return counter(200 * scale), {"count": 0, "docs": documents(5000 * scale)}


def docs_scanned(scale):
    """As docs, but the node changes an outside list, so the documents are scanned after every step."""
    steps, seen = 200 * scale, []

    def node(state):
        seen.append(state["count"])
        return {"count": state["count"] + 1}

    return loop(Counted, node, lambda state: state["count"] >= steps), {"count": 0, "docs": documents(5000)}


def send(scale):
    """A 1,000-way Send."""

    class Spread(TypedDict):
        docs: list[dict]
        sizes: Annotated[list[int], operator.add]

    builder = StateGraph(Spread).add_node("measure", lambda job: {"sizes": [len(job["doc"]["text"])]})
    builder.add_conditional_edges(
        START, lambda state: [Send("measure", {"doc": doc}) for doc in state["docs"]]
    )
    return builder, {"docs": documents(1000 * scale)}


def pydantic(scale):
    """500 steps on a Pydantic state, each adding a model to a list."""

    class Line(BaseModel):
        sku: str
        quantity: int

    class Order(BaseModel):
        lines: list[Line] = []
        total: int = 0

    def add_line(state):
        lines = list(state.lines)
        lines.append(Line(sku=f"sku-{state.total}", quantity=1))
        return {"lines": lines, "total": state.total + 1}

    return loop(Order, add_line, lambda state: state.total >= 500 * scale), {"total": 0}


def subgraphs(scale):
    """200 steps, each through two levels of subgraph."""
    graph = (
        StateGraph(Counted)
        .add_node("add", lambda state: {"count": state["count"] + 1})
        .add_edge(START, "add")
    )
    graph = StateGraph(Counted).add_node("inner", graph.compile()).add_edge(START, "inner")
    builder = loop(Counted, graph.compile(), lambda state: state["count"] >= 200 * scale)
    return builder, {"count": 0, "docs": documents(100)}


def asynchronous(scale):
    """1,000 steps of an async node."""

    async def node(state):
        return {"count": state["count"] + 1}

    return loop(Counted, node, lambda state: state["count"] >= 1000 * scale), {"count": 0}


def agent(scale):
    """A `create_agent` loop of 100 tool calls, on a scripted model."""
    from langchain.agents import create_agent

    class Scripted(BaseChatModel):
        _llm_type = "scripted"

        def bind_tools(self, tools, **kwargs):
            return self

        def _generate(self, messages, stop=None, run_manager=None, **kwargs):
            call = {"name": "double", "args": {"number": len(messages)}, "id": f"call-{len(messages)}"}
            reply = AIMessage("done") if len(messages) > 200 * scale else AIMessage("", tool_calls=[call])
            return ChatResult(generations=[ChatGeneration(message=reply)])

    def double(number: int) -> int:
        """Double a number."""
        return 2 * number

    return create_agent(Scripted(), [double]).builder, {"messages": [("user", "go")]}


def growing_dict(scale):
    """500 steps, each merging one more entry into a dict."""

    class Crawl(TypedDict):
        pages: Annotated[dict, operator.or_]

    def fetch(state):
        number = len(state["pages"])
        return {"pages": {f"page-{number}": {"title": f"Page {number}", "links": [1, 2]}}}

    return loop(Crawl, fetch, lambda state: len(state["pages"]) >= 500 * scale), {"pages": {}}


def queue(scale):
    """500 documents, each step moving the first to another list."""

    class Work(TypedDict):
        todo: list[dict]
        done: Annotated[list[dict], operator.add]

    def take(state):
        return {"todo": state["todo"][1:], "done": state["todo"][:1]}

    return loop(Work, take, lambda state: not state["todo"]), {"todo": documents(500 * scale)}


def window(scale):
    """500 steps of a chat that is trimmed to its last 100 messages."""

    class Trimmed(MessagesState):
        count: int

    def reply(state):
        old = [RemoveMessage(message.id) for message in state["messages"][:-99]]
        return {"messages": [*old, AIMessage(f"reply {state['count']}")], "count": state["count"] + 1}

    return loop(Trimmed, reply, lambda state: state["count"] >= 500 * scale), {"count": 0}


def checklist(scale):
    """300 documents, each step replacing one with a copy that is marked done."""

    class Plan(TypedDict):
        items: list[dict]
        count: int

    def tick(state):
        items = [item | {"done": True} if item["id"] == state["count"] else item for item in state["items"]]
        return {"items": items, "count": state["count"] + 1}

    given = {"items": documents(300 * scale), "count": 0}
    return loop(Plan, tick, lambda state: state["count"] >= 300 * scale), given


def nested_queue(scale):
    """300 documents in a field of a Pydantic model, which each step copies without the first."""

    class Plan(BaseModel):
        steps: list[dict]

    class Planned(TypedDict):
        plan: Plan

    def take(state):
        return {"plan": state["plan"].model_copy(update={"steps": state["plan"].steps[1:]})}

    return loop(Planned, take, lambda state: not state["plan"].steps), {
        "plan": Plan(steps=documents(300 * scale))
    }


def growing_text(scale):
    """500 steps, each adding 400 characters to one string."""

    class Draft(TypedDict):
        text: Annotated[str, operator.add]

    def write(state):
        return {"text": os.urandom(200).hex()}

    return loop(Draft, write, lambda state: len(state["text"]) >= 200_000 * scale), {"text": ""}


def embeddings(scale):
    """200 steps, each adding a chunk with 768 floats."""
    import numpy as np  # here, or it would add to every workload's memory

    class Index(TypedDict):
        chunks: Annotated[list[dict], operator.add]

    def embed(state):
        return {"chunks": [{"text": f"chunk {len(state['chunks'])}", "vector": np.random.rand(768).tolist()}]}

    return loop(Index, embed, lambda state: len(state["chunks"]) >= 200 * scale), {"chunks": []}


def growing_set(scale):
    """500 steps, each adding a string to a set."""

    class Crawl(TypedDict):
        seen: Annotated[set[str], operator.or_]

    def visit(state):
        return {"seen": {f"page-{len(state['seen'])}"}}

    return loop(Crawl, visit, lambda state: len(state["seen"]) >= 500 * scale), {"seen": set()}


WORKLOADS = [
    chat,
    count,
    blob,
    docs,
    docs_scanned,
    chat_in_place,
    send,
    pydantic,
    subgraphs,
    asynchronous,
    agent,
    growing_dict,
    queue,
    window,
    checklist,
    nested_queue,
    growing_text,
    embeddings,
    growing_set,
]
