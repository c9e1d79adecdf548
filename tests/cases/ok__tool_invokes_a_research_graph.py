"""Tool invokes a research graph."""

import operator
from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode


class Research(TypedDict):
    topic: str
    notes: Annotated[list[str], operator.add]


def gather(state: Research):
    return {"notes": ["on " + state["topic"]]}


research_builder = StateGraph(Research)
research_builder.add_node("gather", gather)
research_builder.add_edge(START, "gather")
research_builder.add_edge("gather", END)
research = research_builder.compile()


@tool
def study(topic: str) -> str:
    """Research a topic."""
    return "; ".join(research.invoke({"topic": topic, "notes": ["seed"]})["notes"])


def agent(state: MessagesState):
    return {
        "messages": [
            AIMessage("", tool_calls=[{"name": "study", "args": {"topic": t}, "id": t} for t in "xy"])
        ]
    }


builder = StateGraph(MessagesState)
builder.add_node("tools", ToolNode([study]))
builder.add_node("agent", agent)
builder.add_edge(START, "agent")
builder.add_edge("agent", "tools")
builder.add_edge("tools", END)
graph = builder.compile()
