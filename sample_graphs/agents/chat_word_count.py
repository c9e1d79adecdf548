"""A chat model and a word count

A scripted model, which needs no API key, answers a question, and the next node counts its words. Watch
`add_messages` append the reply, and open the model call to see its prompt.
"""

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, SystemMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import END, START, MessagesState, StateGraph


class ScriptedModel(BaseChatModel):
    """Not a real model: it always gives the same answer."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        reply = AIMessage("A reducer merges a node's update into the state.")
        return ChatResult(generations=[ChatGeneration(message=reply)])


model = ScriptedModel()


class State(MessagesState):
    word_count: int


def chat(state: State):
    return {"messages": [model.invoke([SystemMessage("Answer in one sentence."), *state["messages"]])]}


def count_words(state: State):
    return {"word_count": len(state["messages"][-1].text.split())}


builder = StateGraph(State)
builder.add_sequence([chat, count_words])
builder.add_edge(START, "chat")
builder.add_edge("count_words", END)
graph = builder.compile()

INPUT = {"messages": [{"role": "user", "content": "What does a reducer do?"}]}
