from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    needs_review: bool
    reviewed: bool


def agent(state: MessagesState):
    return {"messages": [AIMessage("I will delete it.")]}


def route(state: MessagesState):
    return "review" if state.get("needs_review") else END


g = StateGraph(State).add_node(agent).add_node("review", lambda s: {"reviewed": True})
g.add_edge(START, "agent")
g.add_conditional_edges("agent", route, ["review", END])
graph = g.compile()
