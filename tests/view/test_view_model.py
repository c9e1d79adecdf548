"""The view model, on every sample and case and on graphs of particular shapes."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph.graph import END, START, StateGraph
from view import traces

import graphstep
from graphstep.samples import samples
from graphstep.view.export import export
from graphstep.view.model import view_json


def model_of(trace):
    return json.loads(view_json(trace))


def edges(model, ids=None):
    arrows = model["arrows"] if ids is None else [model["arrows"][id] for id in ids]
    boxes = model["boxes"]
    return {
        (boxes[each["source"]]["label"], boxes[each["target"]]["label"]): each["label"] for each in arrows
    }


def assert_faithful(trace):
    model = model_of(trace)
    top = model["runs"][0]
    state = dict(top["initial"])
    for step, shown in zip(trace.steps, top["steps"], strict=True):
        for row in shown["rows"]:
            assert row.get("before") == state.get(row["key"])
            state[row["key"]] = row.get("after")
        assert {key: value for key, value in state.items() if value is not None} == step.state
        assert shown.get("values", []) == list(step.values)
        assert shown.get("updates", []) == list(step.updates)
    for run in model["runs"]:
        for shown in run["steps"]:
            reached = {model["arrows"][id]["target"] for id in shown["taken"]}
            assert "kind" in shown or run["calls"] or {task["box"] for task in shown["tasks"]} <= reached
    assert all(arrow["line"] for arrow in model["arrows"])
    for finding, shown in zip(trace.findings, model["findings"], strict=True):
        assert (shown["position"] is None) == (finding.step is None)
        if finding.within:
            assert shown["position"]["run"] > 0
            assert shown["position"]["step"] == finding.within[-1][2]
        if shown["at"]:
            assert str(finding.line) in model["files"][shown["at"][0]]["lines"]


@pytest.mark.parametrize("id", [each.id for each in samples() if each.id != "agents/real_model"])
def test_every_sample_is_shown_as_it_ran(id):
    assert_faithful(traces.of_sample(id))


@pytest.mark.parametrize("name", sorted(path.stem for path in traces.CASES.glob("*.json")))
def test_every_case_is_shown_as_it_ran(name):
    assert_faithful(traces.of_case(name))


def test_an_unannotated_router_gets_its_real_edge_and_none_to_the_end():
    assert edges(model_of(traces.unknown_router())) == {
        ("START", "pick"): "",
        ("pick", "left"): "left",
        ("pick", "targets unknown"): "",
    }


def test_a_choice_shows_the_branch_taken_and_the_one_passed_over():
    model = model_of(traces.of_sample("pipelines/order"))
    step = model["runs"][0]["steps"][3]
    assert edges(model, step["taken"]) == {("price", "warn"): "high value"}
    assert edges(model, step["skipped"]) == {("price", "confirm"): "normal"}


def test_a_fan_out_carries_its_count():
    assert edges(model_of(traces.fan_out(1000))) == {("START", "square"): "Send ×1,000"}


@pytest.mark.parametrize("name", ["ok__invoked_graph_has_another_schema", None])
def test_an_inner_graph_is_a_cluster_around_its_nodes(name):
    boxes = model_of(traces.of_case(name) if name else traces.of_sample("control_flow/subgraph"))["boxes"]
    (cluster,) = [box for box in boxes if box["cluster"]]
    left, top, width, height = cluster["shape"]
    for box in boxes:
        x, y, _, _ = box["shape"]
        assert (left < x < left + width and top < y < top + height) == ("/" in box["path"])


def test_functional_tasks_are_a_sequence():
    model = model_of(traces.functional())
    names = [model["boxes"][step["tasks"][0]["box"]]["name"] for step in model["runs"][1]["steps"]]
    assert names == ["double", "double", "describe"]
    assert {("double", "double"), ("double", "describe")} <= edges(model).keys()


def test_a_resumed_node_is_reached_by_the_edge_that_first_led_to_it():
    assert_faithful(traces.resumed())


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        ("faults/dropped_key_broken", ("dropped", True)),
        ("faults/lost_mutation_broken", ("mutated", True)),
        ("faults/leaked_mutation_broken", ("mutated", False)),
        ("faults/concurrent_write_broken", ("unmerged", True)),
        ("ok__overwrite_and_remove_message", ("overwritten", False)),
        ("control_flow/subgraph", ("private", True)),
        ("basics/reducer", ("reduced", False)),
        ("basics/counter", ("replaced", False)),
    ],
)
def test_each_way_of_merging_is_named(id, expected):
    trace = traces.of_sample(id) if "/" in id else traces.of_case(id)
    rows = [row for step in model_of(trace)["runs"][0]["steps"] for row in step["rows"]]
    assert expected in {(offer["how"], offer.get("lost", False)) for row in rows for offer in row["offers"]}


def growing_text(steps):
    return traces.loop(
        steps, lambda s: {"data": s["data"] + "x" * 500, "n": s["n"] + 1}, {"n": 0, "data": ""}
    )


@pytest.mark.parametrize("record", [traces.chat, growing_text])
def test_the_payload_grows_with_what_changed(record):
    assert len(view_json(record(200))) < 2.2 * len(view_json(record(100)))


def test_only_the_source_that_is_shown_is_sent():
    text = view_json(traces.unknown_router())
    assert "unknown_router" in text
    assert "forgetful_chat" not in text


def test_layouts_in_several_threads_agree():
    runs = [traces.chain({f"n{n}": lambda state: {} for n in range(size)}) for size in range(20, 28)]
    with ThreadPoolExecutor(8) as pool:
        heights = [model["size"][1] for model in pool.map(model_of, runs)]
    assert heights == sorted(set(heights))


def test_a_tangled_graph_is_drawn_whole():
    builder = StateGraph(traces.Log).add_edge(START, "0")
    for n in range(60):
        builder.add_node(str(n), lambda state: {})
        targets = {"on": str((n + 1) % 60), "back": str(n * 7 % 60), "out": END}
        builder.add_conditional_edges(str(n), lambda state: "out", targets)
    trace = graphstep.record(builder, {"n": 0})
    assert_faithful(trace)
    assert export(trace, ".svg").count(b'class="edge"') == len(model_of(trace)["arrows"])
