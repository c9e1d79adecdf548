"""A real chat model

Set `model` in the context to a "provider:model" name, and this graph calls it with the API key in your
environment. While the name is empty, a scripted model answers and nothing is sent anywhere. Watch the
model call's prompt and reply.
"""

from dataclasses import dataclass

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, SystemMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.runtime import Runtime


class ScriptedModel(BaseChatModel):
    """Not a real model: it says how to get a real one."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        reply = AIMessage("This reply is scripted. Name a model in the context to get a real one.")
        return ChatResult(generations=[ChatGeneration(message=reply)])


@dataclass
class Context:
    model: str = ""


class State(MessagesState):
    word_count: int


def load_model(name: str) -> BaseChatModel:
    if not name:
        return ScriptedModel()
    try:
        from langchain.chat_models import init_chat_model
    except ImportError as error:
        raise ImportError(
            f"The model {name!r} needs langchain. Install it and your provider's package, "
            "or leave the model's name empty to use the scripted one."
        ) from error
    return init_chat_model(name)


def chat(state: State, runtime: Runtime[Context]):
    model = load_model((runtime.context or Context()).model)
    return {"messages": [model.invoke([SystemMessage("Answer in one sentence."), *state["messages"]])]}


def count_words(state: State):
    return {"word_count": len(state["messages"][-1].text.split())}


builder = StateGraph(State, context_schema=Context)
builder.add_sequence([chat, count_words])
builder.add_edge(START, "chat")
builder.add_edge("count_words", END)
graph = builder.compile()

INPUT = {"messages": [{"role": "user", "content": "What is a state machine?"}]}
CONTEXT = {"model": ""}
