from playwright.sync_api import expect

TWO_QUESTIONS = """
from typing import TypedDict
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

class State(TypedDict, total=False):
    colour: str
    size: dict

builder = StateGraph(State)
builder.add_node("paint", lambda state: {"colour": interrupt("Which colour?")}).add_edge(START, "paint")
builder.add_node("cut", lambda state: {"size": interrupt({"ask": "size"})}).add_edge(START, "cut")
graph = builder.compile()
"""


def edit(debug, key, text):
    debug.choose("Key", key)
    debug.painted()
    debug.field("New value").fill(text)


def test_a_clicked_node_pauses_the_run_which_then_steps(server, debug):
    debug.visit(server.url(sample="faults/missing_reducer_fixed"))
    debug.player.locator("[data-node=check_traffic]").click()
    debug.press("Pause before")
    expect(debug.heading).to_contain_text("1 breakpoint")
    debug.run()
    expect(debug.held).to_contain_text("Paused before check_traffic")
    debug.expect_step(1)
    debug.press("Step")
    debug.expect_step(2)
    expect(debug.held).to_contain_text("Next: brief")
    debug.press("Continue")
    debug.expect_status("completed")
    debug.expect_step(3)


def test_pauses_on_a_key_and_on_the_first_finding(server, debug):
    debug.visit(server.url(sample="faults/dropped_key_broken")).press("Breakpoints")
    debug.page.get_by_text("Pause on each new finding").click()
    expect(debug.heading).to_contain_text("1 breakpoint")
    debug.choose("Pause when a key changes", "receipt")
    expect(debug.heading).to_contain_text("2 breakpoints")
    debug.heading.click()
    debug.run()
    expect(debug.held).to_contain_text("Paused on the finding dropped-key")
    debug.press("Continue")
    expect(debug.held).to_contain_text("Paused on a change to receipt")


def test_a_bad_edit_is_refused_and_a_good_one_is_used(server, debug):
    debug.visit(server.url(sample="pipelines/maths_chain")).run("Start paused")
    debug.held.get_by_text("Edit the state").click()
    edit(debug, "value", '"five"')
    debug.press("Continue")
    expect(debug.alert).to_contain_text("value")
    debug.expect_status("paused")
    debug.field("New value").fill("1")
    debug.press("Continue")
    debug.expect_final("value", "144")


def test_the_preview_tells_replacing_from_reducing(server, debug):
    debug.visit(server.url(sample="faults/missing_reducer_fixed", step=1)).run("Fork from here")
    edit(debug, "notes", '["Sun."]')
    debug.press("Preview")
    expect(debug.held).to_contain_text('Replaces the value, so notes becomes:["Sun."]')
    debug.held.get_by_text("Use the reducer").click()
    expect(debug.field("New value")).to_have_value("")
    debug.field("New value").fill('["Fog."]')
    debug.press("Preview")
    expect(debug.held).to_contain_text("Goes through the reducer")
    debug.press("Apply")
    debug.expect_step(2)
    debug.press("Continue")
    debug.expect_final("briefing", "Rain in Bergen. Fog.")


def test_a_fork_inside_a_loop_keeps_the_original(server, debug):
    debug.visit(server.url(sample="control_flow/shorten_text", step=3)).run("Fork from here")
    expect(debug.held).to_contain_text("Forked")
    edit(debug, "text", '"one two three four five"')
    debug.press("Continue")
    debug.expect_final("text", '"one two three"')
    debug.run("Original run")
    debug.expect_step(3)
    debug.expect_final("text", '"the quick brown"')


def test_a_state_that_cannot_be_restored_names_its_key(server, debug, graph_file):
    nodes = """
    import threading
    def hold(state):
        return {"guard": threading.Lock()}
    def use(state):
        pass
    """
    debug.visit(server.link).open(graph_file(nodes, "guard: Any"))
    debug.expect_status("not run")
    debug.run()
    debug.expect_status("completed")
    debug.go_to(1)
    debug.press("Fork from here")
    expect(debug.alert).to_contain_text("guard")


def test_an_approval_is_answered_in_one_tab_only(server, debug, new_tab):
    debug.visit(server.url(sample="agents/approval"))
    other = new_tab().visit(server.url(sample="agents/approval"))
    expect(debug.held).to_contain_text("Run these tools?")
    debug.field("Answer to approve").fill("yes")
    debug.press("Resume")
    debug.expect_final("messages", "Refunded 59.98")
    other.page.reload()
    other.expect_status("interrupted")


def test_parallel_interrupts_are_answered_one_by_one(server, debug, tmp_path):
    (tmp_path / "ask.py").write_text(TWO_QUESTIONS)
    debug.visit(server.link).open(tmp_path / "ask.py")
    debug.expect_status("not run")
    debug.run()
    debug.field("Answer to paint").fill("teal")
    debug.field("Answer to cut").fill("{wide: 3}")
    debug.press("Resume")
    expect(debug.alert).to_contain_text("not valid JSON")
    debug.field("Answer to cut").fill("")
    debug.press("Resume")
    expect(debug.field("Answer to paint")).to_have_count(0)
    debug.field("Answer to cut").fill('{"wide": 3}')
    debug.press("Resume")
    debug.expect_final("colour", "teal")
    expect(debug.row("size")).to_contain_text("wide")


