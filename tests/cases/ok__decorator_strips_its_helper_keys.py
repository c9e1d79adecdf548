import operator
from functools import wraps
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Weather(TypedDict, total=False):
    city: str
    forecast: str
    cost: Annotated[float, operator.add]


def metered(fn):
    @wraps(fn)
    def wrapper(state):
        state = dict(state)
        state["city"] = state["city"].upper()
        update = fn(state)
        update["cost"] = update.pop("_cost", 0)
        return update

    return wrapper


@metered
def look_up(state: Weather):
    return {"forecast": f"{state['city']}: rain", "_cost": 0.5}


graph = StateGraph(Weather).add_node(look_up).add_edge(START, "look_up").compile()
