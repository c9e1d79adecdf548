"""Middleware edits the question."""

import re

from langchain.agents import create_agent
from langchain.agents.middleware import before_model
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel


@before_model
def redact(state, runtime):
    last = state["messages"][-1]
    last.content = re.sub(r"\d", "*", last.content)


graph = create_agent(GenericFakeChatModel(messages=iter(["Noted"])), [], middleware=[redact])
