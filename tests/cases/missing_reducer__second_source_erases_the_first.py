from langchain_core.documents import Document
from langgraph.graph import START, StateGraph
from pydantic import BaseModel, Field


class Research(BaseModel):
    topic: str
    evidence: list[Document] = Field(default_factory=list)
    report: str = ""


class Collector:
    def __init__(self, source: str, limit: int):
        self.source, self.limit = source, limit

    def __call__(self, state: Research):
        docs = [
            Document(f"{state.topic} {self.source} {i}", metadata={"source": self.source})
            for i in range(self.limit)
        ]
        return {"evidence": docs}


def combine_all_sources(state: Research):
    sources = sorted({d.metadata["source"] for d in state.evidence})
    return {"report": f"{len(state.evidence)} items from {', '.join(sources)}"}


g = StateGraph(Research)
g.add_sequence(
    [("search_wiki", Collector("wiki", 25)), ("search_news", Collector("news", 20)), combine_all_sources]
)
graph = g.add_edge(START, "search_wiki").compile()
