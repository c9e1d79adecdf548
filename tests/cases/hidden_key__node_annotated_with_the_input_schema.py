"""Node annotated with the input schema."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Question(TypedDict):
    question: str


class State(Question):
    context: str
    reply: str


def retrieve(state: Question):
    return {"context": "because"}


def answer(state: Question):
    return {"reply": "{} {}".format(state["question"], state["context"])}


builder = StateGraph(State, input_schema=Question)
builder.add_node("retrieve", retrieve)
builder.add_node("answer", answer)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", "answer")
builder.add_edge("answer", END)
graph = builder.compile()
