"""The tabs below the player. Each is computed only while it is open."""

import streamlit as st

from graphstep.trace.trace import Trace
from graphstep.view.names import NEUTRAL, label, node_colours

_MOST_FLOWS = 600  # past this the network is a blur, and slow to settle
_WIDEST = 300  # pixels
_FAULT = "#e0434f"


@st.fragment
def show_run_tables(trace: Trace, key: str) -> None:
    steps, flow, times = st.tabs(["Steps × keys", "Data flow", "Timings"], key=key, on_change="rerun")
    for tab, show in ((steps, _show_steps), (flow, _show_flow), (times, _show_timings)):
        if tab.open:
            with tab:
                show(trace)


def _show_steps(trace: Trace) -> None:
    from graphstep.view.tables import steps_by_keys  # pandas is slow to import, so the player goes first

    if not trace.steps:
        st.caption("Run the graph to see what each step writes.")
        return
    st.caption("What each step wrote. An empty cell means that the key kept its value.")
    table = steps_by_keys(trace)
    # Left to itself, the grid fits the page by cutting every column to its heading.
    lengths = {name: max(len(name), table[name].str.len().max()) for name in table.columns}
    columns = {
        name: st.column_config.Column(width=min(int(7 * length) + 24, _WIDEST))
        for name, length in lengths.items()
    }
    st.dataframe(table, column_config=columns)


def _show_timings(trace: Trace) -> None:
    from graphstep.view.tables import timings

    table = timings(trace)
    if table.empty:
        st.caption("No node has run.")
        return
    st.caption("A node's time includes its routers and the graphs inside it.")
    columns = {name: st.column_config.NumberColumn(format="%.2f") for name in ("mean ms", "slowest ms")}
    longest = float(table["total ms"].max()) or 1.0
    columns["total ms"] = st.column_config.ProgressColumn(format="%.2f", max_value=longest)
    st.dataframe(table, column_config=columns)


def _show_flow(trace: Trace) -> None:
    from streamlit_agraph import Config, Edge, Node, agraph

    from graphstep.view.tables import data_flow

    flows = data_flow(trace)
    if not flows:
        st.caption("No node is known to read or write a key.")
        return
    if len(flows) > _MOST_FLOWS:
        st.caption(f"Showing the first {_MOST_FLOWS} of {len(flows):,} reads and writes.")
        flows = sorted(flows, key=lambda flow: flow.kind == "may read")[:_MOST_FLOWS]
    st.caption(
        "Boxes are nodes and ovals are keys. An arrow into a key is a write, and one out of it is a read. "
        "A dashed arrow is a read that the source does not rule out. Drag to rearrange."
    )
    colours = node_colours(trace)
    # agraph puts a title, by default the id, into innerHTML, and opens it as a URL on a double click.
    # So ids are synthetic and there are no titles. Labels are drawn on a canvas, as text.
    nodes = {path: f"n{index}" for index, path in enumerate(dict.fromkeys(flow.node for flow in flows))}
    keys = {name: f"k{index}" for index, name in enumerate(dict.fromkeys(flow.key for flow in flows))}
    shapes = [
        Node(
            id,
            label=label(path, 40),
            shape="box",
            color=colours.get(path, NEUTRAL),
            font={"color": "#fff"},
            margin=9,
        )
        for path, id in nodes.items()
    ]
    key_colours = {"background": "#eef0f5", "border": NEUTRAL}
    shapes += [Node(id, label=label(name), shape="ellipse", color=key_colours) for name, id in keys.items()]
    for shape in shapes:
        del shape.title
    edges = []
    for flow in flows:
        ends = (nodes[flow.node], keys[flow.key])
        if flow.kind in ("reads", "may read"):
            edges.append(Edge(*reversed(ends), color=NEUTRAL, dashes=flow.kind == "may read"))
        elif flow.kind == "writes":
            edges.append(Edge(*ends, color=colours.get(flow.node, NEUTRAL), width=2))
        else:
            font = {"color": _FAULT, "strokeWidth": 0, "align": "top"}
            edges.append(Edge(*ends, color=_FAULT, width=2, label=flow.kind, font=font))
    config = Config(height=440, directed=True, solver="forceAtlas2Based", layout={"randomSeed": 1})
    config.width = "100%"
    agraph(shapes, edges, config)
