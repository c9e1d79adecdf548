"""Write minutes."""

import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Meeting(BaseModel):
    minutes: Annotated[str, operator.add]


builder = StateGraph(Meeting)
builder.add_node("close", lambda state: {"minutes": f"{state.minutes}Meeting closed."})
builder.add_edge(START, "close")
graph = builder.compile()
