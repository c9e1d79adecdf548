"""Worker returns only its last message."""

from typing import Literal

from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command


class ScriptedModel(GenericFakeChatModel):
    def bind_tools(self, tools, **kwargs):
        return self


@tool
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


call = AIMessage("", tool_calls=[{"name": "add", "args": {"a": 1, "b": 2}, "id": "c"}])
agent = create_agent(ScriptedModel(messages=iter([call, "3"])), [add])


def maths(state: MessagesState) -> Command[Literal["__end__"]]:
    result = agent.invoke(state)
    result["messages"][-1] = HumanMessage(result["messages"][-1].content, name="maths")
    return Command(update={"messages": result["messages"][-1:]}, goto=END)


builder = StateGraph(MessagesState)
builder.add_node("maths", maths)
builder.add_edge(START, "maths")
graph = builder.compile()
