"""The exported files, and the tables behind them."""

import csv
import io
from xml.etree import ElementTree

import pygraphviz
import pytest
from view import traces

from graphstep.view.export import SUFFIXES, export
from graphstep.view.tables import Flow, data_flow, steps_by_keys, timings

SHAPES = {
    "not run": lambda: traces.not_run("faults/unreachable_node_broken"),
    "subgraph": lambda: traces.of_sample("control_flow/subgraph"),
    "supervisor": lambda: traces.of_sample("agents/supervisor"),
    "self loop": lambda: traces.chat(2),
    "functional": traces.functional,
    "hostile": traces.hostile,
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_format_is_written_for_every_shape(shape):
    trace = SHAPES[shape]()
    files = {suffix: export(trace, suffix) for suffix in SUFFIXES}
    assert files.pop(".png").startswith(b"\x89PNG")
    assert files.pop(".csv").decode("utf-8-sig").startswith("step,nodes")
    assert pygraphviz.AGraph(string=files[".dot"].decode()).number_of_edges() == files[".mmd"].count(b"->")
    assert all("START" in content.decode() for content in files.values())


def test_an_unknown_suffix_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'\.pdf'.*\.html, \.svg"):
        export(traces.functional(), ".pdf")


def test_markup_stays_text_in_the_drawings():
    trace = traces.hostile()
    svg = ElementTree.fromstring(export(trace, ".svg"))
    texts = [element.text.strip() for element in svg.iter("{http://www.w3.org/2000/svg}text")]
    assert {"<b>x</b>", "@A1 数\\ud800\\x00", traces.MARKUP[:29] + "…"} <= set(texts)
    assert "<" not in export(trace, ".mmd").decode()


def test_the_text_graph_lists_labels_and_inner_graphs():
    assert "price ..> warn  [high value]" in export(traces.of_sample("pipelines/order"), ".txt").decode()
    assert "Inside edit" in export(traces.of_sample("control_flow/subgraph"), ".txt").decode()


def test_no_csv_cell_is_a_formula():
    trace = traces.chain(
        {"=node": lambda state: {"n": -5, "+key": "=1"}, "@two": lambda state: {"data": -1e400}}
    )
    assert list(csv.reader(io.StringIO(export(trace, ".csv").decode("utf-8-sig")))) == [
        ["step", "nodes", "log", "n", "data", "'+key"],
        ["0", "START", "", "0", "", ""],
        ["1", "'=node", "", "-5", "", '"=1" (dropped)'],
        ["2", "'@two", "", "", "'-inf", ""],
    ]


def test_a_key_may_be_called_step():
    table = steps_by_keys(traces.chain({"one": lambda state: {"step": 1}}))
    assert table.loc[1, "step (key)"] == "1 (dropped)"


def test_timings_count_the_runs_of_each_node():
    assert timings(traces.fan_out(7))["runs"].to_dict() == {"square": 7}
    assert timings(traces.not_run("basics/counter")).empty


def test_data_flow_has_reads_writes_and_dropped_keys():
    flows = set(data_flow(traces.of_sample("faults/dropped_key_broken")))
    assert {flow for flow in flows if flow.node != "__start__"} == {
        Flow("price", "prices", "reads"),
        Flow("price", "totl", "drops"),
        Flow("print_receipt", "total", "reads"),
        Flow("print_receipt", "receipt", "writes"),
    }
