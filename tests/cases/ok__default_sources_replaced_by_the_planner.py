"""Default sources replaced by the planner."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    question: str
    sources: list[str] = ["web", "news"]
    answer: str = ""


def choose(state: State):
    return {"sources": ["docs"]} if "python" in state.question else {}


def search(state: State):
    return {"answer": "searched " + ",".join(state.sources)}


builder = StateGraph(State)
builder.add_node("choose", choose)
builder.add_node("search", search)
builder.add_edge(START, "choose")
builder.add_edge("choose", "search")
builder.add_edge("search", END)
graph = builder.compile()
