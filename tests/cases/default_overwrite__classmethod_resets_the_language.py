"""Classmethod resets the language."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    text: str
    language: str = "en"
    output: str = ""

    @classmethod
    def done(cls, text, output):
        return cls(text=text, output=output)


async def translate(state: State):
    return State.done(state.text, f"[{state.language}] {state.text}")


builder = StateGraph(State)
builder.add_node("translate", translate)
builder.add_edge(START, "translate")
builder.add_edge("translate", END)
graph = builder.compile()
