"""An approval before the tools

A scripted model asks for a refund, and `interrupt()` pauses the run before the tool is called. Resume
with "yes" to watch the tool run, or with "no" to watch the call get declined.
"""

from typing import Literal

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, interrupt


@tool
def refund(order_id: str, amount: float) -> str:
    """Pretend to refund an order."""
    return f"Refunded {amount:.2f} on order {order_id}."


class ScriptedModel(BaseChatModel):
    """Not a real model: it asks for one refund, then reports the result."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        if messages[-1].type == "tool":
            reply = AIMessage(f"Here is the outcome. {messages[-1].text}")
        else:
            call = {"name": "refund", "args": {"order_id": "A-17", "amount": 59.98}, "id": "call_1"}
            reply = AIMessage("I will ask for a refund.", tool_calls=[call])
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def bind_tools(self, tools, **kwargs):
        return self


model = ScriptedModel().bind_tools([refund])


def agent(state: MessagesState):
    return {"messages": [model.invoke(state["messages"])]}


def approve(state: MessagesState) -> Command[Literal["tools", "agent"]]:
    calls = state["messages"][-1].tool_calls
    answer = interrupt({"question": "Run these tools? Answer yes or no.", "calls": calls})
    if str(answer).lower() in ("yes", "true"):
        return Command(goto="tools")
    # A declined call still needs a result, or a provider would reject the history.
    declined = [ToolMessage("The reviewer declined.", tool_call_id=call["id"]) for call in calls]
    return Command(goto="agent", update={"messages": declined})


builder = StateGraph(MessagesState)
builder.add_node(agent)
builder.add_node(approve)
builder.add_node("tools", ToolNode([refund]))
builder.add_edge(START, "agent")
builder.add_conditional_edges("agent", tools_condition, {"tools": "approve", END: END})
builder.add_edge("tools", "agent")
graph = builder.compile(checkpointer=InMemorySaver())

INPUT = {"messages": [{"role": "user", "content": "Please refund order A-17."}]}
CONFIG = {"configurable": {"thread_id": "refund"}}
