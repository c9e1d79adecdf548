"""A stock assistant that calls tools in a loop."""

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

STOCK = {"kettle": 4, "toaster": 0}


@tool
def stock_level(product: str) -> str:
    """Say how many of a product are in stock."""
    return f"{product}: {STOCK[product]}"


class ScriptedModel(BaseChatModel):
    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        results = [message.content for message in messages if message.type == "tool"]
        if results:
            reply = AIMessage("In stock: " + ", ".join(results))
        else:
            calls = [
                {"name": "stock_level", "args": {"product": name}, "id": f"call_{name}"} for name in STOCK
            ]
            reply = AIMessage("", tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=reply)])


def agent(state: MessagesState):
    return {"messages": [ScriptedModel().invoke(state["messages"])]}


builder = StateGraph(MessagesState)
builder.add_node(agent)
builder.add_node("tools", ToolNode([stock_level]))
builder.add_edge(START, "agent")
builder.add_conditional_edges("agent", tools_condition)
builder.add_edge("tools", "agent")
graph = builder.compile()
