from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, MessagesState, StateGraph


class Chat(MessagesState):
    context: str
    transcript: str


llm = FakeListChatModel(responses=["Three months."])


async def retrieve(state: Chat):
    return {"context": "Notice is three months."}


async def generate(state: Chat):
    question = state["messages"][-1]
    question.content = f"Context: {state['context']}\n\n{question.content}"
    return {"messages": [await llm.ainvoke([question])]}


async def archive(state: Chat):
    return {"transcript": "\n".join(m.content for m in state["messages"])}


graph = StateGraph(Chat).add_sequence([retrieve, generate, archive]).add_edge(START, "retrieve").compile()
