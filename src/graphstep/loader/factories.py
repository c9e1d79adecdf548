"""Find the functions that make a graph, and turn a builder or factory into a compiled graph."""

import ast
import asyncio
import inspect
from collections.abc import Awaitable, Callable
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    asynccontextmanager,
    contextmanager,
)
from typing import Any

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from langgraph.store.memory import InMemoryStore

from graphstep.loader.errors import USE_RUN, LoadError
from graphstep.loader.plan import CREATORS, Plan
from graphstep.loader.session import Session
from graphstep.loader.syntax import Function, last_name, reachable

_MAX_LAYERS = 5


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
        functions = {name: self._namespace.get(name) for name in self.definitions if name not in used}
        return {name: each for name, each in functions.items() if callable(each) and not unfillable(each)}

    def classes(self) -> dict[str, Any]:
        """The classes that build a graph as they are made, and need no arguments for it."""
        names = [step.node.name for step in self._plan.top if isinstance(step.node, ast.ClassDef)]
        found = {name: self._namespace.get(name) for name in names if name in self._plan.building}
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


def _supplier(parameter: inspect.Parameter) -> Callable[[dict[str, Any]], object] | None:
    """How to make a factory's argument from the run's config, for the parameters that we understand."""
    annotation = "" if parameter.annotation is parameter.empty else str(parameter.annotation)
    is_mapping = not annotation or "dict" in annotation.lower() or "Any" in annotation
    is_required = parameter.default is parameter.empty
    if "RunnableConfig" in annotation or (is_mapping and parameter.name.endswith(("config", "cfg"))):
        # An optional, untyped `config` may be the user's own settings, whose default an empty one would hide.
        keeps_default = not is_required and "RunnableConfig" not in annotation
        return lambda config: parameter.default if keeps_default and not config else _run_config(config)
    if is_required and parameter.name in ("checkpointer", "saver"):
        return lambda _: InMemorySaver()
    if is_required and parameter.name == "store" and (not annotation or "BaseStore" in annotation):
        return lambda _: InMemoryStore()
    return None


def _run_config(config: dict[str, Any]) -> dict[str, Any]:
    return {**config, "configurable": dict(config.get("configurable") or {})}


def _parameters(factory: Callable[..., Any]) -> list[inspect.Parameter]:
    parameters = inspect.signature(factory).parameters.values()
    return [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]


def unfillable(factory: Callable[..., Any]) -> list[str]:
    """The required parameters for which we have no value."""
    return [each.name for each in _parameters(factory) if each.default is each.empty and not _supplier(each)]


def needs_arguments(name: str, factory: Callable[..., Any]) -> str:
    return (
        f"{name}() needs arguments that graphstep cannot supply: {', '.join(unfillable(factory))}. "
        f"Give them defaults, or add a line such as `graph = {name}(...)`.\n{USE_RUN}"
    )


def realise(
    value: Any, name: str, place: str, config: dict[str, Any], session: Session
) -> Pregel[Any, Any, Any, Any]:
    """Compile, call, await or enter `value` until it is a graph."""
    for layer in range(_MAX_LAYERS):
        if isinstance(value, Pregel):
            return value
        if isinstance(value, StateGraph):
            value = value.compile()
        elif inspect.isawaitable(value):
            value = session.runner.run(_wait_for(value))
        elif inspect.isgenerator(value):
            value = contextmanager(lambda generator=value: generator)()
        elif inspect.isasyncgen(value):
            value = asynccontextmanager(lambda generator=value: generator)()
        elif isinstance(value, AbstractAsyncContextManager):
            value = _enter(value, session)
        elif isinstance(value, AbstractContextManager):
            value = session.resources.enter_context(value)
        elif layer == 0 and callable(value):
            if unfillable(value):
                raise LoadError(f"{place}: {needs_arguments(name, value)}")
            supplied = {each: supply(config) for each in _parameters(value) if (supply := _supplier(each))}
            args = [argument for each, argument in supplied.items() if each.kind is each.POSITIONAL_ONLY]
            named = {
                each.name: argument
                for each, argument in supplied.items()
                if each.kind is not each.POSITIONAL_ONLY
            }
            value = value(*args, **named)
        else:
            parts = value if isinstance(value, tuple) else getattr(value, "__dict__", {}).values()
            graphs = [each for each in parts if isinstance(each, Pregel)]
            if len(graphs) != 1:
                break
            value = graphs[0]
    raise LoadError(f'{place}: "{name}" gives a {type(value).__name__}, not a LangGraph graph.')


async def _wait_for(awaitable: Awaitable[Any]) -> Any:
    return await awaitable


def _enter(manager: AbstractAsyncContextManager[Any], session: Session) -> Any:
    """Keep `manager` open in a task of its own: many must be left by the task that entered them."""
    loop = session.runner.get_loop()
    entered, released = loop.create_future(), asyncio.Event()

    async def hold() -> None:
        async with manager as value:
            entered.set_result(value)
            await released.wait()

    async def release() -> None:
        released.set()
        await task

    task = loop.create_task(hold())
    session.runner.run(asyncio.wait([entered, task], return_when=asyncio.FIRST_COMPLETED))
    if not entered.done():
        task.result()
    session.resources.callback(lambda: session.runner.run(release()))
    return entered.result()
