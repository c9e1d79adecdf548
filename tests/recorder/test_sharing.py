"""A value made from an earlier one reuses its snapshot. No edit or change in place may get past that."""

import copy
from dataclasses import dataclass
from typing import Any, TypedDict

import pytest
from graph_files import serious
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import StructuredTool
from langgraph.graph import START, StateGraph

import graphstep


class State(TypedDict, total=False):
    rows: Any
    count: int


def row(number):
    return {"n": number, "tags": [number]}


def edited(pairs, edit, at, fresh):
    """A new list of (name, row) pairs that shares rows with the old."""
    return {
        "append": [*pairs, fresh],
        "prepend": [fresh, *pairs],
        "replace": [*pairs[:at], fresh, *pairs[at + 1 :]],
        "drop": pairs[1 + at % 9 :] or [fresh],
        "filter": [pair for index, pair in enumerate(pairs) if index % 5 != 4],
        "reverse": pairs[::-1],
    }[edit]


EDITS = ["append", "prepend", "replace", "drop", "filter", "reverse", "mutate", "mutate dropped", "rename"]
EDITS += ["keep", "grow in place"]


@dataclass
class Plan:
    steps: Any
    again: list


# How the rows are held, and how to get at them.
HOLDERS = {
    "bare": (lambda rows: rows, lambda held: held),
    "in a dict": (lambda rows: {"inner": rows}, lambda held: held["inner"]),
    "in an object, twice": (lambda rows: Plan(rows, [rows]), lambda held: held.steps),
    "deep": (lambda rows: {"a": {"b": Plan(rows, [])}}, lambda held: held["a"]["b"].steps),
    "too deep for a part": (lambda rows: [{"a": rows}], lambda held: held[0]["a"]),
}


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(EDITS), st.integers(0, 50)), min_size=1, max_size=25),
    st.sampled_from([list, tuple, dict]),
    st.sampled_from(list(HOLDERS)),
)
def test_each_state_and_each_mutation_is_recorded_through_any_edits(edits, kind, holder):
    hold, rows_in = HOLDERS[holder]
    first = [(f"k{number}", row(number)) for number in range(40)]
    truth, mutated, held = [], [], {"pairs": first}

    def build(pairs):
        return hold(dict(pairs) if kind is dict else kind(each for _, each in pairs))

    def node(state):
        step, pairs = state["count"] + 1, held["pairs"]
        edit, at = edits[step - 1]
        at %= len(pairs)
        update = {"count": step}
        if edit == "mutate":
            pairs[at][1]["tags"].append(step)
            mutated.append(step)
        elif edit == "rename":
            pairs[at][1][f"n{step}"] = pairs[at][1].pop(list(pairs[at][1])[-1])
            pairs[at][1].setdefault("tags", [])
            mutated.append(step)
        elif edit == "keep" or (edit == "grow in place" and kind is tuple):
            update["rows"] = hold(rows_in(state["rows"]))
        elif edit == "grow in place":
            held["pairs"], rows = [*pairs, (f"new{step}", fresh := row(-step))], rows_in(state["rows"])
            rows.update({f"new{step}": fresh}) if kind is dict else rows.append(fresh)
            mutated.append(step)
        elif edit == "mutate dropped":
            for _, gone in (pair for pair in first if pair[0] not in dict(pairs)):
                gone["n"] -= 100
        else:
            held["pairs"] = edited(pairs, edit, at, (f"new{step}", row(-step)))
            update["rows"] = build(held["pairs"])
        truth.append(copy.deepcopy(update.get("rows", state["rows"])))
        return update

    builder = StateGraph(State).add_node("node", node).add_edge(START, "node")
    builder.add_conditional_edges("node", lambda state: "node" if state["count"] < len(edits) else "__end__")
    trace = graphstep.record(builder, {"rows": build(first), "count": 0}, {"recursion_limit": 50})

    assert (trace.status, trace.gaps) == ("completed", [])
    assert repr([trace.state_at(step.index)["rows"] for step in trace.steps[1:]]) == repr(truth)
    assert [step.index for step in trace.steps if step.tasks[0].mutations] == mutated


@pytest.mark.parametrize("holder", ["in a dict", "deep"])
def test_a_long_list_in_a_record_is_stored_as_its_changes(holder):
    hold, rows_in = HOLDERS[holder]
    builder = StateGraph(State).add_node("node", lambda state: {"rows": hold(rows_in(state["rows"])[1:])})
    builder.add_conditional_edges("node", lambda state: "node" if rows_in(state["rows"]) else "__end__")
    given = {"rows": hold([row(number) for number in range(400)])}
    trace = graphstep.record(builder.add_edge(START, "node"), given, {"recursion_limit": 500})
    assert rows_in(trace.state_at(397)["rows"]) == [row(397), row(398), row(399)]
    assert sum(len(own) for _, _, _, own in trace.values.entries) < 20_000  # stored whole, over 80,000


def test_a_wrong_item_in_the_middle_of_a_rebuilt_list_is_found():
    class Typed(TypedDict):
        rows: list[dict]

    def node(state):
        return {"rows": [*state["rows"][1:50], "oops", *state["rows"][50:]]}

    builder = StateGraph(Typed).add_node("node", node).add_edge(START, "node")
    trace = graphstep.record(builder, {"rows": [row(number) for number in range(100)]})
    assert serious(trace) == [("wrong-type", "node", "rows")]


class Model(BaseChatModel):
    _llm_type = "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        call = {"name": "save", "args": {"record": {"name": "Ada"}}, "id": "1"}
        reply = AIMessage("done") if len(messages) > 1 else AIMessage("", tool_calls=[call])
        return ChatResult(generations=[ChatGeneration(message=reply)])


class RenamingModel(Model):
    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        for message in messages[1:2]:
            record = message.tool_calls[0]["args"]["record"]
            record["title"] = record.pop("name")
        return super()._generate(messages)


def reading_tool(record: Any) -> str:
    return record["name"]


def renaming_tool(record: Any) -> str:
    record["title"] = record.pop("name")
    return "saved"


@pytest.mark.parametrize(
    ("model", "function", "blamed"),
    [(Model, reading_tool, []), (Model, renaming_tool, ["tools"]), (RenamingModel, reading_tool, ["model"])],
)
def test_an_agents_own_tool_or_model_is_blamed_for_the_smallest_change(model, function, blamed):
    agent = create_agent(model(), [StructuredTool.from_function(function, name="save", description="Save.")])
    trace = graphstep.record(agent, {"messages": [("user", "go")]})
    assert (trace.status, trace.gaps) == ("completed", [])
    assert [task.node for step in trace.steps for task in step.tasks if task.mutations] == blamed
