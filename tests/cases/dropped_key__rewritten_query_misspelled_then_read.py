from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, StateGraph


class Rag(TypedDict, total=False):
    question: str
    search_query: str
    passages: list[str]


class Pipeline:
    def __init__(self, llm):
        self.llm = llm

    def rewrite(self, state: Rag):
        return dict(searchquery=self.llm.invoke(state["question"]).content)

    def retrieve(self, state: Rag):
        return dict(passages=[f"Help page on {state['search_query']}"])

    def build(self):
        g = StateGraph(Rag).add_sequence([("rewrite", self.rewrite), ("retrieve", self.retrieve)])
        return g.add_edge(START, "rewrite").compile()


rag = Pipeline(FakeListChatModel(responses=["password reset"])).build()
graph = StateGraph(Rag).add_node("rag", rag).add_edge(START, "rag").compile()
