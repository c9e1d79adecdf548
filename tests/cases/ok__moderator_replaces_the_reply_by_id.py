from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, MessagesState, StateGraph

llm = FakeListChatModel(responses=["Buy ACME, guaranteed!"])


def assistant(state: MessagesState):
    return {"messages": [llm.invoke(state["messages"])]}


def moderator(state: MessagesState):
    *_, last = state["messages"]
    if "guaranteed" in last.content:
        return {
            "messages": [{"role": "assistant", "content": "I cannot give financial advice.", "id": last.id}]
        }


graph = StateGraph(MessagesState).add_sequence([assistant, moderator]).add_edge(START, "assistant").compile()
