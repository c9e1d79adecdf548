"""Channels that a checkpoint does not hold by value, through edits, interrupts, forks and stored threads."""

import subprocess
import sys

import pytest
from langgraph import channels
from worker.scripts import settled

from graphstep.worker.messages import Edit

KINDS = {
    "DeltaChannel": "DeltaChannel(lambda old, updates: old + sum(updates, []))",
    "TranscriptChannel": "TranscriptChannel()",
}
BODY = """
from langchain_core.messages import AIMessage, AnyMessage
from langgraph.channels import *
from langgraph.checkpoint.sqlite import SqliteSaver
class Chat(TypedDict):
    said: Annotated[list[AnyMessage], %s]
def say(text):
    return text, lambda state: {"said": [AIMessage(interrupt("?") if text == "ask" else text)]}
graph = chain(say("a"), say("b"), say("ask"), state=Chat, checkpointer=%s)
"""
THREAD = {"configurable": {"thread_id": "t"}}

pytestmark = pytest.mark.parametrize("kind", [name for name in KINDS if hasattr(channels, name)])


def answered(job):
    job.answer({settled(job).interrupts[0].id: "yes"})
    assert settled(job).trace.failure is None
    return " ".join(message.content for message in job.trace.output["said"])


@pytest.mark.parametrize("saver", ["None", "InMemorySaver()"])
def test_fork_edit_and_answer(run, kind, saver):
    job = run(BODY % (KINDS[kind], saver), {"said": []})
    assert answered(job) == "a b yes"
    fork = settled(job.fork(1))
    fork.edit([Edit("said", [{"role": "user", "content": "edit"}])])
    fork.resume()
    assert answered(fork) == "a edit b yes"


def test_a_thread_of_the_users_goes_on(run, tmp_path, kind):
    body = BODY % (KINDS[kind], 'SqliteSaver(sqlite3.connect("threads.db", check_same_thread=False))')
    settled(run(body, {"said": []}))
    real = f"from flow import *; graph.invoke({{'said': []}}, {THREAD})"
    subprocess.run([sys.executable, "-c", real], cwd=tmp_path, check=True)
    assert answered(run(body, {"said": []}, THREAD)) == "a b a b yes"
