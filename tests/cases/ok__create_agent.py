"""An order-tracking agent."""

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool


@tool
def track_order(order_id: str) -> str:
    """Say where an order is."""
    return f"{order_id} left the depot this morning"


class ScriptedModel(BaseChatModel):
    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        last = messages[-1]
        if last.type == "tool":
            reply = AIMessage(f"Good news: {last.content}.")
        else:
            args = {"order_id": last.content.rstrip("?").split()[-1]}
            call = {"name": "track_order", "args": args, "id": "call_1"}
            reply = AIMessage("", tool_calls=[call])
        return ChatResult(generations=[ChatGeneration(message=reply)])


graph = create_agent(ScriptedModel(), tools=[track_order], system_prompt="You track orders.")
