"""Asking the player where a value came from, and where it went."""

import json
import random
import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect
from view import traces

from graphstep.trace.splice import Splice
from graphstep.view.model import view_json


def test_a_message_is_blamed_on_the_node_that_added_it(play):
    player = play(traces.forgetful_chat(), "End")
    player.locator(".detail .message", has_text="Seine").click()
    expect(player.locator(".blame")).to_contain_text(re.compile(r"came from.*expand.*traces.py:\d+.*step 2"))
    expect(player.locator(".history .hit")).to_have_count(4)
    expect(player.locator(".history .hit").last).to_contain_text(re.compile("trim.*−.*Paris"))
    player.locator(".blame .place").click()
    expect(player.locator(".code-line.wanted")).to_contain_text("Seine")


def test_an_item_that_only_moved_keeps_its_origin(play):
    nodes = {
        "first": lambda state: {"data": [3]},
        "second": lambda state: {"data": [*state["data"], 1]},
        "sort": lambda state: {"data": sorted(state["data"])},
    }
    player = play(traces.chain(nodes), "End")
    for item, node in [("3", "first"), ("1", "second")]:
        player.locator("[data-key=data] .after").get_by_text(item, exact=True).click()
        expect(player.locator(".blame .chip")).to_have_text(node)


def test_one_of_several_parallel_writes_is_blamed(play):
    trace = traces.of_sample("control_flow/parallel_branches")
    task = trace.steps[1].tasks[-1]
    player = play(trace, "ArrowRight")
    row = player.locator(f"[data-key={task.writes[0].key}]")
    row.locator(".change.new .line").or_(row.locator(".after .pickable .pickable")).last.click()
    expect(player.locator(".blame .chip")).to_have_text(task.node)


def test_blame_goes_into_a_subgraph(play):
    player = play(traces.of_sample("control_flow/subgraph"), "ArrowRight", "ArrowRight")
    player.get_by_role("button", name="text", exact=True).click()
    expect(player.locator(".blame")).to_contain_text(re.compile(r"rejoin.*step 2\.3"))


def test_jumping_to_the_next_change_of_a_key_and_the_next_run_of_a_node(play):
    nodes = {"idle": lambda state: {}, "same": lambda state: {"n": 0}, "bump": lambda state: {"n": 1}}
    player = play(traces.chain(nodes))
    player.get_by_role("button", name="n", exact=True).click()
    player.get_by_role("button", name="Next change").click()
    expect(player).to_have_attribute("data-step", "3")
    player.locator("[data-node=idle]").click()
    expect(player.get_by_role("button", name="Go to its next step")).to_be_disabled()
    expect(player.get_by_role("button", name="Pause before")).to_have_count(0)
    player.get_by_role("button", name="Go to its previous step").click()
    expect(player).to_have_attribute("data-step", "1")


def test_search_finds_where_a_text_came_and_went(page, play):
    player = play(traces.forgetful_chat(), "/")
    page.keyboard.type("paris")
    expect(player.locator(".hit")).to_have_text(
        [re.compile("step 1answerput it in messages"), re.compile("step 3trimremoved it from messages")]
    )
    for key, step in [("End", "0"), ("Enter", "1"), ("Enter", "3"), ("Enter", "1")]:
        page.keyboard.press(key)
        expect(player).to_have_attribute("data-step", step)


def test_a_long_list_that_is_edited_here_and_there_is_shown_blamed_and_searched(page, play):
    nodes = {
        "fill": lambda state: {"data": [f"job {number:02}" for number in range(60)]},
        "swap": lambda state: {"data": [*state["data"][:2], "urgent", "soon", *state["data"][3:], "late"]},
        "add": lambda state: {"data": [*state["data"], "last"]},
        "take": lambda state: {"data": state["data"][1:]},
        "idle": lambda state: {},
    }
    player = play(traces.chain(nodes), "ArrowRight", "ArrowRight")
    expect(player.locator(".detail .change")).to_have_text(
        [re.compile(text) for text in ("job 02.*urgent", "soon", "late")]
    )
    page.keyboard.press("End")
    player.locator("[data-key=data] .after button").click()
    player.locator(".detail").get_by_text('"urgent"').click()
    expect(player.locator(".blame .chip")).to_have_text("swap")
    page.keyboard.press("/")
    page.keyboard.type("job 00")
    expect(player.locator(".found .hit")).to_have_text(
        [re.compile("step 1fillput it in data"), re.compile("step 4takeremoved it from data")]
    )


READ_EVERY_CONTAINER = """async ([source, model]) => {
  const lookup = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return model.values.map((_, id) => {
    const container = lookup.containerOf(model, id);
    const children = Array.from({ length: container?.[4] }, (_, at) => lookup.childAt(model, container, at));
    const oneByOne = children.flatMap(({ key, value }) => (key === null ? [value] : [key, value]));
    return [container ? lookup.idsIn(model, container) : [], oneByOne];
  });
}"""


@pytest.mark.parametrize("kind", [list, dict])
def test_the_player_reads_spliced_containers_as_python_does(page, kind):
    chance, pairs = random.Random(0), [(f"k{number}", number) for number in range(60)]

    def edit(state):
        for turn in range(chance.randrange(4)):
            at = chance.choice([0, len(pairs), chance.randrange(len(pairs))])
            added = [(f"{state['n']}.{turn}.{n}", chance.random()) for n in range(chance.randrange(4))]
            pairs[at : at + chance.randrange(4)] = added
        return {"data": kind(pairs), "n": state["n"] + 1}

    trace = traces.loop(80, edit, {"n": 0})
    model = json.loads(view_json(trace))
    assert sum(type(head) is Splice for _, _, head, _ in trace.values.entries) > 30
    source = (files("graphstep.view") / "player" / "lookup.js").read_text(encoding="utf-8")
    expected = [[list(trace.values.items(value))] * 2 for value in range(len(model["values"]))]
    assert page.evaluate(READ_EVERY_CONTAINER, [source, model]) == expected
