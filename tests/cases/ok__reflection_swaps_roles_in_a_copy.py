"""Reflection swaps roles in a copy."""

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.graph import END, START, MessagesState, StateGraph


async def generate(state: MessagesState):
    return {"messages": [AIMessage(f"draft {len(state['messages'])}")]}


async def reflect(state: MessagesState):
    swap = {"ai": HumanMessage, "human": AIMessage}
    translated = state["messages"][:1]
    translated += [swap[m.type](m.content) for m in state["messages"][1:]]
    return {"messages": [HumanMessage("improve " + translated[-1].content)]}


def route(state: MessagesState):
    return END if len(state["messages"]) > 4 else "reflect"


builder = StateGraph(MessagesState)
builder.add_node("generate", generate)
builder.add_node("reflect", reflect)
builder.add_edge(START, "generate")
builder.add_conditional_edges("generate", route, ["reflect", END])
builder.add_edge("reflect", "generate")
graph = builder.compile()
