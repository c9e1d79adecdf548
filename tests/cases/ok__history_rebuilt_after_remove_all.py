from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import RemoveMessage, SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.message import REMOVE_ALL_MESSAGES

llm = FakeListChatModel(responses=["Trip planning so far.", "Take the ferry."])


def compress(state: MessagesState):
    summary = SystemMessage(llm.invoke(state["messages"][:-3]).content)
    return {"messages": [RemoveMessage(id=REMOVE_ALL_MESSAGES), summary, *state["messages"][-3:]]}


def chat(state: MessagesState):
    return {"messages": llm.invoke(state["messages"])}


graph = (
    StateGraph(MessagesState)
    .add_sequence([compress, chat])
    .add_edge(START, "compress")
    .compile(checkpointer=InMemorySaver())
)
