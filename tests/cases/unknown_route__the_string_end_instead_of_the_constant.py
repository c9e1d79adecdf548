from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Loop(BaseModel):
    draft: str
    round: int


def revise(state: Loop):
    return {"draft": state.draft + "!", "round": state.round + 1}


def should_continue(state: Loop) -> str:
    return "end" if state.round >= 3 else "revise"


graph = (
    StateGraph(Loop)
    .add_node(revise)
    .add_edge(START, "revise")
    .add_conditional_edges("revise", should_continue)
    .compile()
)
