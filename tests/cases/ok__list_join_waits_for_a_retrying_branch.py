from dataclasses import dataclass

from langgraph.graph import START, StateGraph


@dataclass
class Page:
    tries: int
    header: str = ""
    chart: str = ""
    page: str = ""


g = StateGraph(Page)
g.add_node("make_header", lambda s: {"header": "header"})
g.add_node("query", lambda s: {"tries": s.tries + 1})
g.add_node("plot", lambda s: {"chart": f"chart {s.tries}"})
g.add_node("layout", lambda s: {"page": f"{s.header}+{s.chart}"})
g.add_edge(START, "make_header").add_edge(START, "query")
g.add_conditional_edges("query", lambda s: "plot" if s.tries >= 3 else "query", ["plot", "query"])
graph = g.add_edge(["make_header", "plot"], "layout").compile()
