from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import JsonOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langgraph.graph import StateGraph


class Inbox(TypedDict, total=False):
    email: str
    category: str
    priority: str
    queue: str


llm = FakeListChatModel(responses=['{"category": "outage", "urgency": "high"}'])
triage = ChatPromptTemplate.from_template("Classify as JSON: {email}") | llm | JsonOutputParser()


def assign(state: Inbox):
    lane = "pager" if state.get("priority") == "high" else "backlog"
    return {"queue": f"{state['category']}/{lane}"}


workflow = StateGraph(Inbox)
workflow.add_node("triage", triage)
workflow.add_node("assign", assign)
workflow.set_entry_point("triage")
workflow.add_edge("triage", "assign")
workflow.set_finish_point("assign")
graph = workflow.compile()
