"""Answer with a hint."""

from langchain_core.messages import AIMessage, SystemMessage
from langgraph.graph import START, MessagesState, StateGraph


def with_prompt(messages):
    messages.insert(0, SystemMessage("Be brief.", id="prompt"))
    return messages


class Chat(MessagesState):
    prompt_size: int
    roles: list[str]


def answer(state: Chat):
    prompt = with_prompt(state["messages"])
    return {"messages": [AIMessage("Hello.")], "prompt_size": len(prompt)}


builder = StateGraph(Chat)
builder.add_sequence([answer, ("audit", lambda s: {"roles": [m.type for m in s["messages"]]})])
builder.add_edge(START, "answer")
graph = builder.compile()
