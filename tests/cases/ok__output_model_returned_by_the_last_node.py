"""Output model returned by the last node."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Question(BaseModel):
    question: str


class Answer(BaseModel):
    answer: str = ""
    citations: list[str] = []


class State(Question, Answer):
    context: str = ""


def retrieve(state: Question):
    return {"context": "because " + state.question}


def respond(state: State):
    return Answer(answer=state.context)


builder = StateGraph(State, input_schema=Question, output_schema=Answer)
builder.add_node("retrieve", retrieve)
builder.add_node("respond", respond)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", "respond")
builder.add_edge("respond", END)
graph = builder.compile()
