"""Wide state passed to a narrow graph."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    user: str
    reply: str


class Search(TypedDict):
    question: str
    hits: list[str]


def find(state: Search):
    return {"hits": [state["question"] + " guide"]}


searcher_builder = StateGraph(Search)
searcher_builder.add_node("find", find)
searcher_builder.add_edge(START, "find")
searcher_builder.add_edge("find", END)
searcher = searcher_builder.compile()


def respond(state: State):
    return {"reply": state["user"] + ": " + searcher.invoke(state)["hits"][0]}


builder = StateGraph(State)
builder.add_node("respond", respond)
builder.add_edge(START, "respond")
builder.add_edge("respond", END)
graph = builder.compile()
