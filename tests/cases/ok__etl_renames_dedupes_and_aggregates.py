import itertools
import operator
from typing import Any, TypedDict

from langgraph.graph import START, StateGraph


class Table(TypedDict):
    rows: list[dict[str, Any]]


def stage(fn):
    return fn.__name__, lambda state: {"rows": list(fn(state["rows"]))}


def rename(rows):
    return ({"id": r["ID"], "region": r["Region"], "amount": int(r["Amt"])} for r in rows)


def dedupe(rows):
    return {r["id"]: r for r in rows}.values()


def aggregate(rows):
    by_region = operator.itemgetter("region")
    for region, group in itertools.groupby(sorted(rows, key=by_region), by_region):
        yield {"region": region, "total": sum(r["amount"] for r in group)}


graph = (
    StateGraph(Table)
    .add_sequence([stage(f) for f in (rename, dedupe, aggregate)])
    .add_edge(START, "rename")
    .compile()
)
