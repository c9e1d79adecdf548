"""Describe a compiled graph from its builder and its source. `get_graph()` invents and omits edges."""

from dataclasses import dataclass, field
from typing import Any, Literal
from weakref import WeakKeyDictionary

from langgraph.pregel import Pregel

from graphstep.recorder import prebuilt
from graphstep.recorder.schemas import KeyPlan, plan_keys
from graphstep.recorder.source.analysis import analyze
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.source.files import source_of
from graphstep.trace.topology import END, START, Code, Edge, Graph, Join, Node, Router

AnyGraph = Pregel[Any, Any, Any, Any]


@dataclass(slots=True)
class Blueprint:
    """A graph's description, and what recording its runs takes."""

    graph: Graph
    keys: dict[str, KeyPlan] = field(default_factory=dict)
    facts: dict[str, Facts] = field(default_factory=dict)
    router_facts: dict[str, list[Facts]] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    risky_reducers: frozenset[str] = frozenset()  # the keys whose reducers may work in place
    needs_async: bool = False


_BLUEPRINTS: WeakKeyDictionary[AnyGraph, Blueprint] = WeakKeyDictionary()


def blueprint_of(compiled: AnyGraph) -> Blueprint:
    blueprint = _BLUEPRINTS.get(compiled)
    if blueprint is None:
        builder = getattr(compiled, "builder", None)
        blueprint = _of_state_graph(compiled, builder) if builder else _of_pregel(compiled)
        blueprint.graph.keys = {name: plan.key for name, plan in blueprint.keys.items()}
        blueprint.risky_reducers = frozenset(
            key for key, plan in blueprint.keys.items() if plan.reducer_may_mutate
        )
        for file in _files(blueprint):
            blueprint.sources.setdefault(file, source_of(file))
        _BLUEPRINTS[compiled] = blueprint
    return blueprint


def _of_state_graph(compiled: AnyGraph, builder: Any) -> Blueprint:
    graph = Graph(compiled.get_name())
    graph.input_keys = list(builder.schemas[builder.input_schema])
    graph.output_keys = _listed(compiled.output_channels)
    blueprint = Blueprint(graph)
    channels = {**builder.channels, **builder.managed}

    blueprint.facts[START] = Facts.harmless(START)
    graph.nodes[START] = Node(START, blueprint.facts[START].code, list(builder.schemas[builder.state_schema]))
    for name, spec in builder.nodes.items():
        if name in compiled.nodes:  # the builder may have grown since
            node = _add_node(blueprint, name, spec.runnable, channels)
            node.visible, node.deferred = list(builder.schemas[spec.input_schema]), spec.defer
            _add_jumps(graph, node, spec)
    for name, node in graph.nodes.items():
        for branch in builder.branches.get(name, {}).values():
            visible = list(builder.schemas[branch.input_schema]) if branch.input_schema else node.visible
            _add_router(blueprint, node, branch, visible, channels)

    graph.edges += [Edge(source, target) for source, target in sorted(builder.edges)]
    for sources, target in sorted(builder.waiting_edges):
        graph.joins.append(Join(list(sources), target))
        graph.edges += [Edge(source, target, "join") for source in sources]
    known = {*graph.nodes, END}
    graph.edges = [edge for edge in dict.fromkeys(graph.edges) if {edge.source, edge.target} <= known]

    schemas = list(dict.fromkeys([builder.state_schema, *builder.schemas]))
    blueprint.keys = plan_keys(channels, schemas, _files(blueprint))
    return blueprint


def _of_pregel(compiled: AnyGraph) -> Blueprint:
    """An @entrypoint, or a graph built from channels by hand."""
    functional = compiled.input_channels == START and compiled.output_channels == END
    graph = Graph(compiled.get_name(), "functional" if functional else "pregel")
    blueprint = Blueprint(graph)
    blueprint.facts[START] = Facts.harmless(START)
    graph.nodes[START] = Node(START, blueprint.facts[START].code)
    inputs = _listed(compiled.input_channels)
    for name, process in compiled.nodes.items():
        _add_node(blueprint, name, process.bound, ()).visible = _listed(process.channels)
        if set(process.triggers) & set(inputs):
            graph.edges.append(Edge(START, name))
        if functional:
            graph.name = name
            graph.edges.append(Edge(name, END))
    if not functional:
        channels = {name: compiled.channels[name] for name in compiled.stream_channels_list}
        blueprint.keys = plan_keys(channels, [], [])
        graph.input_keys, graph.output_keys = inputs, _listed(compiled.output_channels)
    return blueprint


