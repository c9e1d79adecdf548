"""Find the functions and classes that make a graph."""

import ast
from typing import Any

from graphstep.loader.arguments import unfillable
from graphstep.loader.plan import CREATORS, Plan
from graphstep.loader.syntax import Function, last_name, reachable


class Factories:
    """A module's functions that return or yield a graph, judged by their source: none is called to see."""

    def __init__(self, plan: Plan, namespace: dict[str, Any]) -> None:
        self._plan, self._namespace = plan, namespace
        self.definitions: dict[str, Function] = {}
        functions = [step.node for step in plan.top if isinstance(step.node, Function)]
        building = [each for each in functions if each.name in plan.building]
        while found := [
            each for each in building if each.name not in self.definitions and self._gives_graph(each)
        ]:
            self.definitions |= {each.name: each for each in found}

    def ready(self) -> dict[str, Any]:
        """Those that we can call, and that neither another factory nor the top level uses."""
        plan = self._plan
        used = {name for step in plan.top if step.builds and not step.in_main for name in step.facts.reads}
        for name in self.definitions:
            used |= reachable(plan.links[name], plan.links) - {name}
        return self._callable([name for name in self.definitions if name not in used])

    def classes(self) -> dict[str, Any]:
        """The classes that build a graph as they are made, and need no arguments for it."""
        names = [step.node.name for step in self._plan.top if isinstance(step.node, ast.ClassDef)]
        return self._callable([name for name in names if name in self._plan.building])

    def _callable(self, names: list[str]) -> dict[str, Any]:
        found = {name: self._namespace.get(name) for name in names}
        return {name: each for name, each in found.items() if callable(each) and not unfillable(each)}

    def _gives_graph(self, function: Function) -> bool:
        nodes, queue = [], list[ast.AST](function.body)
        while queue:
            nodes.append(node := queue.pop())
            if not isinstance(node, Function | ast.ClassDef | ast.Lambda):
                queue += ast.iter_child_nodes(node)
        graphs: set[str] = set()
        for node in sorted(
            (each for each in nodes if isinstance(each, ast.stmt)), key=lambda each: each.lineno
        ):
            if isinstance(node, ast.Assign | ast.AnnAssign) and self._is_graph(node.value, graphs):
                graphs |= self._plan.reader.facts([node]).binds
            elif isinstance(node, Function) and "entrypoint" in map(last_name, node.decorator_list):
                graphs.add(node.name)
        return any(
            isinstance(node, ast.Return | ast.Yield) and self._is_graph(node.value, graphs) for node in nodes
        )

    def _is_graph(self, node: ast.expr | None, graphs: set[str]) -> bool:
        match node:
            case ast.Name(id=name):
                return name in graphs
            case ast.Await(value=value) | ast.IfExp(body=value) | ast.Tuple(elts=[value, *_]):
                return self._is_graph(value, graphs)
            case ast.Call(func=ast.Attribute(attr="with_config", value=value)):
                return self._is_graph(value, graphs)
            case ast.Call():
                name = last_name(node)
                is_imported = name in self._plan.building and name not in self._plan.functions
                return self._plan.is_graph_call(node) or is_imported or name in {*self.definitions, *CREATORS}
        return False
