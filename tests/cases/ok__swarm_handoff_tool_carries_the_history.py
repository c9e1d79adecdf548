"""Swarm handoff tool carries the history."""

from typing import Annotated

from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import InjectedToolCallId, tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import InjectedState
from langgraph.types import Command


class ScriptedModel(GenericFakeChatModel):
    def bind_tools(self, tools, **kwargs):
        return self


class State(MessagesState):
    active: str


@tool
def to_billing(state: Annotated[dict, InjectedState], call_id: Annotated[str, InjectedToolCallId]):
    """Transfer to billing."""
    update = {"messages": [*state["messages"], ToolMessage("ok", tool_call_id=call_id)], "active": "billing"}
    return Command(goto="billing", graph=Command.PARENT, update=update)


call = AIMessage("", tool_calls=[{"name": "to_billing", "args": {}, "id": "h1"}])
triage = create_agent(ScriptedModel(messages=iter([call])), [to_billing])
billing = create_agent(ScriptedModel(messages=iter(["Refunded"])), [])
builder = StateGraph(State)
builder.add_node("triage", triage)
builder.add_node("billing", billing)
builder.add_edge(START, "triage")
graph = builder.compile()