def test_an_interrupt_before_resumes_with_no_answer(server, debug, graph_file):
    nodes = "def draft(state):\n    pass\ndef send(state):\n    return {'result': 'sent'}"
    debug.visit(server.link).open(
        graph_file(nodes, ending="graph = builder.compile(interrupt_before=['send'])")
    )
    debug.expect_status("not run")
    debug.run()
    expect(debug.held).to_contain_text("Next: send")
    debug.press("Resume")
    debug.expect_final("result", "sent")


SHOP = """
from typing import TypedDict
from langgraph.graph import START, StateGraph

PRICES = {"pen": 2}

class State(TypedDict, total=False):
    item: str
    price: int

def look_up(state):
    return {"price": PRICES[state["item"]]}

inner = StateGraph(State).add_sequence([("think", lambda state: None), look_up]).add_edge(START, "think")
builder = StateGraph(State).add_sequence([("choose", lambda state: None), ("shop", inner.compile())])
graph = builder.add_edge(START, "choose").compile()
"""


def open_shop(launch, debug, tmp_path, item):
    (tmp_path / "shop.py").write_text(SHOP)
    given = f'{{"item": "{item}"}}'
    debug.visit(launch("graphstep", "shop.py", "--input", given, "--no-browser", "--port", "0").link)


def test_a_failed_run_opens_on_its_failure_and_forks_from_it(launch, debug, tmp_path):
    open_shop(launch, debug, tmp_path, "ink")
    debug.expect_status("failed")
    debug.expect_step(2)
    expect(debug.player).to_contain_text("KeyError")
    debug.painted()
    top = debug.player.bounding_box()["y"]
    (tmp_path / "shop.py").write_text(SHOP.replace('"pen": 2', '"ink": 75'))
    expect(debug.button("Run again")).to_be_visible()
    debug.painted()
    assert abs(debug.player.bounding_box()["y"] - top) < 2
    debug.run("Fork from here")
    debug.press("Continue")
    debug.expect_final("price", "75")


def test_a_fork_keeps_its_edit_when_the_code_changes(launch, debug, tmp_path):
    open_shop(launch, debug, tmp_path, "pen")
    debug.expect_status("completed")
    debug.go_to(1)
    debug.run("Fork from here")
    edit(debug, "item", '"ink"')
    debug.press("Continue")
    debug.expect_status("failed")
    (tmp_path / "shop.py").write_text(SHOP.replace('"pen": 2', '"pen": 2, "ink": 75'))
    debug.run("Fork again")
    debug.press("Continue")
    debug.expect_final("price", "75")
    debug.go_to(2)
    expect(debug.player.locator(".step-header .chip")).to_have_text("edit")


def test_a_fork_of_a_failed_step_keeps_its_edit_too(launch, debug, tmp_path):
    open_shop(launch, debug, tmp_path, "ink")
    debug.expect_status("failed")
    debug.expect_step(2)
    debug.painted()
    debug.run("Fork from here")
    edit(debug, "item", '"nib"')
    debug.press("Continue")
    debug.expect_status("failed")
    (tmp_path / "shop.py").write_text(SHOP.replace('"pen": 2', '"ink": 1, "nib": 75'))
    debug.run("Fork again")
    debug.press("Continue")
    debug.expect_final("price", "75")


def test_a_pause_inside_a_subgraph_is_shown_there_and_outlasts_a_reload(launch, debug, tmp_path):
    open_shop(launch, debug, tmp_path, "pen")
    debug.expect_status("completed")
    debug.player.locator('[data-node="shop/look_up"]').click()
    debug.press("Pause before")
    expect(debug.heading).to_contain_text("1 breakpoint")
    debug.run()
    for _ in range(2):
        expect(debug.player).to_have_attribute("data-position", "2.1")
        expect(debug.heading).to_contain_text("1 breakpoint")
        debug.page.reload()


# On a busy machine, the page's poll can fall between a click and the message that Streamlit sends for it.
POLL_AFTER_EACH_CLICK = """
const [polls, start, stop] = [new Map(), setInterval, clearInterval];
window.setInterval = (poll, delay) => {
  const id = start(poll, delay);
  if (delay >= 200) polls.set(id, poll);
  return id;
};
window.clearInterval = (id) => (polls.delete(id), stop(id));
window.addEventListener("click", () => {
  for (const poll of polls.values()) poll();
  window.forcedPolls = (window.forcedPolls ?? 0) + polls.size;
  for (const until = performance.now() + 300; performance.now() < until; );
});
"""


def test_a_click_that_meets_a_poll_counts_once(launch, debug, tmp_path):
    debug.page.add_init_script(POLL_AFTER_EACH_CLICK)
    open_shop(launch, debug, tmp_path, "pen")
    debug.expect_status("completed")
    debug.painted()
    debug.player.locator("[data-node=choose]").click()
    debug.press("Pause before")
    expect(debug.heading).to_contain_text("1 breakpoint")
    debug.run()
    expect(debug.held).to_contain_text("Paused before choose")
    debug.press("Step")
    debug.expect_step(1)
    debug.press("Continue")
    debug.expect_final("price", "2")
    expect(debug.heading).to_contain_text("1 breakpoint")
    assert debug.page.evaluate("forcedPolls") >= 4
