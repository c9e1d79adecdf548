"""Write a diagram as DOT, and have Graphviz lay it out or render it."""

import threading
from functools import lru_cache
from typing import Any
from unicodedata import east_asian_width

import graphviz
import pygraphviz

from graphstep.view.diagram import CONDITIONAL, Area, Arrow, Box, Diagram
from graphstep.view.names import NEUTRAL

_GRAPHVIZ = threading.Lock()  # the library keeps global state
_POINTS = 72  # to the inch
_CHARACTER = 7.3  # the width of one, in the player's 12-point monospace
_INK, _FAULT = "#262a35", "#d9434e"
_FEW_EXTRA_EDGES = 20
_MOST_CURVED_LENGTH = 50_000  # points, over all edges
_QUICK_LAYOUT = {"splines": "line", "nslimit": "0.1", "nslimit1": "1", "mclimit": "0.1"}
_LARGEST_PNG = 100  # inches a side


def box_label(box: Box) -> str:
    return "targets unknown" if box.kind == "unknown" else box.label


def dot_source(diagram: Diagram) -> str:
    """Ids are synthetic and labels are escaped, so no name is ever read as DOT or as HTML."""
    font = {"fontname": "Courier", "fontcolor": _INK}
    dot = graphviz.Digraph(
        "graphstep",
        graph_attr={"compound": "true", "nodesep": "0.3", "ranksep": "0.4", "pad": "0.2", **font},
        node_attr={"shape": "box", "style": "rounded,filled", "fixedsize": "true", "fontsize": "12", **font},
        edge_attr={"color": NEUTRAL, "arrowsize": "0.7", "fontsize": "11", **font},
    )
    _add_area(dot, diagram.top, nested=False)
    for arrow in diagram.arrows:
        _add_arrow(dot, arrow)
    return str(dot.source)


def _add_area(dot: graphviz.Digraph, area: Area, *, nested: bool) -> None:
    for box in area.boxes.values():
        if not box.areas:
            dot.node(f"n{box.id}", **_box_attributes(box, nested=nested))
            continue
        with dot.subgraph(name=f"cluster_{box.id}") as cluster:
            text = _escaped(f" {box.label}    ")  # with room for the player's badge
            cluster.attr(
                label=text, labeljust="l", fontsize="12", style="rounded", color=box.colour, margin="12"
            )
            for inner in box.areas.values():
                _add_area(cluster, inner, nested=True)


def _box_attributes(box: Box, *, nested: bool) -> dict[str, str]:
    text = box_label(box)
    width = _CHARACTER * sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
    colour = _FAULT if box.kind == "missing" else box.colour
    attributes = {"color": colour, "fillcolor": f"{colour}22"}
    if box.kind in ("start", "end") and nested:
        attributes["shape"] = "circle" if box.kind == "start" else "doublecircle"
        text, width, height = "", 10, 10
    elif box.kind in ("start", "end", "unknown"):
        width, height = width + 18, 24
    else:
        width, height = max(width + 32, 84), 34
    if box.kind in ("unknown", "missing"):
        attributes["style"] = "rounded,dashed"
    size = {"width": f"{width / _POINTS:.3f}", "height": f"{height / _POINTS:.3f}"}
    return {"label": _escaped(text), **attributes, **size}


def _add_arrow(dot: graphviz.Digraph, arrow: Arrow) -> None:
    attributes = {"id": f"e{arrow.id}"}
    if arrow.label:
        attributes["label"] = _escaped(f" {arrow.label} ")
    if arrow.kind in CONDITIONAL or arrow.kind == "unknown":
        attributes["style"] = "dotted" if arrow.kind == "unknown" else "dashed"
    if arrow.source is not arrow.target:
        ends = {"ltail": arrow.source, "lhead": arrow.target}
        attributes |= {end: f"cluster_{box.id}" for end, box in ends.items() if box.areas}
        if arrow.target.areas:
            attributes["minlen"] = "2"  # the cluster's label takes up the first rank's gap
    dot.edge(
        f"n{_port(arrow.source, leaving=True).id}", f"n{_port(arrow.target, leaving=False).id}", **attributes
    )


