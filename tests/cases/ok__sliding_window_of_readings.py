from collections import deque

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Monitor(BaseModel):
    window: list[float]
    tick: int


def sample(state: Monitor):
    window = deque(state.window, maxlen=50)
    window.extend(50.0 + state.tick * 10 + i for i in range(10))
    return {"window": list(window), "tick": state.tick + 1}


g = StateGraph(Monitor).add_node(sample).add_edge(START, "sample")
graph = g.add_conditional_edges("sample", lambda s: "sample" if s.tick < 3 else END).compile()
