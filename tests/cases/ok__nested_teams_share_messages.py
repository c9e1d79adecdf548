from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph


def team(name: str, child=None):
    g = StateGraph(MessagesState).add_node("lead", lambda s: {"messages": [AIMessage("Noted.", name=name)]})
    g.add_edge(START, "lead")
    if child is not None:
        g.add_node("delegate", child).add_edge("lead", "delegate")
    return g.compile(name=name)


graph = (
    StateGraph(MessagesState)
    .add_node("travel", team("travel", team("hotels")))
    .add_edge(START, "travel")
    .compile()
)
