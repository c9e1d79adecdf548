from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command

llm = FakeListChatModel(responses=["Sure, here it is."])


async def guardrail(state: MessagesState):
    if "password" in state["messages"][-1].content:
        return Command(goto=END, update={"messages": [AIMessage("I cannot help with that.")]})
    return None


async def assistant(state: MessagesState):
    return {"messages": [await llm.ainvoke(state["messages"])]}


graph = StateGraph(MessagesState).add_sequence([guardrail, assistant]).add_edge(START, "guardrail").compile()
