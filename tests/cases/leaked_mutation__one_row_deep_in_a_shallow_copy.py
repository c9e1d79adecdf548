from typing import TypedDict

from langgraph.graph import START, StateGraph


class Etl(TypedDict, total=False):
    rows: int
    orders: list[dict]
    typical: float
    total: int


def extract(state: Etl):
    return {"orders": [{"id": i, "price": {"amount": 9000 if i == 97 else 20}} for i in range(state["rows"])]}


def estimate(state: Etl):
    sample = [dict(order) for order in state["orders"]]
    for order in sample:
        order["price"]["amount"] = min(order["price"]["amount"], 500)
    return {"typical": sum(o["price"]["amount"] for o in sample) / len(sample)}


def bill(state: Etl):
    return {"total": sum(o["price"]["amount"] for o in state["orders"])}


graph = StateGraph(Etl).add_sequence([extract, estimate, bill]).add_edge(START, "extract").compile()
