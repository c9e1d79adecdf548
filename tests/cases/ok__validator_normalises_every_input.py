"""Validator normalises every input."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, field_validator, model_validator


class State(BaseModel):
    email: str
    tags: list[str]
    domain: str = ""
    greeting: str = ""

    @field_validator("tags")
    @classmethod
    def tidy(cls, value):
        return sorted(set(value))

    @model_validator(mode="after")
    def derive(self):
        self.email = self.email.strip().lower()
        self.domain = self.email.partition("@")[2]
        return self


def greet(state: State):
    return {"greeting": f"Hello {state.domain} {state.tags}"}


def sign(state: State):
    return {"greeting": state.greeting + "!"}


builder = StateGraph(State)
builder.add_node("greet", greet)
builder.add_node("sign", sign)
builder.add_edge(START, "greet")
builder.add_edge("greet", "sign")
builder.add_edge("sign", END)
graph = builder.compile()
