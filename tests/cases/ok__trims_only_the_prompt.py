from collections.abc import Sequence
from typing import Annotated

from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import BaseMessage, SystemMessage, trim_messages
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from pydantic import BaseModel


class Chat(BaseModel):
    messages: Annotated[Sequence[BaseMessage], add_messages]


llm = FakeListChatModel(responses=["Bring a coat."])


async def chat(state: Chat):
    messages = trim_messages(state.messages, max_tokens=5, token_counter=len, start_on="human")
    messages.insert(0, SystemMessage("You are a travel agent."))
    return {"messages": [await llm.ainvoke(messages)]}


graph = StateGraph(Chat).add_node(chat).add_edge(START, "chat").compile()
