from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class Coder(TypedDict):
    task: str
    code: str
    iterations: int


def generate(state: Coder):
    return {"code": f"# {state['task']}"}


def reflect(state: Coder):
    return {"iterations": state.get("iterations", 0) + 1}


def keep_going(state: Coder) -> Literal["reflect", "__end__"]:
    return "reflect" if state["iterations"] < 3 else END


g = StateGraph(Coder).add_node(generate).add_node(reflect).add_edge(START, "generate")
graph = g.add_conditional_edges("generate", keep_going).add_edge("reflect", "generate").compile()
