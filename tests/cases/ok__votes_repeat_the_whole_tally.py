import operator
from typing import Annotated, TypedDict

from langchain_core.language_models import FakeListChatModel
from langgraph.graph import END, START, StateGraph


class Jury(TypedDict):
    claim: str
    votes: Annotated[list[str], operator.add]


llm = FakeListChatModel(responses=["yes"])


def juror(state: Jury):
    return {"votes": [llm.invoke(state["claim"]).content]}


g = StateGraph(Jury).add_node(juror).add_edge(START, "juror")
graph = g.add_conditional_edges("juror", lambda s: "juror" if len(s["votes"]) < 4 else END).compile()
