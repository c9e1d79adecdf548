"""Middleware changes only the request."""

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import HumanMessage


class Reminder(AgentMiddleware):
    def wrap_model_call(self, request, handler):
        tier = request.state.get("tier", "free")
        return handler(request.override(messages=[*request.messages, HumanMessage("Tier: " + tier)]))


graph = create_agent(GenericFakeChatModel(messages=iter(["hello"])), [], middleware=[Reminder()])
