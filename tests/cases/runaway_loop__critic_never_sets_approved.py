from langchain_core.language_models import FakeListChatModel
from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Reflection(BaseModel):
    draft: str
    verdict: str = ""
    approved: bool = False


llm = FakeListChatModel(responses=["APPROVED"])


def writer(state: Reflection):
    return {"draft": state.draft + "+"}


def critic(state: Reflection):
    return {"verdict": llm.invoke(state.draft).content}


g = StateGraph(Reflection).add_sequence([writer, critic]).add_edge(START, "writer")
graph = g.add_conditional_edges(
    "critic", lambda s: END if s.approved else "writer", ["writer", END]
).compile()
