from typing import NotRequired

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import AgentMiddleware, before_model
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool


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


class BudgetState(AgentState):
    spent: NotRequired[int]


class Budget(AgentMiddleware):
    state_schema = BudgetState

    def after_model(self, state, runtime):
        return {"spent": state.get("spent", 0) + 1}


@before_model(state_schema=BudgetState, can_jump_to=["end"])
def stop_when_spent(state, runtime):
    if state.get("spent", 0) >= 2:
        return {"messages": [AIMessage("Budget used up.")], "jump_to": "end"}


@tool
def search(q: str) -> str:
    """Search."""
    return "nothing"


graph = create_agent(
    ScriptedModel(turns=[[("search", {"q": "x"})]]), [search], middleware=[stop_when_spent, Budget()]
)
