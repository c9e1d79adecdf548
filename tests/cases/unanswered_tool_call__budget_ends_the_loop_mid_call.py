from typing import Literal

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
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


class State(MessagesState):
    llm_calls: int


@tool
def search(query: str) -> str:
    """Search the library."""
    return f"Notes on {query}"


model = ScriptedModel(turns=[[("search", {"query": q})] for q in ("graphene", "uses", "cost")])


def agent(state: State):
    return {"messages": [model.invoke(state["messages"])], "llm_calls": state.get("llm_calls", 0) + 1}


def route(state: State) -> Literal["tools", "__end__"]:
    return END if state["llm_calls"] >= 3 else tools_condition(state)


g = StateGraph(State).add_node(agent).add_node("tools", ToolNode([search]))
graph = g.add_edge(START, "agent").add_conditional_edges("agent", route).add_edge("tools", "agent").compile()
