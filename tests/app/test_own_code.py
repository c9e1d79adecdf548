import json

import pytest
from playwright.sync_api import expect

SHOUT = """
def shout(state):
    return {"result": state["text"].upper()}
"""
OWN_INVOKE = 'graph.invoke({"text": "hello"})'
MARKUP = "<img src=x onerror=alert(1)> **b** ![i](http://127.0.0.1/x) `"


def test_a_bug_is_found_fixed_and_run_again(server, debug, graph_file):
    path = graph_file(SHOUT.replace("result", "reslut"), ending=OWN_INVOKE)
    debug.visit(server.link).open(path)
    debug.expect_status("not run")
    expect(debug.player.locator("[data-node=shout]")).to_be_visible()
    expect(debug.field("text")).to_have_value("hello")
    expect(debug.page.get_by_text("Loading skipped 1 statement")).to_be_attached()
    debug.run()
    expect(debug.player).to_contain_text("dropped-key")

    graph_file(SHOUT + "# fixed\n", ending=OWN_INVOKE)
    expect(debug.page.get_by_text("flow.py changed since this was loaded.")).to_be_visible()
    debug.run("Run again")
    expect(debug.heading).to_contain_text("no findings")
    debug.expect_final("result", "HELLO")
    expect(debug.button("Run again")).to_have_count(0)


def test_a_hung_run_shows_its_steps_and_stops(server, debug, graph_file):
    debug.visit(server.link).open(
        graph_file(SHOUT + "def hang(state):\n    time.sleep(600)", ending=OWN_INVOKE)
    )
    debug.expect_status("not run")
    debug.run()
    debug.expect_status("running")
    expect(debug.row("result")).to_contain_text("HELLO")
    debug.press("Stop")
    debug.expect_status("stopped")
    debug.go_to(1)
    expect(debug.row("result")).to_contain_text("HELLO")


def test_the_form_gives_each_type_and_leaves_out_what_is_empty(server, debug, graph_file, tmp_path):
    keys = "n: int; x: float; on: bool; size: Literal['s', 'm']; tags: list[str]; note: str | None; gap: str"
    node = f"""
    def keep(state):
        pathlib.Path({str(tmp_path / "seen")!r}).write_text(repr(sorted(state.items())))
    """
    debug.visit(server.link).open(graph_file(node, keys))
    debug.expect_status("not run")
    for name, text in {"n": "3", "x": "0.125", "tags": '["é"]', "note": "42"}.items():
        debug.field(name).fill(text)
    debug.choose("on", "false")
    debug.choose("size", "m")
    debug.run()
    debug.expect_status("completed")
    given = {"n": 3, "x": 0.125, "on": False, "size": "m", "tags": ["é"], "note": "42"}
    assert (tmp_path / "seen").read_text() == repr(sorted(given.items()))


@pytest.mark.parametrize(
    ("ending", "cause"),
    [("def broken(:", "flow.py"), ("import not_installed\ngraph = not_installed.graph", "not_installed")],
)
def test_a_load_error_is_one_message_and_can_be_fixed(server, debug, graph_file, ending, cause):
    debug.visit(server.link).open(graph_file(SHOUT, ending=ending))
    debug.expect_status("not loaded")
    expect(debug.alert).to_contain_text(cause)
    expect(debug.alert).not_to_contain_text("graphstep/")
    graph_file(SHOUT)
    debug.run("Load again")
    debug.expect_status("not run")


def test_a_crash_leaves_the_app_working(server, debug, graph_file):
    debug.visit(server.link).open(graph_file("def quit(state):\n    os._exit(7)"))
    debug.expect_status("not run")
    debug.run()
    debug.expect_status("failed")
    debug.choose("Graph", "A greeting")
    debug.expect_status("completed")


def test_a_missing_file_is_refused_in_the_menu(server, debug):
    debug.visit(server.link).open("nowhere.py")
    expect(debug.alert).to_contain_text("There is no file nowhere.py")


