"""A value made from an earlier one reuses its snapshot. No edit or change in place may get past that."""

import copy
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


@settings(max_examples=80, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(EDITS), st.integers(0, 50)), min_size=1, max_size=25),
    st.sampled_from([list, dict]),
    st.booleans(),
)
def test_each_state_and_each_mutation_is_recorded_through_any_edits(edits, kind, nested):
    first = [(f"k{number}", row(number)) for number in range(40)]
    truth, mutated, held = [], [], {"pairs": first}

    def build(pairs):
        rows = dict(pairs) if kind is dict else [each for _, each in pairs]
        return {"inner": rows} if nested else rows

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
