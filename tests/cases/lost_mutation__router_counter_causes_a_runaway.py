"""Router counter causes a runaway."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    essay: str
    rounds: int = 0
    critique: str = ""


def generate(state: State):
    return {"essay": state.essay + "."}


def reflect(state: State):
    return {"critique": f"{len(state.essay)} characters is too short"}


def should_continue(state: State):
    state.rounds += 1
    return END if state.rounds >= 3 else "generate"


builder = StateGraph(State)
builder.add_node("generate", generate)
builder.add_node("reflect", reflect)
builder.add_edge(START, "generate")
builder.add_edge("generate", "reflect")
builder.add_conditional_edges("reflect", should_continue, ["generate", END])
graph = builder.compile()
