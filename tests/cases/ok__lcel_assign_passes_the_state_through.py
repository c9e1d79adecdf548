import operator
from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda, RunnablePassthrough
from langgraph.graph import START, StateGraph


class Qa(TypedDict, total=False):
    question: str
    context: list[str]
    answer: str


retriever = RunnableLambda(lambda q: [f"{q} passage {i}" for i in range(20)])
answer = (
    ChatPromptTemplate.from_template("{context}\n{question}")
    | FakeListChatModel(responses=["A diversity ranking."])
    | StrOutputParser()
)
g = StateGraph(Qa)
g.add_node("retrieve", RunnablePassthrough.assign(context=operator.itemgetter("question") | retriever))
g.add_node("generate", RunnablePassthrough.assign(answer=answer))
graph = g.add_edge(START, "retrieve").add_edge("retrieve", "generate").compile()
