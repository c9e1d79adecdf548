"""A ReAct tool loop

A scripted model looks up a price, multiplies it, and then answers. Watch the run go round between
`agent` and `tools`, and each tool call get a result with the same id.
"""

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition


@tool
def look_up_price(product: str) -> float:
    """Give the price of one unit of a product."""
    return {"notebook": 4.5, "pen": 1.2}[product]


@tool
def multiply(a: float, b: float) -> float:
    """Multiply two numbers."""
    return a * b


class ScriptedModel(BaseChatModel):
    """Not a real model: it always prices twelve notebooks."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        results = [message.text for message in messages if message.type == "tool"]
        if not results:
            call = {"name": "look_up_price", "args": {"product": "notebook"}, "id": "call_1"}
            reply = AIMessage("I need the price first.", tool_calls=[call])
        elif len(results) == 1:
            call = {"name": "multiply", "args": {"a": float(results[0]), "b": 12}, "id": "call_2"}
            reply = AIMessage("Now for twelve of them.", tool_calls=[call])
        else:
            reply = AIMessage(f"Twelve notebooks cost {float(results[-1]):.2f}.")
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def bind_tools(self, tools, **kwargs):
        return self


tools = [look_up_price, multiply]
model = ScriptedModel().bind_tools(tools)


def agent(state: MessagesState):
    return {"messages": [model.invoke(state["messages"])]}


builder = StateGraph(MessagesState)
builder.add_node(agent)
builder.add_node("tools", ToolNode(tools))
builder.add_edge(START, "agent")
builder.add_conditional_edges("agent", tools_condition)
builder.add_edge("tools", "agent")
graph = builder.compile()

INPUT = {"messages": [{"role": "user", "content": "What do twelve notebooks cost?"}]}
