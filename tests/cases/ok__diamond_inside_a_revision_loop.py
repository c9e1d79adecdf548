from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Doc(TypedDict, total=False):
    draft: str
    round: int
    style: int
    facts: int


g = StateGraph(Doc)
g.add_node("write", lambda s: {"draft": s["draft"] + "x"})
g.add_node("check_style", lambda s: {"style": len(s["draft"])})
g.add_node("check_facts", lambda s: {"facts": len(s["draft"]) * 2})
g.add_node("merge", lambda s: {"round": s["round"] + 1})
g.add_edge(START, "write")
for checker in ("check_style", "check_facts"):
    g.add_edge("write", checker).add_edge(checker, "merge")
graph = g.add_conditional_edges(
    "merge", lambda s: END if s["style"] + s["facts"] >= 12 else "write", ["write", END]
).compile()
