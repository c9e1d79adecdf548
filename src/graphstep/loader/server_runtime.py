"""The `ServerRuntime` that LangGraph's server gives a factory when it starts a run."""

import dataclasses
import inspect
from collections.abc import Callable
from typing import Any, NoReturn, get_args

from langgraph.store.memory import InMemoryStore
from pydantic import BaseModel

from graphstep.loader.session import Session


def server_runtime(factory: Callable[..., Any], annotation: object, session: Session) -> object:
    # Older SDKs lack this module. The class has no public name, since only the server makes one.
    from langgraph_sdk.runtime import _ExecutionRuntime

    session.server_store = InMemoryStore()
    context = session.context
    if isinstance(context, dict | None):
        settings = session.run_config()["configurable"] | (context or {})
        context = _context(_context_schema(factory, annotation), settings)
    return _ExecutionRuntime(access_context="threads.create_run", store=session.server_store, context=context)


def _context_schema(factory: Callable[..., Any], annotation: object) -> object:
    """`Context`, for `ServerRuntime[Context]` and `ServerRuntime[Context] | None`."""
    if isinstance(annotation, str):
        # Only the part in brackets: `ServerRuntime` itself is often imported just for type checkers.
        inner = annotation.partition("ServerRuntime[")[2].partition("]")[0]
        return getattr(inspect.unwrap(factory), "__globals__", {}).get(inner)
    while arguments := get_args(annotation):
        annotation = arguments[0]
    return annotation


def _context(schema: object, settings: dict[str, Any]) -> object:
    if not (isinstance(schema, type) and (issubclass(schema, BaseModel) or dataclasses.is_dataclass(schema))):
        return settings
    fields = inspect.signature(schema).parameters
    given = {name: value for name, value in settings.items() if name in fields}
    try:
        return schema(**given)
    except (TypeError, ValueError) as error:
        return _NoContext(error)


class _NoContext:
    """Many factories never read the context, so one that cannot be made is an error only when it is read."""

    def __init__(self, error: Exception) -> None:
        self._error = error

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(
            f'The factory reads "{name}" from its context. '
            f'Give its fields in --context, or under "configurable" in the config. {self._error}'
        )
