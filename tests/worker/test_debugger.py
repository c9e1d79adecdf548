"""Breakpoints, edits and interrupts."""

import pytest
from worker.scripts import calls, nodes_run, settled

from graphstep.worker.messages import Breakpoints, Edit, EditPreview, Refused

NESTED = """
inner = chain(logs("x"), ("y", lambda state: {"n": 5}), logs("z"))
graph = chain(logs("a"), ("inner", inner), ("b", lambda state: {"totl": 1}), logs("c"))
"""
SAVERS = pytest.mark.parametrize("saver", ["None", "InMemorySaver()"])


@pytest.mark.parametrize(
    ("breakpoints", "reason", "subject", "upcoming"),
    [
        (Breakpoints(before={"a"}), "before", "a", ["a"]),
        (Breakpoints(after={"a"}), "after", "a", ["inner"]),
        (Breakpoints(after={"c"}), "after", "c", []),
        (Breakpoints(before={"inner/y"}), "before", "inner/y", ["inner/y"]),
        (Breakpoints(keys={"n"}), "key", "n", ["b"]),
        (Breakpoints(keys={"inner/n"}), "key", "inner/n", ["inner/z"]),
    ],
)
def test_breakpoints(run, breakpoints, reason, subject, upcoming):
    job = run(NESTED, breakpoints=breakpoints)
    assert (job.phase, job.pause.reason, job.pause.subject, job.pause.next) == (
        "paused",
        reason,
        subject,
        upcoming,
    )
    job.resume()
    assert settled(job).trace.status == "completed"


def test_pause_on_the_first_finding(run):
    body = 'graph = chain(logs("a"), ("b", lambda state: {"totl": 1}), logs("c"), logs("d"))'
    job = run(body, breakpoints=Breakpoints(first_finding=True))
    assert (job.pause.subject, job.pause.next, job.trace.findings[0].node) == ("dropped-key", ["c"], "b")
    job.resume()
    assert settled(job).phase == "finished"


def test_a_pause_in_a_subgraph_shows_its_steps_and_steps_out(run):
    job = run(NESTED, breakpoints=Breakpoints(after={"inner/x"}))
    assert (job.pause.within, nodes_run(job.trace)) == ("inner", ["a", "inner/x", "inner"])
    job.edit([Edit("log", ["edited"])])
    upcoming = []
    while job.phase == "paused":
        upcoming += job.pause.next
        job.step()
        settled(job)
    assert upcoming == ["inner/y", "inner/z", "b", "c"]
    assert "edited" in job.trace.output["log"]


def test_preview_and_edit(run):
    job = run('graph = chain(logs("a"), ("b", lambda state: {"n": state["n"] * 2}))', paused=True)
    job.step()
    edits = [Edit("n", 4), Edit("log", ["x"])]
    assert settled(job).preview(edits) == [
        EditPreview("n", None, 0, 4),
        EditPreview("log", "operator.add", ["a"], ["a", "x"]),
    ]
    assert job.pause.state == {"n": 0, "log": ["a"]}
    job.edit(edits)
    job.edit([Edit("log", ["only"], replace=True)])
    assert job.pause.state == job.trace.state_at(-1) == {"n": 4, "log": ["only"]}
    job.resume()
    assert (settled(job).trace.output, job.trace.findings) == ({"n": 8, "log": ["only"]}, [])


MODEL = """
from datetime import date
from langgraph.graph import add_messages
from pydantic import BaseModel, Field
class Item(BaseModel):
    due: date
class Order(BaseModel):
    n: int = Field(ge=0)
    item: Item | None = None
    log: Annotated[list[str], operator.add] = []
    messages: Annotated[list, add_messages] = []
graph = chain(("a", lambda state: {"n": state.item.due.year if state.item else -0}), state=Order)
"""


def test_an_edit_that_does_not_fit_is_refused_and_the_pause_kept(run):
    job = run(MODEL, paused=True)
    for edit, reason in [
        (Edit("n", "5"), "declared as int"),
        (Edit("n", -1), "greater than or equal to 0"),
        (Edit("itme", 1), 'Did you mean "item"'),
        (Edit("item", {"due": "soon"}), "declared as"),
        (Edit("log", "text"), "declared as list.* does not fit: str is not a list"),
        (Edit("messages", [{"role": "nobody", "content": ""}]), "holds messages"),
    ]:
        with pytest.raises(Refused, match=reason):
            job.edit([edit])
    assert (job.phase, len(job.trace.steps)) == ("paused", 1)
    job.edit([Edit("item", {"due": "2031-01-02"}), Edit("messages", {"role": "user", "content": "hi"})])
    job.resume()
    output = settled(job).trace.output
    assert (output["n"], [message.content for message in output["messages"]]) == (2031, ["hi"])


def test_a_preview_is_safe_from_a_reducer_that_works_in_place(run):
    body = """
    class Piled(TypedDict):
        log: Annotated[list, operator.iadd]
    graph = chain(logs("a"), state=Piled)
    """
    job = run(body, {"log": ["in"]}, paused=True)
    job.preview([Edit("log", ["tried"])])
    job.edit([Edit("log", ["made"])])
    job.resume()
    assert settled(job).trace.output == {"log": ["in", "made", "a"]}


@SAVERS
def test_parallel_interrupts_are_answered_by_id(run, tmp_path, saver):
    job = run(f"""
    ask = lambda name: (name, lambda state: {{"log": [name + interrupt(name + "?")]}})
    builder = StateGraph(State).add_node(*ask("left")).add_node("sub", chain(ask("right")))
    builder.add_node(*logs("z"))
    for name in builder.nodes:
        builder.add_edge(START, name)
    graph = builder.compile(checkpointer={saver})
    """)
    asked = {each.value: each for each in job.interrupts}
    assert (job.phase, asked["left?"].node, asked["right?"].node) == ("interrupted", "left", "sub/right")
    with pytest.raises(Refused):
        job.answer({"unknown": 1})
    job.answer({asked["right?"].id: "2"})
    assert settled(job).interrupts == [asked["left?"]]
    job.answer({asked["left?"].id: "1"})
    assert (settled(job).trace.output["log"], calls(tmp_path)) == (["left1", "right2", "z"], ["z"])


@SAVERS
def test_an_edit_at_interrupt_before_lasts_through_the_next_interrupt(run, saver):
    job = run(f"""
    graph = chain(logs("a"), ("b", lambda state: {{"n": state["n"] + interrupt("?")}}),
                  interrupt_before=["b"], checkpointer={saver})
    """)
    assert (job.phase, job.interrupts, job.trace.run.pending) == ("interrupted", [], ["b"])
    job.step()
    settled(job).edit([Edit("n", 40)])
    job.resume()
    job.answer({settled(job).interrupts[0].id: 2})
    assert settled(job).trace.output == {"n": 42, "log": ["a"]}


@SAVERS
def test_follow_ups_continue_the_thread(run, saver):
    job = run(f'graph = chain(logs("a"), checkpointer={saver})')
    job.follow_up({"log": ["again"]})
    assert settled(job).trace.output["log"] == ["a", "again", "a"]
    assert [step.kind for step in job.trace.steps] == ["input", "superstep"] * 2


def test_an_entrypoint_is_answered_too(run):
    job = run("""
    from langgraph.func import entrypoint, task
    @task
    def ask(n):
        return interrupt(n)
    @entrypoint()
    def graph(given):
        return ask(given["n"]).result() + 1
    """)
    job.answer({job.interrupts[0].id: 1})
    assert settled(job).trace.output == 2
    with pytest.raises(Refused, match="StateGraph"):
        job.fork(0)
