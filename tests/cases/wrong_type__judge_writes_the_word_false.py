from dataclasses import dataclass

from langchain_core.language_models import FakeListChatModel
from langgraph.graph import END, START, StateGraph


@dataclass
class Check:
    answer: str
    grounded: bool = False
    published: bool = False


llm = FakeListChatModel(responses=["False\n"])


def judge(state: Check):
    return {"grounded": llm.invoke(f"Is this grounded? {state.answer}").content.strip().lower()}


g = StateGraph(Check).add_node(judge).add_node("publish", lambda s: {"published": True})
g.add_edge(START, "judge")
g.add_conditional_edges("judge", lambda s: "publish" if s.grounded else END, ["publish", END])
graph = g.compile()
