"""The catalogue lists every sample, and each sample does on LangGraph what its description says."""

import asyncio
import copy
import json
import runpy
import shutil
import subprocess
import sys

import pytest
from langchain_core.language_models import FakeListChatModel
from langgraph.errors import GraphRecursionError, InvalidUpdateError
from langgraph.types import Command

from graphstep import paths
from graphstep.samples import SAMPLE_FOLDER, sample, samples


def load(id):
    return runpy.run_path(str(sample(id).path))["graph"]


def run(id, graph=None, **overrides):
    entry = sample(id)
    arguments = {"input": entry.input, "config": entry.config, "context": entry.context} | overrides
    return asyncio.run((graph or load(id)).ainvoke(**copy.deepcopy(arguments)))


def test_every_file_but_the_lessons_is_listed_once():
    files = set(SAMPLE_FOLDER.rglob("*.py")) - set(SAMPLE_FOLDER.glob("lessons/*/*.py"))
    assert sorted(entry.path for entry in samples()) == sorted(files)


def test_simple_samples_come_first():
    groups = list(dict.fromkeys(entry.group for entry in samples()))
    assert samples()[0].id == "basics/greeting"
    assert groups == ["basics", "pipelines", "control_flow", "schemas", "agents", "faults"]


@pytest.mark.parametrize("entry", samples(), ids=lambda entry: entry.id)
def test_sample_is_described_and_plain(entry):
    values = [entry.input, entry.config, entry.context, entry.follow_ups]
    assert entry.title and not entry.title.endswith(".")
    assert entry.description.endswith(".") and "\n" not in entry.description
    assert entry.input and json.loads(json.dumps(values)) == values
    assert "graphstep" not in entry.path.read_text(encoding="utf-8")


def test_unknown_id_is_named():
    with pytest.raises(KeyError, match="basics/nope"):
        sample("basics/nope")


def test_listing_imports_no_langgraph():
    code = "import sys, graphstep.samples as s; s.samples(); print('langgraph' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_app_folder_is_inside_an_installed_package(tmp_path):
    (tmp_path / "_app").mkdir()
    installed = shutil.copy(paths.__file__, tmp_path)
    assert runpy.run_path(str(installed))["APP_FOLDER"] == tmp_path.resolve() / "_app"


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        ("basics/greeting", {"name": "Ada", "greeting": "Hello, Ada!"}),
        ("basics/counter", {"count": 3}),
        ("basics/reducer", {"latest": ["roasted carrots"]}),
        ("basics/text_pipeline", {"counts": {"to": 2, "be": 2, "or": 1, "not": 1}}),
        ("basics/async_node", {"advice": "Wear a coat in Oslo."}),
        ("pipelines/maths_chain", {"value": 400, "working": ["5 + 5 = 10", "10 × 2 = 20", "20² = 400"]}),
        ("pipelines/order", {"total": 1059.97, "warnings": ["1059.97 is above 500"]}),
        ("pipelines/form_validation", {"valid": False}),
        ("pipelines/etl", {"extracted": 150, "loaded": 135}),
        ("control_flow/shorten_text", {"text": "the quick brown"}),
        ("control_flow/parallel_branches", {"total": 615}),
        ("control_flow/map_reduce", {"scores": [2, -1, 1], "summary": "2 of 3 reviews are positive"}),
        ("control_flow/subgraph", {"page": "Subgraphs are small graphs. (1 min read)"}),
        ("schemas/pydantic_state", {"confirmation": "Grace: 3 nights for 243.00"}),
        ("schemas/input_output_context", {"answer": "Voilà: 09:00–17:00"}),
        ("agents/chat_word_count", {"word_count": 9}),
        ("agents/supervisor", {"approved": True}),
    ],
)
def test_sample_gives_its_figures(id, expected):
    output = run(id)
    assert {key: output[key] for key in expected} == expected


def test_tool_loop_uses_both_tools():
    messages = run("agents/react_tools")["messages"]
    assert [message.name for message in messages if message.type == "tool"] == ["look_up_price", "multiply"]
    assert messages[-1].text == "Twelve notebooks cost 54.00."


def test_conversation_remembers_the_first_turn():
    id = "agents/conversation"
    graph = load(id)
    run(id, graph)
    output = run(id, graph, input=sample(id).follow_ups[0])
    assert (output["turns"], output["messages"][-1].text) == (2, "Your name is Ada.")


@pytest.mark.parametrize(("answer", "outcome"), [("yes", "Refunded 59.98"), ("no", "declined")])
def test_approval_pauses_before_its_tools(answer, outcome):
    id = "agents/approval"
    graph = load(id)
    paused = run(id, graph)
    assert "__interrupt__" in paused and paused["messages"][-1].tool_calls
    assert outcome in run(id, graph, input=Command(resume=answer))["messages"][-1].text


def test_real_model_needs_langchain_only_when_one_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "langchain.chat_models", None)
    assert "scripted" in run("agents/real_model")["messages"][-1].text
    with pytest.raises(ImportError, match="'acme:small' needs langchain"):
        run("agents/real_model", context={"model": "acme:small"})


def test_real_model_loads_the_named_model(monkeypatch):
    monkeypatch.setattr(
        "langchain.chat_models.init_chat_model", lambda name: FakeListChatModel(responses=[f"I am {name}"])
    )
    output = run("agents/real_model", context={"model": "acme:small"})
    assert output["messages"][-1].text == "I am acme:small"


FAULTS = [entry for entry in samples() if entry.id.endswith("_broken")]
RAISES = {
    "faults/concurrent_write_broken": InvalidUpdateError,
    "faults/invalid_return_broken": InvalidUpdateError,
    "faults/missing_key_broken": KeyError,
    "faults/node_error_broken": ValueError,
    "faults/runaway_loop_broken": GraphRecursionError,
}


def run_to_the_end(id):
    graph = load(id)
    output = run(id, graph)
    if "__interrupt__" in output:
        output = run(id, graph, input=Command(resume="yes"))
    # Message ids are random, and would make any two runs differ.
    return output | {"messages": [(message.type, message.text) for message in output.get("messages", [])]}


def test_faults_and_only_faults_have_twins():
    assert len(FAULTS) == 24
    for entry in samples():
        assert (entry.twin is not None) == (entry.group == "faults")
        assert entry.twin is None or sample(entry.twin).twin == entry.id


@pytest.mark.parametrize("broken", FAULTS, ids=lambda entry: entry.id)
def test_the_fix_changes_the_outcome(broken):
    assert sample(broken.twin).input == broken.input
    fixed = run_to_the_end(broken.twin)
    if broken.id in RAISES:
        with pytest.raises(RAISES[broken.id]):
            run(broken.id)
    else:
        assert run_to_the_end(broken.id) != fixed
