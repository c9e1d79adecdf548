from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableParallel
from langgraph.graph import END, START, StateGraph


class Essay(TypedDict, total=False):
    draft: str
    issues: list[str]
    round: int


REVIEWS = [["too long", "no thesis"], ["weak ending"]]


def critic(state: Essay):
    return {"issues": list(REVIEWS[state["round"]]), "round": state["round"] + 1}


prompt = ChatPromptTemplate.from_template("Fix {issues} in: {draft}")
revise = RunnableParallel(
    draft=prompt | FakeListChatModel(responses=["second try", "third try"]) | StrOutputParser()
)
g = StateGraph(Essay).add_sequence([("critic", critic), ("revise", revise)]).add_edge(START, "critic")
graph = g.add_conditional_edges("revise", lambda s: "critic" if s["round"] < 2 else END).compile()
