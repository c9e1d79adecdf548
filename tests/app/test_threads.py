import runpy
import socket

import pytest
from langgraph.checkpoint.sqlite import SqliteSaver
from playwright.sync_api import expect

NODES = """
def shout(state):
    return {"result": state["text"].upper()}
def exclaim(state):
    return {"result": state["result"] + "!"}
"""


@pytest.fixture
def database(graph_file, tmp_path):
    """25 threads. The last was forked after its first node."""
    builder = runpy.run_path(graph_file(NODES))["builder"]
    with SqliteSaver.from_conn_string(str(tmp_path / "threads.db")) as saver:
        graph = builder.compile(saver)
        for number in range(25):
            config = {"configurable": {"thread_id": f"chat-{number:02}"}}
            graph.invoke({"text": f"word {number}"}, config)
        midway = next(each for each in graph.get_state_history(config) if each.next == ("exclaim",))
        graph.invoke(None, graph.update_state(midway.config, {"result": "forked"}))
    return tmp_path / "threads.db"


def test_threads_are_paged_searched_and_replayed_with_their_forks(server, debug, database):
    content = database.read_bytes()
    debug.visit(server.link).open(database)
    threads = debug.sidebar.get_by_role("radio")
    expect(threads).to_have_count(20)
    debug.sidebar.get_by_role("button", name="Next").click()
    expect(threads).to_have_count(5)
    debug.sidebar.get_by_text("chat-24", exact=True).click()
    debug.expect_final("result", "forked!")
    debug.field("Branch").click()
    debug.page.get_by_role("option").last.click()
    expect(debug.page.locator(".gs-summary")).to_contain_text("an earlier branch")
    debug.expect_final("result", "WORD 24!")

    debug.field("Threads").fill("-07")
    debug.field("Threads").press("Enter")
    expect(threads).to_have_count(1)
    assert database.read_bytes() == content


def test_the_command_opens_a_thread_with_its_code(launch, debug, database):
    options = ["--thread", "chat-03", "--graph", "flow.py", "--no-browser", "--port", "0"]
    debug.visit(launch("graphstep", database.name, *options).link)
    debug.expect_final("result", "WORD 3!")
    expect(debug.player).to_contain_text("def exclaim")


def test_a_password_is_never_shown(server, debug):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        debug.visit(server.link).open(f"postgresql://ada:hunter2@127.0.0.1:{deaf.getsockname()[1]}/chats")
        expect(debug.alert).to_be_visible()
    expect(debug.heading).to_contain_text("ada:***@")
    debug.press("Open your own")
    expect(debug.field("A file, folder, module or database")).to_have_value("")
    assert "hunter2" not in debug.page.content() + debug.page.url
