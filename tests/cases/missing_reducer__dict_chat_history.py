"""Answer a guest."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Chat(TypedDict, total=False):
    history: list[dict[str, str]]
    turns: int


async def reply(state: Chat):
    question = state["history"][-1]["content"]
    return {"history": [{"role": "assistant", "content": "Yes." if "pool" in question else "No."}]}


builder = StateGraph(Chat)
builder.add_sequence([reply, ("save", lambda s: {"turns": len(s["history"])})])
builder.add_edge(START, "reply")
graph = builder.compile()
