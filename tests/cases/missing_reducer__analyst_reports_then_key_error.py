"""Analyst reports then key error."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    ticker: str
    reports: dict[str, str]
    decision: str


def make_analyst(kind):
    def analyst(state: State):
        return {"reports": {kind: f"{kind} view of {state['ticker']}"}}

    return analyst


def trader(state: State):
    return {"decision": state["reports"]["market"] + state["reports"]["news"]}


builder = StateGraph(State)
builder.add_node("market", make_analyst("market"))
builder.add_node("news", make_analyst("news"))
builder.add_node("trader", trader)
builder.add_edge(START, "market")
builder.add_edge("market", "news")
builder.add_edge("news", "trader")
builder.add_edge("trader", END)
graph = builder.compile()
