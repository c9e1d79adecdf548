import http.client
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from graphstep.samples import SAMPLE_FOLDER

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Protocol": "streamlit",
}


def status_of(server, path, headers):
    connection = http.client.HTTPConnection(urlsplit(server.address).netloc)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


@pytest.mark.parametrize("path", ["/", "/_stcore/health", "/rules"])
def test_a_foreign_host_header_is_refused(server, path):
    assert status_of(server, path, {}) == 200
    assert status_of(server, path, {"Host": "elsewhere.test"}) == 400


def test_only_the_apps_own_pages_may_connect(server):
    assert status_of(server, "/_stcore/stream", HANDSHAKE | {"Origin": server.address}) == 101
    assert status_of(server, "/_stcore/stream", HANDSHAKE | {"Origin": "http://127.0.0.1"}) == 403


def test_the_token_leaves_the_address_and_lasts(server, debug):
    debug.visit(server.link)
    assert "token" not in debug.page.url
    debug.page.get_by_role("link", name="Rules").click()
    expect(debug.page).to_have_url(f"{server.address}/rules")
    debug.page.reload()
    debug.page.get_by_role("link", name="Debug").first.click()
    expect(debug.button("Open your own")).to_be_visible()


@pytest.mark.parametrize("query", ["", "&token=wröng"])
def test_without_the_token_there_are_only_samples(server, debug, stranger, graph_file, query):
    debug.visit(server.link).open(graph_file("def hidden_node(state):\n    pass", name="private.py"))
    debug.expect_status("not run")
    received = []
    stranger.page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    stranger.visit(debug.page.url + query).expect_status("completed")
    expect(stranger.sidebar).to_contain_text("printed in your terminal")
    expect(stranger.button("Open your own")).to_have_count(0)
    stranger.press("Export")
    expect(stranger.button("Download")).to_be_visible()
    expect(stranger.button("Save")).to_have_count(0)
    everything = b"".join(received)
    assert b"check_weather" in everything
    for private in ("private.py", "hidden_node", str(server.folder), str(SAMPLE_FOLDER), server.link[-20:]):
        assert private.encode() not in everything


def test_without_the_token_a_sample_runs_but_calls_no_real_model(server, debug, stranger):
    debug.visit(server.url(sample="agents/real_model"))
    expect(debug.field("model")).to_be_visible()
    stranger.visit(f"{server.address}/?sample=agents/real_model").run()
    stranger.expect_status("completed")
    stranger.go_to(1)
    expect(stranger.player).to_contain_text("This reply is scripted")
    expect(stranger.field("model")).to_have_count(0)
    expect(stranger.sidebar).not_to_contain_text("Config")
