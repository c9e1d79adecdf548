"""Turn a builder or a factory into a compiled graph."""

import asyncio
import inspect
from collections.abc import Awaitable
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    asynccontextmanager,
    contextmanager,
)
from typing import Any

from langgraph.graph import StateGraph
from langgraph.pregel import Pregel

from graphstep.loader.arguments import call_factory, needs_arguments, unfillable
from graphstep.loader.errors import LoadError
from graphstep.loader.session import Session

_MAX_LAYERS = 5


def realise(value: Any, name: str, place: str, session: Session) -> Pregel[Any, Any, Any, Any]:
    """Compile, call, await or enter `value` until it is a graph."""
    for layer in range(_MAX_LAYERS):
        if isinstance(value, Pregel):
            if session.server_store is not None and value.store is None:
                value.store = session.server_store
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
            value = call_factory(value, session)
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
