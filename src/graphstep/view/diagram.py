"""What the drawing holds: the graph as declared, and what the run showed beyond that."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from graphstep.trace.topology import END, START, Graph, Node
from graphstep.view.names import NEUTRAL, label

# "unknown" stands for the targets of a router that does not name them; "missing" for a route to no node.
BoxKind: TypeAlias = Literal["start", "end", "node", "task", "unknown", "missing"]
ArrowKind: TypeAlias = Literal["static", "join", "route", "goto", "error", "unknown", "sequence"]

CONDITIONAL = frozenset({"route", "goto", "error"})
_MOST_LABELS = 3


@dataclass(slots=True, eq=False)
class Box:
    """A node. One with graphs or @task calls inside it is drawn as a cluster."""

    id: int
    name: str
    path: str
    kind: BoxKind
    colour: str
    node: Node | None
    areas: "dict[object, Area]" = field(default_factory=dict)
    first: int | None = None  # when it first ran, as in `Scope.spans`

    @property
    def label(self) -> str:
        return label(self.name) + (" (deferred)" if self.node and self.node.deferred else "")


@dataclass(slots=True, eq=False)
class Arrow:
    id: int
    source: Box
    target: Box
    kind: ArrowKind
    labels: dict[str, None] = field(default_factory=dict)
    sends: set[int] = field(default_factory=set)  # how many Sends it carried, in the steps that had any
    first: int | None = None

    @property
    def label(self) -> str:
        if self.kind in ("join", "error"):
            return "join" if self.kind == "join" else "on error"
        texts = [label(text, 22) for text in self.labels if not (self.sends and text == self.target.name)]
        if len(texts) > _MOST_LABELS:
            texts[_MOST_LABELS:] = ["…"]
        if self.sends:
            counts = dict.fromkeys([min(self.sends), max(self.sends)])
            texts.append("Send ×" + "–".join(f"{count:,}" for count in counts))
        return ", ".join(texts) or ("goto" if self.kind == "goto" else "")


@dataclass(slots=True, eq=False)
class Area:
    """One graph's part of the drawing."""

    prefix: str
    graph: Graph | None
    boxes: dict[tuple[str, bool], Box] = field(default_factory=dict)  # by name, and whether it is real
    leaving: dict[Box, list[Arrow]] = field(default_factory=dict)


class Diagram:
    def __init__(self, graph: Graph, colours: dict[str, str]) -> None:
        self.name = graph.name
        self.boxes: list[Box] = []
        self.arrows: list[Arrow] = []
        self._colours = colours
        self.top = self._declare(graph, "")

    def area_inside(self, owner: Box, graph: Graph | None, prefix: str) -> Area:
        identity = graph and (graph.name, *graph.nodes)
        if identity not in owner.areas:
            owner.areas[identity] = self._declare(graph, prefix) if graph else Area(prefix, None)
        return owner.areas[identity]

    def box(self, area: Area, name: str, kind: BoxKind = "node") -> Box:
        real = kind not in ("unknown", "missing")
        found = area.boxes.get((name, real))
        if found is None:
            if kind == "node":
                kind = "start" if name == START else "end" if name == END else kind if area.graph else "task"
            path = area.prefix + name
            node = area.graph.nodes.get(name) if area.graph and real else None
            colour = self._colours.get(path, NEUTRAL) if real else NEUTRAL
            found = area.boxes[name, real] = Box(len(self.boxes), name, path, kind, colour, node)
            self.boxes.append(found)
        return found

    def arrow(self, area: Area, source: Box, target: Box, kind: ArrowKind) -> Arrow:
        leaving = area.leaving.setdefault(source, [])
        for arrow in leaving:
            if arrow.target is target and (arrow.kind == kind or {arrow.kind, kind} == {"route", "goto"}):
                return arrow
        arrow = Arrow(len(self.arrows), source, target, kind)
        leaving.append(arrow)
        self.arrows.append(arrow)
        return arrow

    def _declare(self, graph: Graph, prefix: str) -> Area:
        area = Area(prefix, graph)
        for name, node in graph.nodes.items():
            box = self.box(area, name)
            if node.subgraph:
                self.area_inside(box, node.subgraph, f"{prefix}{name}/")
            if any(router.path_map is None and not router.code.targets_complete for router in node.routers):
                unknown = self.box(area, name, "unknown")
                self.arrow(area, box, unknown, "unknown")
        for edge in graph.edges:
            arrow = self.arrow(area, self.box(area, edge.source), self.box(area, edge.target), edge.kind)
            if edge.label is not None:
                arrow.labels[edge.label] = None
        return area