def _port(box: Box, *, leaving: bool) -> Box:
    """The plain node at which an edge meets a box, since DOT has no edges between clusters."""
    while box.areas:
        areas = list(box.areas.values())
        inner = list(areas[-1 if leaving else 0].boxes.values())
        box = next((end for end in inner if end.kind == "end"), inner[-1]) if leaving else inner[0]
    return box


def _escaped(text: str) -> str:
    escaped: str = graphviz.escape(text.replace("&", "&amp;"))  # a subclass, which marks it as not HTML
    return escaped


def _parsed(source: str) -> pygraphviz.AGraph:
    """Curving many long edges around the nodes takes minutes, so a tangled graph gets straight ones."""
    graph = pygraphviz.AGraph(string=source)
    if graph.number_of_edges() - graph.number_of_nodes() < _FEW_EXTRA_EDGES:
        return graph
    draft = pygraphviz.AGraph(string=source)
    draft.graph_attr.update(_QUICK_LAYOUT)
    draft.layout(prog="dot")
    heights = {node: _numbers(node.attr["pos"])[1] for node in draft.nodes()}
    length = sum(abs(heights[tail] - heights[head]) for tail, head in draft.edges())
    return draft if length > _MOST_CURVED_LENGTH else graph


def render(diagram: Diagram, format: str) -> bytes:
    with _GRAPHVIZ:
        graph = _parsed(dot_source(diagram))
        if format == "png":
            graph.graph_attr.update(dpi="144", size=str(_LARGEST_PNG))
        return bytes(graph.draw(format=format, prog="dot"))


@lru_cache(maxsize=64)
def layout(source: str) -> dict[str, Any]:
    """Where Graphviz puts things, y downward: boxes as [x, y, width, height] and arrows, by their ids."""
    with _GRAPHVIZ:
        graph = _parsed(source)
        if not graph.has_layout:
            graph.layout(prog="dot")
        _, _, width, height = _numbers(graph.graph_attr["bb"])
        boxes = {}
        for node in graph.nodes():
            x, y = _point(node.attr["pos"], height)
            wide, tall = (float(node.attr[side]) * _POINTS for side in ("width", "height"))
            boxes[int(node[1:])] = [round(number, 1) for number in (x - wide / 2, y - tall / 2, wide, tall)]
        clusters = graph.subgraphs()
        for cluster in clusters:
            left, bottom, right, top = _numbers(cluster.graph_attr["bb"])
            boxes[int(cluster.name.removeprefix("cluster_"))] = [
                left,
                height - top,
                right - left,
                top - bottom,
            ]
            clusters += cluster.subgraphs()
        arrows = {int(edge.attr["id"][1:]): _curve(edge.attr, height) for edge in graph.edges()}
        graph.close()
    return {"width": width, "height": height, "boxes": boxes, "arrows": arrows}


def _curve(attributes: Any, height: float) -> dict[str, Any]:
    if not attributes["pos"]:  # Graphviz found no way to route it
        return {"line": "", "head": "", "at": None}
    tip_text, *texts = attributes["pos"].split()
    tip, points = _point(tip_text.removeprefix("e,"), height), [_point(text, height) for text in texts]
    (x, y), (tip_x, tip_y) = points[-1], tip
    across, along = (tip_y - y) * 0.42, (tip_x - x) * 0.42
    return {
        "line": "M{},{}C".format(*points[0]) + " ".join(f"{px},{py}" for px, py in points[1:]),
        "head": f"M{tip_x},{tip_y}L{x + across:.1f},{y - along:.1f}L{x - across:.1f},{y + along:.1f}Z",
        "at": _point(attributes["lp"], height) if attributes.get("lp") else None,
    }


def _numbers(text: str) -> list[float]:
    return [float(part) for part in text.split(",")]


def _point(text: str, height: float) -> tuple[float, float]:
    x, y = _numbers(text)
    return round(x, 1), round(height - y, 1)
