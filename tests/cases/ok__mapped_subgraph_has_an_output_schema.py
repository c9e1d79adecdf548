import operator
from typing import Annotated, NotRequired, TypedDict

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Send


class Output(TypedDict):
    sections: Annotated[list[str], operator.add]


class Interview(MessagesState):
    sections: Annotated[list[str], operator.add]
    person: str
    tone: NotRequired[str]


class Study(Output):
    people: list[str]


def ask(state: Interview):
    return {"messages": [AIMessage(f"A {state.get('tone', 'plain')} question for the {state['person']}")]}


def write_up(state: Interview):
    return {"sections": [state["messages"][-1].content]}


interview = (
    StateGraph(Interview, output_schema=Output).add_sequence([ask, write_up]).add_edge(START, "ask").compile()
)
g = StateGraph(Study).add_node("interview", interview)
graph = g.add_conditional_edges(
    START, lambda s: [Send("interview", {"person": p}) for p in s["people"]], ["interview"]
).compile()
