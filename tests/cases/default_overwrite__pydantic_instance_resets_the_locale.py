from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Session(BaseModel):
    question: str
    locale: str = "en"
    answer: str = ""


def normalize(state: Session) -> Session:
    return Session(question=state.question.lower())


def answer(state: Session):
    return {"answer": f"[{state.locale}] noon"}


graph = StateGraph(Session).add_sequence([normalize, answer]).add_edge(START, "normalize").compile()
