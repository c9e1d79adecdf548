from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph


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
def read_log(name: str) -> str:
    """Read a log."""
    return f"{name} ok\n" * 200


model = ScriptedModel(turns=[[("read_log", {"name": "web"}), ("read_log", {"name": "db"})], "Both are fine."])


def compact(state: MessagesState):
    return {
        "messages": [
            m.model_copy(update={"content": "[cleared]"}) for m in state["messages"] if m.type == "tool"
        ]
    }


g = StateGraph(MessagesState).add_node("agent", create_agent(model, [read_log])).add_node(compact)
graph = g.add_edge(START, "agent").add_edge("agent", "compact").compile()