def _add_node(blueprint: Blueprint, name: str, runnable: Any, keys: Any) -> Node:
    subgraph, tool_facts = None, []
    if isinstance(runnable, Pregel):
        inner = blueprint_of(runnable)
        subgraph, facts = inner.graph, _subgraph_facts(name, inner)
        blueprint.needs_async |= inner.needs_async
        blueprint.sources |= inner.sources
    elif tools := getattr(runnable, "tools_by_name", None):
        tool_facts = [prebuilt.tool_facts(tool) for tool in tools.values()]
        facts = prebuilt.tool_node_facts(runnable, tool_facts)
        blueprint.needs_async |= any(
            getattr(tool, "coroutine", None) and not getattr(tool, "func", None) for tool in tools.values()
        )
    else:
        facts = _facts_of(blueprint, runnable, "node", keys)
        facts.may_rename = not prebuilt.only_calls_its_model(runnable)
    blueprint.facts[name] = facts
    node = blueprint.graph.nodes[name] = Node(name, facts.code, subgraph=subgraph)
    node.tools = [tool.code for tool in tool_facts]
    return node


def _facts_of(blueprint: Blueprint, runnable: Any, role: Literal["node", "router"], keys: Any) -> Facts:
    function = getattr(runnable, "func", None) or getattr(runnable, "afunc", None)
    if function is None:
        return Facts(Code(type(runnable).__name__))
    blueprint.needs_async |= getattr(runnable, "func", None) is None
    return analyze(function, role, keys)


def _subgraph_facts(name: str, inner: Blueprint) -> Facts:
    code = Code(name, targets_complete=all(facts.parent_targets_complete for facts in inner.facts.values()))
    parts = [*inner.facts.values(), *(facts for group in inner.router_facts.values() for facts in group)]
    for facts in parts:
        code.targets |= facts.parent_targets
        if facts.parent_targets:  # its Command writes to the parent's keys
            code.writes |= facts.code.writes
    may_mutate = bool(inner.risky_reducers) or any(facts.may_mutate for facts in parts)
    return Facts(
        code,
        may_mutate,
        calls_interrupt=any(facts.calls_interrupt for facts in parts),
        parent_targets_complete=True,
    )


def _add_jumps(graph: Graph, node: Node, spec: Any) -> None:
    declared = spec.ends if isinstance(spec.ends, dict) else dict.fromkeys(spec.ends or ())
    node.code.targets_complete |= bool(declared)
    for target in dict.fromkeys([*declared, *node.code.targets]):
        graph.edges.append(Edge(node.name, target, "goto", declared.get(target)))
    if handler := getattr(spec, "error_handler_node", None):
        graph.edges.append(Edge(node.name, handler, "error"))


def _add_router(blueprint: Blueprint, node: Node, branch: Any, visible: list[str], keys: Any) -> None:
    facts = _facts_of(blueprint, branch.path, "router", keys)
    path_map = {label_text(label): label_text(target) for label, target in (branch.ends or {}).items()}
    node.routers.append(Router(facts.code, visible, path_map or None))
    blueprint.router_facts.setdefault(node.name, []).append(facts)
    # A Send bypasses the path map.
    direct = {
        name: name for name in facts.code.targets if name not in path_map and name not in path_map.values()
    }
    blueprint.graph.edges += [
        Edge(node.name, target, "route", label) for label, target in (path_map | direct).items()
    ]


def label_text(label: object) -> str:
    """A route's label as text. For a member of a string enum that is its value, as LangGraph sees it."""
    return str.__str__(label) if isinstance(label, str) else str(label)


def _listed(channels: Any) -> list[str]:
    return [channels] if isinstance(channels, str) else list(channels)


def _files(blueprint: Blueprint) -> list[str]:
    graph = blueprint.graph
    codes = [facts.code for facts in blueprint.facts.values()]
    codes += [router.code for node in graph.nodes.values() for router in node.routers]
    codes += [tool for node in graph.nodes.values() for tool in node.tools]
    codes += [key.reducer for key in graph.keys.values() if key.reducer]
    places = [key.at for key in graph.keys.values()]
    for code in codes:
        places += [code.at, *code.reads.values(), *code.mutates.values(), *code.targets.values()]
        places += [site.at for sites in code.writes.values() for site in sites]
    return list(dict.fromkeys(place.file for place in places if place))
