"""Factories that take the `ServerRuntime` of LangGraph's server."""

import pytest

from graphstep.loader.errors import LoadError
from graphstep.loader.opening import open_graph

pytest.importorskip("langgraph_sdk.runtime")

CONTEXTS = """
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pydantic import BaseModel
from langgraph_sdk.runtime import ServerRuntime
@dataclass
class Required: n: int
class Defaulted(BaseModel): n: int = 7
def giving(value): return wire(lambda _: {"n": value}).compile()
"""


@pytest.fixture
def result(write):
    def result(factory, context=None, **settings):
        write(CONTEXTS + factory)
        write('{"graphs": {"agent": "./app.py:make"}}', "langgraph.json", prelude=False)
        with open_graph("langgraph.json", {"configurable": settings}, context) as loaded:
            return loaded.graph.invoke({})["n"]

    return result


@pytest.mark.parametrize(
    "parameters",
    [
        "runtime: ServerRuntime[Required]",
        "config, runtime: ServerRuntime[Defaulted]",
        "runtime: 'ServerRuntime[Required]', /, config: dict",
        "runtime: ServerRuntime[Required] | None = None",
    ],
)
def test_the_context_is_made_from_the_config_unless_it_is_given(result, parameters):
    factory = f"""
@asynccontextmanager
async def make({parameters}): yield giving(runtime.execution_runtime.context.n)
"""
    assert result(factory, n=5, thread_id="1") == 5
    assert result(factory, {"n": 6}, n=5) == 6


def test_a_context_keeps_its_defaults_and_is_a_dict_without_a_schema(result):
    assert result("def make(rt: ServerRuntime[Defaulted]): return giving(rt.context.n)") == 7
    assert result("def make(rt: ServerRuntime): return giving(rt.context['n'])", n=5) == 5


def test_an_incomplete_context_is_an_error_only_when_it_is_read(result):
    assert result("def make(rt: ServerRuntime[Required]): return giving(rt.user)") is None
    with pytest.raises(LoadError, match=r'app.py:\d+.* reads "n" .* under "configurable"'):
        result("def make(rt: ServerRuntime[Required]): return giving(rt.context.n)")


def test_the_graph_shares_the_store_of_its_factory(result):
    factory = """
def make(runtime: ServerRuntime):
    runtime.store.put(("seeds",), "first", {"n": 3})
    return wire(lambda state, store: store.get(("seeds",), "first").value).compile()
"""
    assert result(factory) == 3
