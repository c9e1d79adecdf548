"""Split a file into steps, and work out which of them its graphs depend on."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from graphstep.loader.syntax import (
    BATCH_METHODS,
    RUN_METHODS,
    Facts,
    Function,
    Reader,
    is_main_block,
    last_name,
    reachable,
    root_name,
)

CREATORS = {"StateGraph", "MessageGraph", "Pregel", "entrypoint", "create_supervisor", "create_swarm"}
CREATORS |= {"create_agent", "create_react_agent", "create_deep_agent"}
_WIRING = {"add_node", "add_edge", "add_conditional_edges", "add_sequence", "set_entry_point"}
_WIRING |= {"set_finish_point", "set_conditional_entry_point"}
_GRAPH_CALLS = CREATORS | _WIRING | {"compile"}
# A factory in another file can only be told by its name.
_FACTORY_NAME = re.compile(
    r"_?(build|make|create|get|compile|setup|init|assemble|construct)\w*(graph|agent|workflow|app|pipeline|bot)"
    r"|build|[A-Z]\w*(Graph|Agent|Workflow)"
)
_SETUP = re.compile(r"(os\.)?(environ|chdir|putenv)|sys\.path|(dotenv\.)?load_dotenv|nest_asyncio\.")
_NEVER_RETURNS = re.compile(
    r"(uvicorn|app|api|mcp|server)\.run|.*\.(launch|serve_forever|run_forever|mainloop)|(plt|fig)\.show"
)
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(eq=False)
class Step:
    """One statement that loading runs or leaves out as a whole; or the header of a block of steps."""

    node: ast.stmt
    facts: Facts
    builds: bool
    is_header: bool
    in_main: bool
    needed: bool = False
    """A graph may depend on it."""
    feeds: bool = False
    """A graph is built from its value, so it may call a model."""
    trailing: bool = False
    """It comes after the last step that builds a graph."""

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, _DEFINITIONS)

    @property
    def refusal(self) -> str | None:
        """Why it is left out whatever came before."""
        if not isinstance(self.node, ast.Expr | ast.Assign):
            return None
        for call in self.facts.calls:
            if root_name(call) == "get_ipython" and isinstance(call.func, ast.Attribute):
                return "is a notebook command"
            if isinstance(self.node, ast.Expr) and _NEVER_RETURNS.fullmatch(ast.unparse(call.func)):
                return "starts a server or a window"
        return None


class Plan:
    """The steps of a module's top level, and of its functions that build graphs.

    `wanted` holds names that are asked for from outside: by the target, or by modules that import this one.
    """

    def __init__(self, tree: ast.Module, wanted: set[str], is_target: bool) -> None:
        self.tree = tree
        self.reader = Reader()
        top = self.reader.facts(tree.body)
        # A later definition replaces an earlier one, and a method does not replace a function.
        defines = sorted(top.defines, key=lambda each: (each.col_offset == 0, each.lineno))
        self.functions = {each.name: each for each in defines}
        self.links = {name: self.reader.body(each).uses for name, each in self.functions.items()}
        self.modules: set[str] = set()
        self.imported: set[str] = set()
        self.exports: set[str] = set()
        """The names that it takes from other modules."""
        self.catch_alls: list[ast.Try] = []
        self._survey(top)
        self.building = self._building_names()
        self.main_blocks = [node for node in tree.body if isinstance(node, ast.If) and is_main_block(node)]
        self.main_facts = self.reader.facts(self.main_blocks)
        self.steps: dict[ast.stmt, Step] = {}
        self.top = self._plan_scope(tree.body, wanted, keep_all=not is_target)
        self.stepped = [
            function
            for function, body in list(self.reader.bodies.items())
            if not body.yields and self.builds(body)
        ]
        for function in self.stepped:
            if function.name != "__init__":
                # Gives a call that left out a run the chance to tell its caller so.
                function.body.append(ast.copy_location(ast.Return(), function.body[-1]))
            self._plan_scope(function.body, self.reader.body(function).outer | {"self"}, keep_all=False)

    def builds(self, facts: Facts) -> bool:
        return not self.building.isdisjoint(facts.called) or self._has_graph_call(facts)

    def _has_graph_call(self, facts: Facts) -> bool:
        return not _GRAPH_CALLS.isdisjoint(facts.called) and any(map(self.is_graph_call, facts.calls))

    def is_graph_call(self, call: ast.Call) -> bool:
        name = last_name(call)
        if name == "compile" and isinstance(call.func, ast.Attribute):
            return root_name(call) not in self.modules
        return name in CREATORS or name in _WIRING

    def with_callees(self, facts: Facts) -> list[Facts]:
        """This code, and the bodies of the file's own functions that it calls, directly or not."""
        names = reachable(facts.called & facts.reads, self.links)
        return [facts, *(self.reader.body(self.functions[name]) for name in names if name in self.functions)]

    def results(self, step: Step) -> set[str]:
        """The names that lack their true value if the step does not finish."""
        names = {name for body in self.with_callees(step.facts) for name in body.binds | body.changes}
        wired = {root_name(call) for call in step.facts.calls if last_name(call) in _WIRING}
        return (names | (wired - self.imported - self.building)) - self.modules - {"self", ""}

    def receivers(self, step: Step) -> set[str]:
        """The names on which the step calls `invoke` or the like."""
        calls = (call for body in self.with_callees(step.facts) for call in body.calls)
        return {root_name(call) for call in calls if last_name(call) in RUN_METHODS | BATCH_METHODS}

    def _survey(self, top: Facts) -> None:
        attributes: list[ast.Attribute] = []
        for node in list(self.reader.notable):
            if isinstance(node, ast.Import):
                self.modules |= self.reader.facts([node]).binds
            elif isinstance(node, ast.ImportFrom):
                if node.level or (node.module or "").partition(".")[0] not in sys.stdlib_module_names:
                    self.imported |= self.reader.facts([node]).binds
                    self.exports |= {alias.name for alias in node.names}
            elif isinstance(node, ast.Attribute):
                attributes.append(node)
            elif isinstance(node, ast.Try) and any(
                each.type is None or "BaseException" in ast.unparse(each.type) for each in node.handlers
            ):
                self.catch_alls.append(node)
        outside = self.modules | self.imported
        self.exports |= {each.attr for each in attributes if root_name(each) in outside}
        if "*" in self.imported:
            self.exports |= top.uses - top.binds

    def _building_names(self) -> set[str]:
        """The functions and classes whose call may build a graph."""
        self.building = {name for name in self.exports | self.imported if _FACTORY_NAME.fullmatch(name)}
        self.building -= {"get_graph"} - self.imported
        owners = [(function.name, function) for function in self.reader.bodies]
        for node in self.tree.body:
            if isinstance(node, ast.ClassDef):
                methods = [each for each in node.body if isinstance(each, Function)]
                owners += [(node.name, each) for each in methods if each.name == "__init__"]
        owners = [(name, each) for name, each in owners if name not in {*RUN_METHODS, "__init__"}]
        while found := {
            name for name, each in owners if name not in self.building and self.builds(self.reader.body(each))
        }:
            self.building |= found
        return self.building

    def _split(self, block: list[ast.stmt], in_main: bool = False) -> Iterator[Step]:
        for node in block:
            facts = self.reader.facts([node])
            builds = self.builds(facts)
            inner = blocks_of(node) if builds or is_main_block(node) else []
            if inner:
                header = [node.test] if isinstance(node, ast.If) else getattr(node, "items", [])
                facts = self.reader.facts(header)
            yield Step(node, facts, builds, bool(inner), in_main)
            for statements in inner:
                yield from self._split(statements, in_main or is_main_block(node))

    def _plan_scope(self, block: list[ast.stmt], wanted: set[str], keep_all: bool) -> list[Step]:
        steps = list(self._split(block))
        self.steps.update((step.node, step) for step in steps)
        built = {name for step in steps if step.builds for name in step.facts.binds | step.facts.handles}
        results = {step: self.results(step) for step in steps}
        affected = {step: results[step] | self._handled(step) for step in steps}
        needed = _with_dependencies(
            [step for step in steps if self._is_essential(step, built)], affected, wanted
        )
        # `log.info(reply)` may be needed, since nodes use `log`, yet no graph is built from `reply`.
        feeding = _with_dependencies([step for step in needed if self._makes_graph(step)], results, wanted)
        last_build = max((index for index, step in enumerate(steps) if step.builds), default=len(steps))
        for index, step in enumerate(steps):
            step.trailing = index > last_build
            step.feeds = step in feeding
            step.needed = step in needed or (keep_all and isinstance(step.node, ast.Assign | ast.AnnAssign))
        return steps

    def _handled(self, step: Step) -> set[str]:
        return {name for body in self.with_callees(step.facts) for name in body.handles} - self.modules - {""}

    def _makes_graph(self, step: Step) -> bool:
        if isinstance(step.node, ast.Return) or (step.builds and not isinstance(step.node, ast.Expr)):
            return True
        if step.is_definition:
            return any(self.builds(self.reader.body(each)) for each in step.facts.defines)
        return self._has_graph_call(step.facts)

    def _is_essential(self, step: Step, built: set[str]) -> bool:
        if step.builds or step.is_header:
            return True
        if isinstance(step.node, ast.Return):
            return bool(step.facts.reads & built)
        if step.is_definition:
            return self._makes_graph(step)
        if isinstance(step.node, ast.Assign) and _SETUP.match(ast.unparse(step.node.targets[0])):
            return True
        return any(_SETUP.match(ast.unparse(call.func)) for call in step.facts.calls)


def _with_dependencies(start: list[Step], effects: dict[Step, set[str]], wanted: set[str]) -> set[Step]:
    """`start`, and the steps with an effect on a name that is wanted, or that a step found so far uses."""
    by_name: dict[str, list[Step]] = {}
    for step, names in effects.items():
        for name in names:
            by_name.setdefault(name, []).append(step)
    found: set[Step] = set()
    queue = [*start, *(step for name in wanted for step in by_name.pop(name, ()))]
    while queue:
        if (step := queue.pop()) not in found:
            found.add(step)
            queue += (each for name in step.facts.uses for each in by_name.pop(name, ()))
    return found


def blocks_of(node: ast.stmt) -> list[list[ast.stmt]]:
    """The blocks of a statement that can be taken step by step. A loop cannot: it might never end."""
    if isinstance(node, ast.If):
        return [node.body, node.orelse]
    if isinstance(node, ast.With | ast.AsyncWith):
        return [node.body]
    if isinstance(node, ast.Try):
        return [node.body, *(handler.body for handler in node.handlers), node.orelse, node.finalbody]
    return []
