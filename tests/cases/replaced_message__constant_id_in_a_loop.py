"""Read out notices."""

from langgraph.graph import END, START, MessagesState, StateGraph


class Board(MessagesState):
    notices: list[str]
    position: int


def announce(state: Board):
    notice = {"role": "assistant", "content": state["notices"][state["position"]], "id": "notice-1"}
    return {"messages": [notice], "position": state["position"] + 1}


builder = StateGraph(Board)
builder.add_node(announce)
builder.add_edge(START, "announce")
builder.add_conditional_edges(
    "announce", lambda s: "announce" if s["position"] < len(s["notices"]) else END, ["announce", END]
)
graph = builder.compile()
