from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Crag(TypedDict, total=False):
    question: str
    documents: list[str]
    generation: str


def retrieve(state: Crag):
    return {"documents": [d for d in ["coffee guide"] if d in state["question"]]}


def web_search(state: Crag):
    return {"documents": [f"web: {state['question']}"]}


def generate(state: Crag):
    return {"generation": f"Based on {len(state['documents'])} documents"}


def decide(state: Crag):
    return "enough" if state["documents"] else "too_few"


workflow = StateGraph(Crag)
for fn in (retrieve, web_search, generate):
    workflow.add_node(fn)
workflow.add_edge(START, "retrieve")
workflow.add_conditional_edges("retrieve", decide, {"enough": "generate", "too_few": "generate"})
workflow.add_edge("web_search", "generate")
workflow.add_edge("generate", END)
graph = workflow.compile()
