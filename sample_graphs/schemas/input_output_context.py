"""Input, output and context schemas

The graph takes only a `question` and gives back only an `answer`. Watch the working keys appear in the
state but not in the output, and `language` come from the context, which is no part of the state.
"""

from dataclasses import dataclass
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

FACTS = {"open": "09:00–17:00", "phone": "555 0100"}
OPENERS = {"en": "Here you are", "fr": "Voilà", "de": "Bitte sehr"}


class Question(TypedDict):
    question: str


class Answer(TypedDict):
    answer: str


class State(Question, Answer):
    keywords: list[str]
    fact: str


@dataclass
class Context:
    language: str = "en"


def find_keywords(state: Question):
    words = state["question"].lower().rstrip("?").split()
    return {"keywords": [word for word in words if word in FACTS]}


def look_up(state: State):
    return {"fact": ", ".join(FACTS[word] for word in state["keywords"]) or "?"}


def reply(state: State, runtime: Runtime[Context]):
    language = (runtime.context or Context()).language
    return {"answer": f"{OPENERS.get(language, OPENERS['en'])}: {state['fact']}"}


builder = StateGraph(State, input_schema=Question, output_schema=Answer, context_schema=Context)
builder.add_sequence([find_keywords, look_up, reply])
builder.add_edge(START, "find_keywords")
builder.add_edge("reply", END)
graph = builder.compile()

INPUT = {"question": "When are you open?"}
CONTEXT = {"language": "fr"}
