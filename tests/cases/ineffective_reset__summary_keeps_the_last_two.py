"""Summary keeps the last two."""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    summary: str


def chat(state: State):
    return {"messages": [AIMessage("d")]}


def route(state: State):
    return "summarise" if len(state["messages"]) > 3 else END


def summarise(state: State):
    *older, question, reply = state["messages"]
    return {"summary": " ".join(m.content for m in older), "messages": [question, reply]}


builder = StateGraph(State)
builder.add_node("chat", chat)
builder.add_node("summarise", summarise)
builder.add_edge(START, "chat")
builder.add_conditional_edges("chat", route, ["summarise", END])
builder.add_edge("summarise", END)
graph = builder.compile()
