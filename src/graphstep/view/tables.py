"""A run as tables: who wrote what, who reads what, and what took the time."""

from dataclasses import dataclass
from typing import Literal

import pandas as pd

from graphstep.trace.preview import preview, preview_items
from graphstep.trace.run import Step
from graphstep.trace.topology import START, display_name
from graphstep.trace.trace import Trace
from graphstep.trace.walk import walk_tasks
from graphstep.view.merge import Row, merge_rows
from graphstep.view.names import printable
from graphstep.view.pauses import answers_in

_CELL = 80  # characters of a value
_MOST_OFFERS = 5
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True, slots=True)
class Flow:
    """A node's use of a key."""

    node: str  # its path
    key: str
    kind: Literal["writes", "drops", "mutates", "reads", "may read"]


def steps_by_keys(trace: Trace) -> pd.DataFrame:
    """A row for each top-level step. A key's cell says what was written to it, if anything."""
    rows = [
        {row.key: _cell(trace, step, row) for row in merge_rows(trace.graph, step, step.tasks)}
        for step in trace.steps
    ]
    declared = [name for name, key in trace.graph.keys.items() if key.channel != "managed"]
    keys = list(dict.fromkeys([*declared, *(key for row in rows for key in row)]))
    columns = ["step", "nodes"]
    for key in keys:
        name = _text(key)
        while name in columns:
            name += " (key)"
        columns.append(name)
    cells = [
        [
            step.index,
            _who(trace, step),
            *(row.get(key, "") for key in keys),
        ]
        for step, row in zip(trace.steps, rows, strict=True)
    ]
    return pd.DataFrame(cells, columns=columns).set_index("step")


def _who(trace: Trace, step: Step) -> str:
    if step.kind != "resume":
        return ", ".join(dict.fromkeys(_text(task.node) for task in step.tasks))
    if answers := answers_in(trace.values, step):
        return printable(f"(answer: {preview_items(trace.values, tuple(answers), _CELL)})")
    return "(edit)" if step.is_edit else "(resume)"


def _cell(trace: Trace, step: Step, row: Row) -> str:
    values, parts = trace.values, []
    for offer in row.offers[:_MOST_OFFERS]:
        text = preview(values, offer.value, _CELL)
        # The start of a growing list is the same at every step, and slow to reach.
        if offer.how == "replaced" and row.before is not None and offer.value is not None:
            added = values.appended(row.before, offer.value) if values.kind(offer.value) == "list" else None
            if added and not values.is_empty(row.before):
                text = f"[…, {preview_items(values, added, _CELL)}]"
        if offer.how not in ("set", "replaced", "reduced"):
            text += f" ({offer.how})"
        parts.append(f"{display_name(step.tasks[offer.task].node)}: {text}" if len(step.tasks) > 1 else text)
    if len(row.offers) > _MOST_OFFERS:
        parts.append(f"and {len(row.offers) - _MOST_OFFERS:,} more")
    return printable("; ".join(parts) or f"{preview(values, row.after, _CELL)} (no write)")


def steps_csv(trace: Trace) -> str:
    table = steps_by_keys(trace).map(_inert).rename(columns=_inert)
    return table.to_csv(lineterminator="\r\n")


def _inert(cell: str) -> str:
    """A spreadsheet takes a cell that starts with an apostrophe as text."""
    is_number = cell.removeprefix("-").replace(".", "", 1).isdigit()
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) and not is_number else cell


def timings(trace: Trace) -> pd.DataFrame:
    """A row for each node that ran, slowest first. A node's time includes that of the graphs inside it."""
    records = [
        (
            printable(place.path),
            place.task.seconds * 1000,
            len(place.task.calls),
            sum((call.input_tokens or 0) + (call.output_tokens or 0) for call in place.task.calls),
        )
        for place in walk_tasks(trace)
        if place.task.node != START
    ]
    nodes = pd.DataFrame(records, columns=["node", "ms", "calls", "tokens"]).groupby("node")
    columns = {
        "runs": nodes["ms"].count(),
        "total ms": nodes["ms"].sum(),
        "mean ms": nodes["ms"].mean(),
        "slowest ms": nodes["ms"].max(),
        "model and tool calls": nodes["calls"].sum(),
        "tokens": nodes["tokens"].sum(),
    }
    return pd.DataFrame(columns).sort_values("total ms", ascending=False)


def data_flow(trace: Trace) -> list[Flow]:
    """What the source of each node reads and writes, and what the run saw it write."""
    flows = []
    for prefix, graph in trace.graph.walk():
        for name, node in graph.nodes.items():
            path = prefix + name
            flows += [Flow(path, key, "writes") for key in node.code.writes if key in graph.keys]
            readers = [(router.code, router.visible) for router in node.routers]
            if name != START and not node.subgraph:
                readers.append((node.code, node.visible))
            for code, visible in readers:
                flows += [
                    Flow(path, key, "reads" if key in code.reads else "may read")
                    for key in visible
                    if code.may_read(key)
                ]
    for place in walk_tasks(trace):
        task = place.task
        if task.node != START or place.scope.parent is None:
            flows += [
                Flow(place.path, write.key, "writes" if write.accepted else "drops")
                for write in task.writes
                if write.accepted or not place.node.subgraph
            ]
            flows += [Flow(place.path, change.key, "mutates") for change in task.mutations]
    found = dict.fromkeys(flows)
    return [
        flow for flow in found if flow.kind != "may read" or Flow(flow.node, flow.key, "reads") not in found
    ]


def _text(name: str) -> str:
    return printable(display_name(name))
