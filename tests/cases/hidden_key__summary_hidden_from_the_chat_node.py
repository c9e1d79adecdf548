"""Summary hidden from the chat node."""

from langchain_core.messages import AIMessage, SystemMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    summary: str


def build_prompt(values):
    if summary := values.get("summary"):
        return [SystemMessage(summary), *values["messages"]]
    return values["messages"]


async def chat(state: MessagesState):
    return {"messages": [AIMessage(f"{len(build_prompt(state))} in the prompt")]}


builder = StateGraph(State)
builder.add_node("chat", chat)
builder.add_edge(START, "chat")
builder.add_edge("chat", END)
graph = builder.compile()
