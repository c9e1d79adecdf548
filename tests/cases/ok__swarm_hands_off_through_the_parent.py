from typing import Annotated

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import InjectedToolCallId, tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import InjectedState
from langgraph.types import Command


class ScriptedModel(BaseChatModel):
    """Plays its turns in order: a str is an answer, a list holds (tool, args) calls."""

    turns: list

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        last_human = max(i for i, m in enumerate(messages) if m.type == "human")
        n = sum(m.type == "ai" for m in messages[last_human:])
        turn = self.turns[min(n, len(self.turns) - 1)]
        if isinstance(turn, str):
            reply = AIMessage(turn)
        else:
            calls = [{"name": t, "args": a, "id": f"call_{n}_{i}"} for i, (t, a) in enumerate(turn)]
            reply = AIMessage("", tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=reply)])


@tool
def transfer_to_billing(
    state: Annotated[dict, InjectedState], call_id: Annotated[str, InjectedToolCallId]
) -> Command:
    """Hand over to billing."""
    done = ToolMessage("Transferred.", tool_call_id=call_id)
    return Command(goto="billing", graph=Command.PARENT, update={"messages": [*state["messages"], done]})


front_desk = create_agent(ScriptedModel(turns=[[("transfer_to_billing", {})]]), [transfer_to_billing])
billing = create_agent(ScriptedModel(turns=["Refund issued."]), [])
g = (
    StateGraph(MessagesState)
    .add_node("front_desk", front_desk, destinations=("billing",))
    .add_node("billing", billing)
)
graph = g.add_edge(START, "front_desk").compile()
