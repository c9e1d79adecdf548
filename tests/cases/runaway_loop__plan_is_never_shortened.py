import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class Agent(TypedDict):
    plan: list[str]
    past_steps: Annotated[list[str], operator.add]


async def execute(state: Agent):
    return {"past_steps": [f"{len(state['past_steps']) + 1}. {state['plan'][0]}"]}


def more_to_do(state: Agent) -> Literal["execute", "__end__"]:
    return "execute" if state["plan"] else END


graph = (
    StateGraph(Agent)
    .add_node(execute)
    .add_edge(START, "execute")
    .add_conditional_edges("execute", more_to_do)
    .compile()
)
