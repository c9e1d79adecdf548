from typing import TypedDict

from langchain_core.documents import Document
from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, StateGraph


class Crag(TypedDict, total=False):
    question: str
    documents: list[Document]
    good: bool
    answer: str


llm = FakeListChatModel(responses=["paid leave"])


def retrieve(state: Crag):
    return {
        "documents": [Document(f"{state['question']} #{i}", metadata={"score": i / 30}) for i in range(30)]
    }


def grade(state: Crag):
    kept = [d for d in state["documents"] if d.metadata["score"] >= 0.5]
    return {"documents": kept, "good": any("leave" in d.page_content for d in kept)}


def rewrite(state: Crag):
    return {"question": llm.invoke(state["question"]).content}


def generate(state: Crag):
    return {"answer": state["documents"][-1].page_content}


g = StateGraph(Crag).add_sequence([retrieve, grade]).add_node(rewrite).add_node(generate)
g.add_edge(START, "retrieve").add_edge("rewrite", "retrieve")
graph = g.add_conditional_edges("grade", lambda s: s["good"], {True: "generate", False: "rewrite"}).compile()
