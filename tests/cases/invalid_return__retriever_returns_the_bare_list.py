from langchain_core.documents import Document
from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    query: str
    docs: list[Document] = []


class Retriever:
    def __init__(self, texts):
        self.docs = [Document(t) for t in texts]

    def __call__(self, state: State):
        return [d for d in self.docs if state.query in d.page_content]


g = StateGraph(State).add_node("retrieve", Retriever(["sick leave", "parental leave", "expenses"]))
graph = g.add_edge(START, "retrieve").compile()
