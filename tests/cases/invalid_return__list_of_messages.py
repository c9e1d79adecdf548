"""Reply to a chat."""

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph


class Greeter:
    async def __call__(self, state: MessagesState):
        return [AIMessage(f"You said {state['messages'][-1].content}.")]


builder = StateGraph(MessagesState)
builder.add_node("reply", Greeter())
builder.add_edge(START, "reply")
graph = builder.compile()
