from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import SystemMessage, trim_messages
from langgraph.graph import START, MessagesState, StateGraph


class Memory(MessagesState):
    summary: str


llm = FakeListChatModel(responses=["They are planning a trip.", "Pack light."])


def summarize(state: Memory):
    summary = llm.invoke(state["messages"][:-4]).content
    recent = trim_messages(state["messages"], max_tokens=4, token_counter=len, strategy="last")
    return {"summary": summary, "messages": recent}


def chat(state: Memory):
    return {"messages": [llm.invoke([SystemMessage(state["summary"]), *state["messages"]])]}


graph = StateGraph(Memory).add_sequence([summarize, chat]).add_edge(START, "summarize").compile()
