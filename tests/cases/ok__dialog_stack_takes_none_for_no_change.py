from typing import Annotated, Literal

from langgraph.graph import START, MessagesState, StateGraph


def update_stack(left: list[str], right: str | None) -> list[str]:
    if right is None:
        return left
    return left[:-1] if right == "pop" else left + [right]


class State(MessagesState):
    dialog_state: Annotated[list[Literal["flights", "hotels"]], update_stack]


def enter(state: State):
    return {"dialog_state": "flights"}


def specialist(state: State):
    return {
        "messages": ("assistant", f"The {state['dialog_state'][-1]} desk changed it."),
        "dialog_state": None,
    }


def leave(state: State):
    return {"dialog_state": "pop"}


graph = StateGraph(State).add_sequence([enter, specialist, leave]).add_edge(START, "enter").compile()
