"""Follow a run through its diagram: which nodes ran at each step, and which edges led there."""

from collections import Counter
from dataclasses import dataclass

from graphstep.trace.run import Route, Step, Task
from graphstep.trace.topology import END
from graphstep.trace.trace import Trace
from graphstep.view.diagram import CONDITIONAL, Area, Arrow, Box, Diagram
from graphstep.view.names import node_colours
from graphstep.view.scopes import Scope, scopes_of


@dataclass(slots=True)
class Trail:
    """One step in the drawing."""

    boxes: list[Box]  # one for each task
    taken: list[Arrow]  # the edges that led here, and those from here to the end
    skipped: list[Arrow]  # the branches that the same choices passed over


def _reach(items: list[Box | Arrow], tick: int) -> None:
    for item in items:
        item.first = min(item.first or tick, tick)


class Journey:
    """A trace's diagram, with the trail of each step of each scope."""

    def __init__(self, trace: Trace) -> None:
        self.diagram = Diagram(trace.graph, node_colours(trace))
        self.scopes = scopes_of(trace)
        self.areas: list[Area] = []
        self.trails: list[list[Trail]] = []
        for scope in self.scopes:
            area = self.diagram.top
            if scope.parent:
                outer, _, task = scope.parent
                owner = self.diagram.box(self.areas[outer.index], task.node)
                area = self.diagram.area_inside(owner, scope.graph, scope.prefix)
            self.areas.append(area)
            self.trails.append(self._follow(scope, area))

    def _follow(self, scope: Scope, area: Area) -> list[Trail]:
        trails: list[Trail] = []
        waiting: list[Arrow] = []  # a join or a deferred node runs some steps after its edge was taken
        passed: list[Arrow] = []
        for step, tasks, (start, end) in zip(scope.run.steps, scope.tasks, scope.spans, strict=True):
            boxes = [self.diagram.box(area, task.node) for task in tasks]
            if step.kind == "input":
                waiting, passed = [], []
            if scope.graph is None and trails:
                waiting = [self.diagram.arrow(area, trails[-1].boxes[0], boxes[0], "sequence")]
            trail = Trail(boxes, [arrow for arrow in waiting if arrow.target in boxes], passed)
            _reach([*boxes, *trail.taken], start)
            if step.merged and step.kind != "resume":
                waiting = [arrow for arrow in waiting if arrow not in trail.taken]
            left, passed = self._leave(area, step, tasks, boxes)
            final = [arrow for arrow in left if arrow.target.kind in ("end", "missing")]
            if final:
                _reach([*final, *(arrow.target for arrow in final)], end)
                ended = {arrow.source for arrow in final}
                trail.taken += final
                trail.skipped = trail.skipped + [arrow for arrow in passed if arrow.source in ended]
            waiting += [arrow for arrow in left if arrow not in final and arrow not in waiting]
            trail.skipped = [arrow for arrow in dict.fromkeys(trail.skipped) if arrow not in trail.taken]
            trails.append(trail)
        return trails

    def _leave(
        self, area: Area, step: Step, tasks: list[Task], boxes: list[Box]
    ) -> tuple[list[Arrow], list[Arrow]]:
        """The edges that a step's tasks took, and the branches that they did not."""
        left: dict[Arrow, None] = {}
        offered: dict[Arrow, None] = {}
        sends: list[Arrow] = []
        for task, box in zip(tasks, boxes, strict=True):
            for route in task.routes:
                if not route.to_parent:
                    arrow = self._route(area, box, route, replayed=task.outcome == "cached")
                    if step.merged or arrow.target.kind == "missing":
                        left[arrow] = None
                    if route.send:
                        sends.append(arrow)
            failed = task.outcome == "failed"
            for arrow in area.leaving.get(box, ()) if step.merged and step.kind != "resume" else ():
                if arrow.kind == "error" if failed else arrow.kind in ("static", "join"):
                    left[arrow] = None
                elif arrow.kind in CONDITIONAL:
                    offered[arrow] = None
        for arrow, count in Counter(sends).items() if sends else ():
            arrow.sends.add(count)
        return list(left), [arrow for arrow in offered if arrow not in left]

    def _route(self, area: Area, source: Box, route: Route, *, replayed: bool) -> Arrow:
        if (
            route.target is not None
            and area.graph
            and (route.target == END or route.target in area.graph.nodes)
        ):
            target = self.diagram.box(area, route.target)
        else:
            target = self.diagram.box(area, route.label, "missing")
        if replayed:  # stored writes do not tell an edge from a route
            for arrow in area.leaving.get(source, ()):
                if arrow.target is target:
                    return arrow
        arrow = self.diagram.arrow(area, source, target, "goto" if route.router is None else "route")
        if route.router is not None and target.kind != "missing":
            arrow.labels[route.label] = None
        return arrow
