"""Translate a question."""

from langgraph.graph import START, MessagesState, StateGraph


class Chat(MessagesState):
    topic: str
    transcript: str


async def detect(state: Chat):
    *_, last = state["messages"]
    last.content = last.content.lower()
    return {"topic": "rooms" if "room" in last.content else "other"}


builder = StateGraph(Chat)
builder.add_sequence([detect, ("archive", lambda s: {"transcript": s["messages"][0].content})])
builder.add_edge(START, "detect")
graph = builder.compile()
