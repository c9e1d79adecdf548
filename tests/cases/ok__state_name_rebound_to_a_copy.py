"""Preview a price."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Quote(TypedDict, total=False):
    price: int
    preview: str


def preview(state: Quote):
    state = dict(state)
    state["price"] *= 2
    return {"preview": f"Two cost {state['price']}"}


builder = StateGraph(Quote)
builder.add_sequence([preview, ("keep", lambda s: {"price": s["price"] + 1})])
builder.add_edge(START, "preview")
graph = builder.compile()
