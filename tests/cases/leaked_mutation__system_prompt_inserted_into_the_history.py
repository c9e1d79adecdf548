from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import SystemMessage
from langgraph.graph import START, MessagesState, StateGraph


class Trip(MessagesState):
    plan: str


llm = FakeListChatModel(responses=["river, market, tiles", "Start at the river."])


def planner(state: Trip):
    prompt = state["messages"]
    prompt.insert(0, SystemMessage("Reply only with a comma-separated plan."))
    return {"plan": llm.invoke(prompt).content}


def concierge(state: Trip):
    return {"messages": [llm.invoke(state["messages"])]}


graph = StateGraph(Trip).add_sequence([planner, concierge]).add_edge(START, "planner").compile()
