"""Form validation

Three checks each return only the errors that they found. Watch the reducer gather them in `errors`,
and the check that passes leave the list as it was.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Form(TypedDict, total=False):
    email: str
    age: int
    password: str
    errors: Annotated[list[str], operator.add]
    valid: bool


def check_email(state: Form):
    return {"errors": [] if "@" in state["email"] else ["The email address has no @."]}


def check_age(state: Form):
    return {"errors": [] if state["age"] >= 18 else ["You must be 18 or older."]}


def check_password(state: Form):
    return {"errors": [] if len(state["password"]) >= 8 else ["The password needs 8 characters."]}


def decide(state: Form):
    return {"valid": not state["errors"]}


builder = StateGraph(Form)
builder.add_sequence([check_email, check_age, check_password, decide])
builder.add_edge(START, "check_email")
builder.add_edge("decide", END)
graph = builder.compile()

INPUT = {"email": "ada.example.com", "age": 36, "password": "short"}
