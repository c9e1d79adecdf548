"""Note who has voted."""

from dataclasses import dataclass, field

from langgraph.graph import START, StateGraph


@dataclass
class Poll:
    voter: str
    seen: set[str] = field(default_factory=set)
    votes: int = 0
    turnout: int = 0


def open_poll(state: Poll):
    return {"seen": {"bo"}}


def vote(state: Poll):
    state.seen.add(state.voter)
    return {"votes": state.votes + 1}


builder = StateGraph(Poll)
builder.add_sequence([open_poll, vote, ("close", lambda s: {"turnout": len(s.seen)})])
builder.add_edge(START, "open_poll")
graph = builder.compile()
