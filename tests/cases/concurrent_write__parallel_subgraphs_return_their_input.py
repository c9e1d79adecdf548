"""Analyse a text two ways."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Letters(TypedDict, total=False):
    text: str
    letter_count: int


class Words(TypedDict, total=False):
    text: str
    word_count: int


class Analysis(Letters, Words):
    pass


letters = StateGraph(Letters)
letters.add_node("count", lambda s: {"letter_count": len(s["text"])})
letters.add_edge(START, "count")
words = StateGraph(Words)
words.add_node("count", lambda s: {"word_count": len(s["text"].split())})
words.add_edge(START, "count")
builder = StateGraph(Analysis)
builder.add_node("letters", letters.compile())
builder.add_edge(START, "letters")
builder.add_node("words", words.compile())
builder.add_edge(START, "words")
graph = builder.compile()
