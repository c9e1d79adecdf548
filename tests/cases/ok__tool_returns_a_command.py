"""Remember a seat."""

from typing import Annotated

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import InjectedToolCallId, tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import InjectedState, ToolNode
from langgraph.types import Command


class State(MessagesState):
    passenger: str
    seat: str


@tool
def choose_seat(
    seat: str, state: Annotated[dict, InjectedState], call_id: Annotated[str, InjectedToolCallId]
) -> Command:
    """Choose a seat."""
    return Command(
        update={
            "seat": seat,
            "messages": [ToolMessage(f"{state['passenger']}: {seat}", tool_call_id=call_id)],
        }
    )


def agent(state: State):
    return {
        "messages": [AIMessage("", tool_calls=[{"name": "choose_seat", "args": {"seat": "12A"}, "id": "c1"}])]
    }


builder = StateGraph(State)
builder.add_sequence([agent, ("tools", ToolNode([choose_seat]))])
builder.add_edge(START, "agent")
graph = builder.compile()
