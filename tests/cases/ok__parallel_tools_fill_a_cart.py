import operator
from typing import Annotated

from langchain.agents import AgentState, create_agent
from langchain.tools import ToolRuntime
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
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


class Shop(AgentState):
    cart: Annotated[list[str], operator.add]


@tool
def add_item(item: str, runtime: ToolRuntime) -> Command:
    """Add one item to the cart."""
    return Command(
        update={"cart": [item], "messages": [ToolMessage("added", tool_call_id=runtime.tool_call_id)]}
    )


model = ScriptedModel(turns=[[("add_item", {"item": i}) for i in ("milk", "milk", "bread")], "Done."])
graph = create_agent(model, [add_item], state_schema=Shop)
