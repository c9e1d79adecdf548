"""Status record is replaced by each stage."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Progress(TypedDict):
    stage: str
    percent: int


class State(TypedDict):
    name: str
    progress: Progress
    result: str


def download(state: State):
    return {"progress": {"stage": "download", "percent": 50}}


def convert(state: State):
    return {"progress": {"stage": "convert", "percent": 100}, "result": state["name"] + ".pdf"}


builder = StateGraph(State)
builder.add_node("download", download)
builder.add_node("convert", convert)
builder.add_edge(START, "download")
builder.add_edge("download", "convert")
builder.add_edge("convert", END)
graph = builder.compile()
