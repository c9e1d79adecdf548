from typing import TypedDict

import numpy as np
from langgraph.graph import START, StateGraph


class Stats(TypedDict, total=False):
    n: int
    values: np.ndarray
    raw: list[float]
    mean: float


def load(state: Stats):
    raw = [float("nan") if i % 10 == 0 else i / 2 for i in range(state["n"])]
    return {"raw": raw, "values": np.array(raw)}


def impute(state: Stats):
    values = state["values"].copy()
    values[np.isnan(values)] = np.nanmedian(state["raw"])
    return {"values": values}


def describe(state: Stats):
    return {"mean": state["values"].mean()}


graph = StateGraph(Stats).add_sequence([load, impute, describe]).add_edge(START, "load").compile()
