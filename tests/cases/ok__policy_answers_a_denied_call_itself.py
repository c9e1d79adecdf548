from typing import Literal

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command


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
def run_sql(sql: str) -> str:
    """Run SQL."""
    return "ok"


model = ScriptedModel(turns=[[("run_sql", {"sql": "DROP TABLE users"})], "I am not allowed to."])


def agent(state: MessagesState) -> Command[Literal["tools", "deny", "__end__"]]:
    reply = model.invoke(state["messages"])
    risky = any("DROP" in c["args"]["sql"] for c in reply.tool_calls)
    return Command(
        update={"messages": [reply]}, goto="deny" if risky else "tools" if reply.tool_calls else END
    )


def deny(state: MessagesState):
    return {
        "messages": [
            {"role": "tool", "content": "Denied.", "tool_call_id": c["id"]}
            for c in state["messages"][-1].tool_calls
        ]
    }


g = StateGraph(MessagesState).add_node(agent).add_node(deny).add_node("tools", ToolNode([run_sql]))
graph = g.add_edge(START, "agent").add_edge("deny", "agent").add_edge("tools", "agent").compile()
