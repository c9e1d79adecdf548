"""Reply to a chat."""

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import START, MessagesState, StateGraph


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


model = ScriptedModel(replies=[AIMessage("Hello.")])


async def reply(state: MessagesState):
    return await model.ainvoke(state["messages"])


builder = StateGraph(MessagesState)
builder.add_node(reply)
builder.add_edge(START, "reply")
graph = builder.compile()
