from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, RemoveMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition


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
def multiply(a: int, b: int) -> int:
    """Multiply."""
    return a * b


model = ScriptedModel(turns=[[("multiply", {"a": 6, "b": 7})], "42"])


def forget_tools(state: MessagesState):
    scratch = [m for m in state["messages"] if m.type == "tool" or getattr(m, "tool_calls", None)]
    return {"messages": [RemoveMessage(id=m.id) for m in scratch]}


g = StateGraph(MessagesState).add_node("tools", ToolNode([multiply])).add_node(forget_tools)
g.add_node("agent", lambda s: {"messages": [model.invoke(s["messages"])]})
g.add_edge(START, "agent").add_edge("tools", "agent")
graph = g.add_conditional_edges("agent", tools_condition, {"tools": "tools", END: "forget_tools"}).compile()
