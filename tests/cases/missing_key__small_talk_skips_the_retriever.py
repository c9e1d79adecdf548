from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langgraph.graph import StateGraph


class Qa(TypedDict):
    question: str
    context: str
    answer: str


llm = FakeListChatModel(responses=["Hi!"])


def build_prompt(state: Qa) -> str:
    return f"{state['context']}\n\n{state['question']}"


async def retrieve(state: Qa):
    return {"context": "The handbook"}


async def generate(state: Qa):
    return {"answer": (await llm.ainvoke(build_prompt(state))).content}


g = StateGraph(Qa).add_sequence([retrieve, generate])
g.set_conditional_entry_point(lambda s: "?" in s["question"], {True: "retrieve", False: "generate"})
graph = g.compile()
