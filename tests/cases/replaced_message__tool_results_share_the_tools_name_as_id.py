from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition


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


PRICES = {"AAPL": 190, "MSFT": 410}
model = ScriptedModel(turns=[[("quote", {"symbol": "AAPL"})], [("quote", {"symbol": "MSFT"})], "Done."])


def agent(state: MessagesState):
    return {"messages": [model.invoke(state["messages"])]}


def tools(state: MessagesState):
    calls = state["messages"][-1].tool_calls
    return {
        "messages": [
            ToolMessage(str(PRICES[c["args"]["symbol"]]), tool_call_id=c["id"], id=c["name"]) for c in calls
        ]
    }


g = StateGraph(MessagesState).add_node(agent).add_node(tools).add_edge(START, "agent")
graph = g.add_conditional_edges("agent", tools_condition).add_edge("tools", "agent").compile()
