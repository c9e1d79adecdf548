import threading
from dataclasses import dataclass, field

from langgraph.graph import START, StateGraph


class EmbeddingClient:
    def __init__(self):
        self._lock, self._cache, self.requests = threading.Lock(), {}, 0

    def embed(self, text: str) -> list[float]:
        with self._lock:
            if text not in self._cache:
                self.requests += 1
                self._cache[text] = [float(len(text)), 1.0]
            return list(self._cache[text])


@dataclass
class Index:
    words: list[str]
    client: EmbeddingClient | None = None
    vectors: list[list[float]] = field(default_factory=list)
    calls: int = 0


def connect(state: Index):
    return {"client": EmbeddingClient()}


def embed(state: Index):
    return {"vectors": [state.client.embed(w) for w in state.words]}


def meter(state: Index):
    return {"calls": state.client.requests}


graph = StateGraph(Index).add_sequence([connect, embed, meter]).add_edge(START, "connect").compile()
