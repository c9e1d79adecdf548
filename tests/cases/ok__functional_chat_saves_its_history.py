from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph.message import add_messages

llm = FakeListChatModel(responses=["Hi there."])


@task
def call_model(messages: list[BaseMessage]) -> AIMessage:
    return llm.invoke(messages)


@entrypoint(checkpointer=InMemorySaver())
def graph(turn: dict, *, previous: list | None = None):
    history = add_messages(previous or [], [HumanMessage(turn["text"])])
    reply = call_model(history).result()
    return entrypoint.final(value={"reply": reply.content}, save=add_messages(history, reply))
