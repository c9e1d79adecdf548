from datetime import date, timedelta
from enum import Enum

from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import JsonOutputParser
from langgraph.graph import START, StateGraph
from pydantic import BaseModel, Field


class Status(Enum):
    OPEN = "open"
    PAID = "paid"


class Item(BaseModel):
    name: str
    price: float


class Invoice(BaseModel):
    email: str
    items: list[Item] = Field(default_factory=list)
    due: date | None = None
    status: Status | None = None
    currency: str = "EUR"
    summary: str = ""


llm = FakeListChatModel(
    responses=['{"items": [{"name": "ink", "price": 30}], "due": "2027-03-01", "status": "open"}']
)


def extract(state: Invoice):
    return (llm | JsonOutputParser()).invoke(state.email)


def summarize(state: Invoice):
    return {
        "summary": (
            f"{sum(i.price for i in state.items)} {state.currency} by {state.due + timedelta(1)} "
            f"{state.status.name}"
        )
    }


graph = StateGraph(Invoice).add_sequence([extract, summarize]).add_edge(START, "extract").compile()
