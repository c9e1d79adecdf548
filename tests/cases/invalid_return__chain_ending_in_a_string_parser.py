from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langgraph.graph import START, StateGraph


class Translation(TypedDict, total=False):
    text: str
    french: str


chain = (
    ChatPromptTemplate.from_template("Translate: {text}")
    | FakeListChatModel(responses=["Bonjour"])
    | StrOutputParser()
)
graph = StateGraph(Translation).add_node("translate", chain).add_edge(START, "translate").compile()
