"""Count an agent's calls."""

from typing import NotRequired

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware, after_model
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool


class ScriptedModel(BaseChatModel):
    replies: list[AIMessage]

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        reply = self.replies[sum(message.type == "ai" for message in messages)]
        return ChatResult(generations=[ChatGeneration(message=reply.model_copy())])


class Counted(AgentState):
    model_calls: NotRequired[int]


@after_model(state_schema=Counted)
def count_calls(state, runtime):
    return {"model_calls": state.get("model_calls", 0) + 1}


@tool
def clock() -> str:
    """Tell the time."""
    return "noon"


replies = [AIMessage("", tool_calls=[{"name": "clock", "args": {}, "id": "c1"}]), AIMessage("It is noon.")]
graph = create_agent(
    ScriptedModel(replies=replies),
    tools=[clock],
    middleware=[count_calls, ModelCallLimitMiddleware(run_limit=5)],
)
