"""Report inside a team."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    company: str
    price: int
    filings: str
    risk: str
    text: str


def quote(state: State):
    return {"price": 10}


def fetch(state: State):
    return {"filings": "10-K of " + state["company"]}


def assess(state: State):
    return {"risk": "low in " + state["filings"]}


def report(state: State):
    return {"text": f"{state.get('price')} {state.get('risk')}"}


team_builder = StateGraph(State)
team_builder.add_node("quote", quote)
team_builder.add_node("report", report)
team_builder.add_node("fetch", fetch)
team_builder.add_node("assess", assess)
team_builder.add_edge(START, "quote")
team_builder.add_edge("quote", "report")
team_builder.add_edge("report", END)
team_builder.add_edge(START, "fetch")
team_builder.add_edge("fetch", "assess")
team_builder.add_edge("assess", "report")
team = team_builder.compile()
builder = StateGraph(State)
builder.add_node("team", team)
builder.add_edge(START, "team")
builder.add_edge("team", END)
graph = builder.compile()
