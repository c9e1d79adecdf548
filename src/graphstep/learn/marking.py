"""Mark a prediction against the recording, and tell what a wrong one overlooked."""

from dataclasses import dataclass
from typing import Any

from graphstep.learn.facts import ABSENT, look_up, plain
from graphstep.learn.lessons import Question
from graphstep.learn.spelling import Unreadable, read_value, same, same_items, spelled
from graphstep.rules.wording import listing
from graphstep.trace.trace import Trace
from graphstep.view.merge import merge_name


@dataclass(frozen=True)
class Verdict:
    right: bool | None  # None when the learner asked to be shown
    real: str
    given: str = ""
    slip: str = ""  # what a wrong answer overlooked, when the recording can tell


def mark(question: Question, trace: Trace, text: str | None) -> Verdict:
    """With no text, just reveal. Raises `Unreadable` for a text that is no answer."""
    real = look_up(question, trace)
    if text is None:
        return Verdict(None, _worded(question, real))
    answer = read_value(text)
    if question.about == "nodes":
        answer = set(map(str, answer)) if isinstance(answer, list | tuple | set) else {str(answer)}
    if question.about in ("fault", "runs", "chunks") and type(answer) is not int:
        raise Unreadable("Answer with a whole number.")
    if isinstance(answer, str) and isinstance(real, list | dict) and not same(answer, real):
        raise Unreadable('Write the value as Python or JSON, with quotes around each string: "like this".')
    right = same(answer, real)
    slip = "" if right else _merge_slip(question, trace, answer) or _shape_slip(answer, real)
    return Verdict(right, _worded(question, real), _worded(question, answer), slip)


def _worded(question: Question, value: Any) -> str:
    if question.about == "nodes":
        return listing(sorted(value))
    if question.about == "fault":
        return f"line {value}"
    return question.choices.get(str(value)) or spelled(value)


def _merge_slip(question: Question, trace: Trace, answer: Any) -> str:
    key = trace.graph.keys.get(question.of)
    if question.about != "value" or key is None or question.step >= len(trace.steps):
        return ""
    step, reducer = trace.steps[question.step], merge_name(key)
    old = plain(trace.values, step.before.get(key.name))
    writes = [write for task in step.tasks for write in task.writes if write.key == key.name]
    updates = [plain(trace.values, write.value) for write in writes]
    if reducer and any(same(answer, update) for update in updates):
        return f"That is the update alone, before {reducer} merges it."
    if old is not ABSENT and same(answer, old):
        return "That is the value before this step."
    if not reducer and isinstance(old, list) and updates and isinstance(updates[0], list):
        return "Keeping the old items takes a reducer." if same(answer, old + updates[0]) else ""
    return "" if writes else f"No node returned {key.name} in this step."


def _shape_slip(answer: Any, real: Any) -> str:
    if isinstance(answer, list) and isinstance(real, list) and same_items(answer, real):
        return "The items are right, but their order is not."
    if isinstance(answer, dict) and isinstance(real, dict):
        if extra := [spelled(key) for key in answer if key not in real]:
            return f"It does not hold {listing(extra)}."
        if missing := [spelled(key) for key in real if key not in answer]:
            return f"You left out {listing(missing)}."
    if type(answer) is not type(real) and str(answer) == str(real):
        return f"The type is {type(real).__name__}, not {type(answer).__name__}."
    return ""
