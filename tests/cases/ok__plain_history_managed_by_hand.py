from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, StateGraph


class Chat(TypedDict):
    history: list[dict[str, str]]


llm = FakeListChatModel(responses=["They discussed a trip.", "Go in May."])


def compact(state: Chat):
    old, recent = state["history"][:-3], state["history"][-3:]
    return {"history": [{"role": "system", "content": llm.invoke(old).content}, *recent]}


def reply(state: Chat):
    return {
        "history": state["history"] + [{"role": "assistant", "content": llm.invoke(state["history"]).content}]
    }


graph = StateGraph(Chat).add_sequence([compact, reply]).add_edge(START, "compact").compile()
