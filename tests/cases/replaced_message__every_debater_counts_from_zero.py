import itertools

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph


class Debater:
    def __init__(self, name: str, line: str):
        self.name, self.line, self.ids = name, line, itertools.count()

    def __call__(self, state: MessagesState):
        return {"messages": [AIMessage(self.line, name=self.name, id=f"msg-{next(self.ids)}")]}


g = StateGraph(MessagesState)
g.add_sequence(
    [
        ("proponent", Debater("pro", "Yes, for memory safety.")),
        ("opponent", Debater("con", "No: it costs a year.")),
    ]
)
graph = g.add_edge(START, "proponent").compile()
