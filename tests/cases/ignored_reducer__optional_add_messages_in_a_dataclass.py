"""Greet a caller."""

from dataclasses import dataclass
from typing import Annotated, Optional

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages

History = Annotated[list[AnyMessage], add_messages]


@dataclass
class Call:
    messages: Optional[History] = None  # noqa: UP045


builder = StateGraph(Call)
builder.add_sequence(
    [
        ("greet", lambda s: {"messages": [AIMessage("Good morning.")]}),
        ("offer", lambda s: {"messages": [AIMessage("How can I help?")]}),
    ]
)
builder.add_edge(START, "greet")
graph = builder.compile()
