from langgraph.graph import START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel


class Book(BaseModel):
    chapters: list[str]
    summaries: list[str] = []


async def summarize(chapter: dict):
    return {"summaries": [f"Summary of {chapter['text']}"]}


def fan_out(state: Book):
    return [Send("summarize", {"text": c}) for c in state.chapters]


graph = StateGraph(Book).add_node(summarize).add_conditional_edges(START, fan_out, ["summarize"]).compile()
