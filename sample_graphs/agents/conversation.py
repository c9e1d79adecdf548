"""A two-turn conversation

A checkpointer keeps the thread between two runs. Watch the second turn start with the first turn's
messages, which is how the scripted model knows the name.
"""

import re

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph


class ScriptedModel(BaseChatModel):
    """Not a real model: it looks for a name in the history."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        said = " ".join(message.text for message in messages if message.type == "human")
        names = re.findall(r"my name is (\w+)", said, re.IGNORECASE)
        if not names:
            reply = AIMessage("You have not told me your name.")
        elif messages[-1].text.endswith("?"):
            reply = AIMessage(f"Your name is {names[-1]}.")
        else:
            reply = AIMessage(f"Nice to meet you, {names[-1]}.")
        return ChatResult(generations=[ChatGeneration(message=reply)])


model = ScriptedModel()


class State(MessagesState):
    turns: int


def chat(state: State):
    return {"messages": [model.invoke(state["messages"])]}


def count_turn(state: State):
    return {"turns": state.get("turns", 0) + 1}


builder = StateGraph(State)
builder.add_sequence([chat, count_turn])
builder.add_edge(START, "chat")
builder.add_edge("count_turn", END)
graph = builder.compile(checkpointer=InMemorySaver())

INPUT = {"messages": [{"role": "user", "content": "Hello, my name is Ada."}]}
FOLLOW_UPS = [{"messages": [{"role": "user", "content": "What is my name?"}]}]
CONFIG = {"configurable": {"thread_id": "ada"}}
