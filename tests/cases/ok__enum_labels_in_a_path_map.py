from enum import Enum

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Intent(str, Enum):
    BILLING = "money"
    TECH = "bug"


class Ticket(BaseModel):
    text: str
    intent: Intent | None = None
    reply: str = ""


g = StateGraph(Ticket)
g.add_node("classify", lambda s: {"intent": Intent.BILLING if "refund" in s.text else Intent.TECH})
g.add_node("billing", lambda s: {"reply": "Billing will answer."})
g.add_sequence([("diagnose", lambda s: {"reply": "Restart it."}), ("log_bug", lambda s: None)])
g.add_node("close", lambda s: {"reply": s.reply + " Bye."})
g.add_edge(START, "classify").add_edge("billing", "close").add_edge("log_bug", "close")
graph = g.add_conditional_edges(
    "classify", lambda s: s.intent, {Intent.BILLING: "billing", Intent.TECH: "diagnose"}
).compile()
