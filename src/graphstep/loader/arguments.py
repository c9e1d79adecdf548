"""Call a factory with the arguments that we understand."""

import inspect
from collections.abc import Callable
from typing import Any

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore

from graphstep.loader.errors import USE_RUN
from graphstep.loader.server_runtime import server_runtime
from graphstep.loader.session import Session

Factory = Callable[..., Any]


def call_factory(factory: Factory, session: Session) -> Any:
    args, named = [], {}
    for parameter in _parameters(factory):
        if supply := _supplier(factory, parameter):
            if parameter.kind is parameter.POSITIONAL_ONLY:
                args.append(supply(session))
            else:
                named[parameter.name] = supply(session)
    return factory(*args, **named)


def unfillable(factory: Factory) -> list[str]:
    """The required parameters for which we have no value."""
    required = [each for each in _parameters(factory) if each.default is each.empty]
    return [each.name for each in required if not _supplier(factory, each)]


def needs_arguments(name: str, factory: Factory) -> str:
    return (
        f"{name}() needs arguments that graphstep cannot supply: {', '.join(unfillable(factory))}. "
        f"Give them defaults, or add a line such as `graph = {name}(...)`.\n{USE_RUN}"
    )


def _parameters(factory: Factory) -> list[inspect.Parameter]:
    parameters = inspect.signature(factory).parameters.values()
    return [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]


def _supplier(factory: Factory, parameter: inspect.Parameter) -> Callable[[Session], object] | None:
    annotation = "" if parameter.annotation is parameter.empty else str(parameter.annotation)
    is_mapping = not annotation or "dict" in annotation.lower() or "Any" in annotation
    is_required = parameter.default is parameter.empty
    if "ServerRuntime" in annotation:
        return lambda session: server_runtime(factory, parameter.annotation, session)
    if "RunnableConfig" in annotation or (is_mapping and parameter.name.endswith(("config", "cfg"))):
        # An optional, untyped `config` may be the user's own settings, whose default an empty one would hide.
        keeps_default = not is_required and "RunnableConfig" not in annotation
        return lambda session: (
            parameter.default if keeps_default and not session.config else session.run_config()
        )
    if is_required and parameter.name in ("checkpointer", "saver"):
        return lambda _: InMemorySaver()
    if is_required and parameter.name == "store" and (not annotation or "BaseStore" in annotation):
        return lambda _: InMemoryStore()
    return None
