from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command


class Supervisor:
    def __init__(self, llm):
        self.llm = llm

    def __call__(self, state):
        choice = self.llm.invoke(state["messages"]).content
        return Command(goto=END if choice == "FINISH" else choice)


def make_worker(name):
    return lambda state: {"messages": [AIMessage("Done.", name=name)]}


g = StateGraph(MessagesState)
g.add_node("supervisor", Supervisor(FakeListChatModel(responses=["sql", "charts", "FINISH"])))
for member in ("sql", "charts", "mailer"):
    g.add_node(member, make_worker(member)).add_edge(member, "supervisor")
graph = g.add_edge(START, "supervisor").compile()
