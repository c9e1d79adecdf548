from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import START, MessagesState, StateGraph
from pydantic import BaseModel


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


class Contact(BaseModel):
    name: str
    city: str


class Intake(MessagesState):
    contact: Contact | None


extractor = ScriptedModel(turns=[[("Contact", {"name": "Ana", "city": "Lima"})]]).with_structured_output(
    Contact
)


def extract(state: Intake):
    contact = extractor.invoke(state["messages"])
    return {"contact": contact, "messages": [AIMessage(f"Thanks, {contact.name}.")]}


graph = StateGraph(Intake).add_node(extract).add_edge(START, "extract").compile()
