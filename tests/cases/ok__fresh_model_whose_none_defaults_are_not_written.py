from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Turn(BaseModel):
    text: str | None = None
    user: str | None = None
    language: str | None = None


def detect(state: Turn) -> Turn:
    return Turn(language="fr" if "Bonjour" in state.text else "en")


graph = StateGraph(Turn).add_node(detect).add_edge(START, "detect").compile()
