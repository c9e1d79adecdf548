"""Fall back on failure."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Parse(TypedDict, total=False):
    text: str
    fallback: int
    number: int


inner = StateGraph(Parse)
inner.add_node("convert", lambda s: {"number": int(s["text"])})
inner.add_edge(START, "convert")
strict = inner.compile()


def parse(state: Parse):
    try:
        return {"number": strict.invoke({"text": state["text"]})["number"]}
    except ValueError:
        try:
            return {"number": state["fallback"]}
        except KeyError:
            return {"number": 0}


builder = StateGraph(Parse)
builder.add_node(parse)
builder.add_edge(START, "parse")
graph = builder.compile()
