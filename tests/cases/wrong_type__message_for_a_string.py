"""Name a story."""

from typing import TypedDict

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import START, StateGraph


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


class Story(TypedDict, total=False):
    topic: str
    title: str


model = ScriptedModel(replies=[AIMessage("The Grey Morning")])
builder = StateGraph(Story)
builder.add_node("name", lambda s: {"title": model.invoke(s["topic"])})
builder.add_edge(START, "name")
graph = builder.compile()