def test_an_upload_with_two_graphs_offers_both(server, debug, graph_file):
    second = (
        "del graph\nloud = builder.compile()\nquiet = StateGraph(State).add_node('hush', lambda state: {})"
    )
    path = graph_file(SHOUT, name="pair.py", ending=second + ".add_edge(START, 'hush').compile()")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    debug.visit(server.link).press("Open your own")
    debug.page.locator("input[type=file]").set_input_files(path)
    for name, node in (("quiet", "hush"), ("loud", "shout")):
        debug.choose("Which of its graphs", name)
        expect(debug.player.locator(f"[data-node={node}]")).to_be_visible()


def test_the_projects_graphs_are_offered(server, debug, graph_file):
    (server.folder / "in_project.py").write_text(graph_file(SHOUT).read_text())
    debug.visit(server.link).press("Open your own")
    debug.choose("A graph in this project", "in_project.py")
    expect(debug.heading).to_contain_text("in_project.py")
    debug.expect_status("not run")


def test_markup_stays_text(server, debug, tmp_path):
    (tmp_path / "**b**.py").write_text(
        f'''"""{MARKUP}"""
from typing import TypedDict
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
TEXT = {MARKUP!r}
NODE = TEXT.replace(":", "")
State = TypedDict("State", {{TEXT: str}})
builder = StateGraph(State).add_node(NODE, lambda state: {{TEXT: interrupt(TEXT)}})
graph = builder.add_edge(START, NODE).compile()
'''
    )
    debug.visit(server.link).open(tmp_path / "**b**.py")
    expect(debug.heading).to_contain_text("**b**.py")
    expect(debug.sidebar).to_contain_text(MARKUP)
    debug.run()
    expect(debug.held).to_contain_text(MARKUP)
    expect(debug.page.locator(".gs-summary")).to_have_text(MARKUP)
    expect(debug.page.locator("img[src$=x], strong, a[href$='/x']")).to_have_count(0)


def test_exports_hide_secrets_and_the_trace_opens_again(server, debug, graph_file, tmp_path):
    secret = "correct-horse-battery-staple"
    ending = f"graph.invoke({json.dumps({'text': 'hello', 'api_key': secret})})"
    debug.visit(server.link).open(graph_file(SHOUT, "text: str; result: str; api_key: str", ending=ending))
    debug.expect_status("not run")
    debug.run()
    debug.expect_status("completed")
    debug.press("Export")
    expect(debug.page.get_by_text("1 secret value hidden.")).to_be_visible()

    saved = tmp_path / "kept.graphstep"
    debug.field("Or save it on this machine").fill(str(saved))
    debug.press("Save")
    expect(debug.page.get_by_text("Saved to")).to_be_visible()
    debug.press("Save")
    expect(debug.alert).to_contain_text("exists already")
    debug.choose("Format", "offline")
    expect(debug.alert).to_have_count(0)
    debug.painted()
    with debug.page.expect_download() as download:
        debug.press("Download")
    assert download.value.suggested_filename.endswith(".html")
    for content in (saved.read_bytes(), download.value.path().read_bytes()):
        assert b"HELLO" in content
        assert secret.encode() not in content

    debug.visit(server.link).press("Open your own")
    debug.page.locator("input[type=file]").set_input_files(saved)
    expect(debug.heading).to_contain_text("kept.graphstep")
    debug.expect_final("result", "HELLO")
    expect(debug.button("Run")).to_have_count(0)


def test_a_factory_that_needs_a_config_can_be_given_one(server, debug, graph_file):
    factory = "del graph, builder\ndef make_graph(config):\n    name = config['configurable']['node']\n"
    factory += "    return StateGraph(State).add_node(name, shout).add_edge(START, name).compile()"
    debug.visit(server.link).open(f"{graph_file(SHOUT, ending=factory)}:make_graph")
    debug.expect_status("not loaded")
    debug.page.get_by_text("Config, for a factory").click()
    debug.field("The config").fill('{"configurable": {"node": "chosen"}}')
    debug.run("Try again")
    expect(debug.player.locator("[data-node=chosen]")).to_be_visible()


def test_an_endless_loop_stops_and_replays(server, debug, graph_file):
    ending = "graph = builder.add_conditional_edges('spin', lambda state: 'spin').compile()"
    debug.visit(server.link).open(graph_file("def spin(state):\n    return {'text': 'same'}", ending=ending))
    debug.expect_status("not run")
    debug.run()
    expect(debug.player).to_contain_text("runaway-loop")
    expect(debug.button("Run")).to_be_visible()
