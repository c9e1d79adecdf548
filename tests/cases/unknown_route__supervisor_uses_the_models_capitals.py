import json
from functools import partial
from typing import Literal

from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command

llm = FakeListChatModel(responses=['{"next": "Researcher"}'])


def supervisor(state: MessagesState) -> Command[Literal["researcher", "coder", "__end__"]]:
    choice = json.loads(llm.invoke(state["messages"]).content)["next"]
    return Command(goto=END if choice == "FINISH" else choice)


def worker(state: MessagesState, name: str):
    return {"messages": [AIMessage("Done.", name=name)]}


g = StateGraph(MessagesState).add_node(supervisor).add_edge(START, "supervisor")
for member in ("researcher", "coder"):
    g.add_node(member, partial(worker, name=member))
graph = g.compile()
