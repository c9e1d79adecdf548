from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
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
def divide(a: float, b: float) -> float:
    """Divide a by b."""
    return a / b


model = ScriptedModel(turns=[[("divide", {"a": 8, "b": 0})], [("divide", {"a": 8, "b": 2})], "It is 4."])


async def agent(state: MessagesState):
    return {"messages": [await model.ainvoke(state["messages"])]}


g = StateGraph(MessagesState).add_node(agent).add_node("tools", ToolNode([divide], handle_tool_errors=True))
graph = (
    g.add_edge(START, "agent")
    .add_conditional_edges("agent", tools_condition)
    .add_edge("tools", "agent")
    .compile()
)
