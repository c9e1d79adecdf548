from dataclasses import dataclass, replace

from langgraph.graph import START, StateGraph


@dataclass(frozen=True)
class Fetch:
    url: str
    owner: str = "nobody"
    retries: int = 0
    error: str = ""
    body: str = ""


def succeed(state: Fetch) -> Fetch:
    return replace(state, body=f"contents of {state.url}", retries=0, error="")


graph = StateGraph(Fetch).add_node(succeed).add_edge(START, "succeed").compile()
