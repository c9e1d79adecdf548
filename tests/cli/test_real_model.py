"""The sample that names a real model, against an OpenAI-compatible server on this machine."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from graphstep import load
from graphstep.samples import sample

KEY = "sk-" + "madeUp42" * 5
REPLY = {
    "id": "reply-1",
    "model": "tiny",
    "choices": [
        {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "It has states."}}
    ],
    "usage": {"prompt_tokens": 11, "completion_tokens": 3, "total_tokens": 14},
}


@pytest.fixture
def requests(monkeypatch):
    received = []

    class Provider(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(REPLY).encode())

    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield received
        server.shutdown()


def test_the_named_model_is_called_once_and_its_call_is_recorded(graphstep, requests, tmp_path):
    options = ["--context", '{"model": "openai:tiny"}', "--format", "json", "--save", "run.graphstep"]
    done = graphstep("check", str(sample("agents/real_model").path), *options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["output"]["word_count"] == 3
    assert [request["messages"][-1]["content"] for request in requests] == ["What is a state machine?"]

    (call,) = load(tmp_path / "run.graphstep").steps[1].tasks[0].calls
    assert (call.name, call.input_tokens, call.output_tokens) == ("tiny", 11, 3)
    assert KEY.encode() not in (tmp_path / "run.graphstep").read_bytes()


def test_with_no_model_named_nothing_is_sent(graphstep, requests):
    assert graphstep("check", str(sample("agents/real_model").path)).returncode == 0
    assert requests == []
