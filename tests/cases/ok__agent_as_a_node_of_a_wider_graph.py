"""Answer and file a question."""

from langchain.agents import create_agent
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


class Desk(MessagesState):
    customer: str
    filed: str


agent = create_agent(ScriptedModel(replies=[AIMessage("Hello.")]), tools=[], system_prompt="Be kind.")
builder = StateGraph(Desk)
builder.add_sequence(
    [("agent", agent), ("file", lambda s: {"filed": f"{s['customer']}: {len(s['messages'])} messages"})]
)
builder.add_edge(START, "agent")
graph = builder.compile()
