from functools import partial
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Support(TypedDict, total=False):
    question: str
    confidence: float
    reason: str
    ticket: str


def answer(state: Support):
    return {"confidence": 0.3 if "refund" in state["question"] else 0.9}


def gate(state: Support, *, threshold: float):
    if state["confidence"] < threshold:
        state.update(reason="low confidence")
        return "escalate"
    return END


def escalate(state: Support):
    return {"ticket": f"Escalated: {state.get('reason', 'unspecified')}"}


g = StateGraph(Support).add_node(answer).add_node(escalate)
g.add_edge(START, "answer")
g.add_conditional_edges("answer", partial(gate, threshold=0.6), ["escalate", END])
graph = g.compile()
