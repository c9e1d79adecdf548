"""Middleware trims with remove all."""

from langchain.agents import create_agent
from langchain.agents.middleware import before_model
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import RemoveMessage


@before_model
def trim(state, runtime):
    if len(state["messages"]) < 3:
        return None
    return {"messages": [RemoveMessage(id="__remove_all__"), *state["messages"][-1:]]}


graph = create_agent(GenericFakeChatModel(messages=iter(["d"])), [], middleware=[trim])
