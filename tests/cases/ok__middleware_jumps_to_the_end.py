"""Refuse a topic."""

from langchain.agents import create_agent
from langchain.agents.middleware import before_model
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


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


@before_model(can_jump_to=["end"])
def refuse(state, runtime):
    if "secret" in state["messages"][-1].content:
        return {"messages": [AIMessage("I cannot help with that.")], "jump_to": "end"}
    return None


graph = create_agent(ScriptedModel(replies=[AIMessage("Sure.")]), tools=[], middleware=[refuse])
