from typing import TypedDict

from langchain_core.documents import Document
from langchain_core.runnables import RunnableConfig
from langgraph.graph import START, StateGraph


class Query(TypedDict):
    query: str


class State(Query, total=False):
    source: str
    citations: list[str]


DOCS = [Document("tax rates", metadata={"source": "irs.pdf"}), Document("tax tips")]


def cite(state: Query, config: RunnableConfig):
    fallback = config["configurable"].get("source", "unknown")
    return {
        "citations": [d.metadata.get("source", fallback) for d in DOCS if state["query"] in d.page_content]
    }


graph = StateGraph(State).add_node(cite).add_edge(START, "cite").compile()
