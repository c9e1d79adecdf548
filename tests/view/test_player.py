"""The player in Chromium, through the exported page."""

import re

import pytest
from playwright.sync_api import expect
from view import traces

from graphstep.trace.redaction import redacted
from graphstep.view.assets import script, styles
from graphstep.view.model import view_json

NEXT = "ArrowRight"


def open_tab(player, name):
    player.get_by_role("tab", name=name).click()
    return player.get_by_role("tabpanel")


def test_keys_and_buttons_step(page, play):
    player = play(traces.of_sample("pipelines/maths_chain"))
    for key, step in [(NEXT, 1), ("End", 3), (NEXT, 3), ("ArrowLeft", 2), ("Home", 0), ("ArrowLeft", 0)]:
        page.keyboard.press(key)
        expect(player).to_have_attribute("data-step", str(step))
    for name, step in [
        ("Last step", 3),
        ("Previous step", 2),
        ("First step", 0),
        ("Next step", 1),
        ("Play", 3),
    ]:
        player.get_by_role("button", name=name, exact=True).click()
        expect(player).to_have_attribute("data-step", str(step))
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    player.locator(".dot").nth(1).click()
    expect(player).to_have_attribute("data-step", "1")


def test_the_merge_table_and_the_graph_show_the_step(play):
    player = play(traces.of_sample("pipelines/order"), NEXT, NEXT, NEXT)
    warnings = player.locator("[data-key=warnings]")
    expect(warnings.locator(".before")).to_have_text("[]")
    expect(warnings.locator(".verdict")).to_have_text("operator.add")
    expect(warnings.locator(".after .added")).to_have_text('"1059.97 is above 500"')
    expect(player.locator("[data-key=status] .verdict")).to_have_text("kept")
    expect(player.locator("[data-key=status] .writer")).to_have_text("price")
    expect(player.locator(".box.active")).to_have_attribute("data-node", "warn")
    expect(player.locator(".canvas .arrow.taken")).to_have_text("high value")
    expect(player.locator(".canvas .arrow.skipped")).to_have_text("normal")


def test_a_nested_change_is_marked_on_the_item(play):
    before = {"users": [{"name": f"user {n}", "age": n} for n in range(50)]}
    after = {"users": [{**user, "age": 99} if user["age"] == 30 else user for user in before["users"]]}
    player = play(traces.chain({"edit": lambda state: {"data": after}}, {"data": before}), NEXT)
    expect(player.locator(".detail .added")).to_have_text("99")
    expect(player.locator(".detail .removed")).to_have_text("30")


def test_a_finding_leads_to_its_step_and_line(play):
    player = play(traces.of_sample("faults/dropped_key_broken"))
    expect(player.locator(".timeline .flag.error")).to_have_count(1)
    player.locator(".finding").click()
    expect(player).to_have_attribute("data-step", "1")
    expect(player.locator(".finding")).to_contain_text(re.compile(r"dropped_key_broken.py:\d+.*totl.*Fix"))
    expect(player.locator(".code-line.blamed")).to_contain_text('"totl"')
    expect(player.locator("[data-key=totl] .verdict")).to_have_text("dropped")
    expect(open_tab(player, "values / updates")).to_contain_text("This step emits no values chunk.")


def test_a_finding_in_a_subgraph_leads_inside_it(play):
    runs = (traces.of_case(path.stem) for path in sorted(traces.CASES.glob("dropped_key__*.json")))
    trace = next(trace for trace in runs if trace.findings and trace.findings[0].within)
    finding = trace.findings[0]
    player = play(trace)
    player.locator(".finding").first.click()
    expect(player).to_have_attribute("data-step", str(finding.step))
    expect(player.locator(".box.active.fault")).to_have_attribute("data-node", finding.node)


def test_stepping_into_a_subgraph_and_out_again(page, play):
    player = play(traces.of_sample("control_flow/subgraph"), NEXT, NEXT)
    player.get_by_role("button", name="Step into").click()
    page.keyboard.press(NEXT)
    expect(player).to_have_attribute("data-step", "2")
    expect(player.locator(".box.active")).to_have_attribute("data-node", "edit/split")
    for _ in range(3):
        page.keyboard.press(NEXT)
    expect(player.locator(".box.active")).to_have_attribute("data-node", "edit")


def test_stepping_through_functional_tasks(play):
    player = play(traces.functional(), NEXT, "i", NEXT, NEXT)
    expect(player.locator(".counter")).to_have_text("Task 3 of 3")
    expect(player.locator(".step-body")).to_contain_text('given12returned"got 12"')
    expect(player.get_by_role("tabpanel")).to_contain_text("def describe(n):")


def test_a_removed_message_is_shown_where_it_was(play):
    messages = play(traces.forgetful_chat(), "End").locator(".detail")
    expect(messages.locator(".prose")).to_have_text(["Capital of France?", "Paris", "It is on the Seine"])
    expect(messages.locator(".gone .prose")).to_have_text("Paris")


@pytest.mark.parametrize(
    ("record", "keys", "tab", "text"),
    [
        (lambda: traces.fan_out(3), ["End"], "Details", r"Send payload2returned\{\"log\": \[4\]\}"),
        (
            lambda: traces.of_case("node_error__retries_run_out"),
            ["End"],
            "Details",
            r"Attempt 1 raised.*\.py:\d+",
        ),
        (lambda: traces.of_sample("agents/react_tools"), [NEXT], "Calls", "prompt.*twelve notebooks.*reply"),
        (lambda: traces.of_sample("agents/react_tools"), [NEXT, NEXT], "Calls", "look_up_price.*result.*4.5"),
        (traces.resumed, [NEXT], "Source", r'paused the run, and asks"Go on\?"'),
        (traces.resumed, [NEXT, NEXT], "Source", "The answer was.*yes"),
        (
            lambda: traces.not_run("faults/unreachable_node_broken"),
            ["End"],
            "Source",
            "not run yet.*unreachable-node",
        ),
    ],
)
def test_what_happened_within_a_step_is_shown(play, record, keys, tab, text):
    player = play(record(), *keys)
    open_tab(player, tab)
    expect(player).to_contain_text(re.compile(text))


def test_large_values_are_folded_and_open_on_demand(play):
    given = {"data": "x" * 5_000_000, "log": list(range(5000))}
    player = play(traces.chain({"add": lambda state: {"log": ["new"]}}, given), NEXT)
    assert len(player.text_content()) < 2000
    expect(player.locator(".change.new")).to_have_text('5000"new"')
    player.get_by_role("button", name="5,000 unchanged").click()
    expect(player.get_by_role("button", name="4,950 unchanged")).to_be_attached()
    player.get_by_role("button", name="Show all of data").last.click()
    expect(player.get_by_role("button", name="4,999,600 more characters")).to_be_attached()


def test_the_graph_zooms_pans_and_fits(page, play):
    player = play(traces.of_sample("basics/counter"))
    node = player.locator("[data-node=__start__] .body")
    player.get_by_role("button", name="Fit the graph").click()
    fitted = node.bounding_box()
    page.mouse.move(40, 200)
    page.mouse.down()
    page.mouse.move(70, 200)
    page.mouse.up()
    assert node.bounding_box()["x"] == pytest.approx(fitted["x"] + 30)
    player.get_by_role("button", name="Zoom in").click()
    assert node.bounding_box()["width"] > fitted["width"]
    player.get_by_role("button", name="Fit the graph").click()
    assert node.bounding_box() == fitted


def test_markup_and_odd_values_stay_text_in_every_view(page, play):
    player = play(traces.hostile(), NEXT)
    for text in ["18446744073709551617", "nan", "\\ud800", "an integer of 16,610 bits", "b'\\xff'"]:
        expect(player.locator("[data-key=__proto__] .detail")).to_contain_text(text)
    player.locator("button.key-name", has_text="onerror").click()
    page.keyboard.press("/")
    page.keyboard.type("<img")
    for step in (1, 2):
        expect(player).to_have_attribute("data-step", str(step))
        for tab in ["Search", "Source", "values / updates", "Details", "Findings", "History"]:
            panel = open_tab(player, tab)
            if step == 1:
                expect(panel).to_contain_text("<img src=x")
            assert page.locator("img, i").count() == 0
        page.keyboard.press(NEXT)
    assert page.title() == f"{traces.MARKUP} · graphstep"


def test_a_redacted_page_says_how_many_secrets_it_hides(page, play):
    secret = "sk-" + "a1B2" * 12
    player = play(redacted(traces.chain({"sign_in": lambda state: {}}, {"data": {"api_key": secret}})))
    expect(player).to_contain_text(re.compile(r"\d secrets? hidden"))
    assert secret not in page.content()


def test_the_notebook_frame_plays_and_is_sandboxed(page):
    page.set_content(traces.hostile()._repr_html_())
    frame = page.frame_locator("iframe[sandbox=allow-scripts]")
    frame.get_by_role("button", name="Next step").click()
    expect(frame.get_by_test_id("player")).to_have_attribute("data-step", "1")


def test_two_players_step_together_and_can_be_driven(page):
    models = ",".join(view_json(traces.of_sample(id)) for id in ("basics/greeting", "basics/counter"))
    page.add_style_tag(content=styles())
    mount = f"stepTogether([{models}].map((model) => new Player(document.body, model)));"
    page.add_script_tag(content=script() + mount, type="module")
    short, long = page.get_by_test_id("player").first, page.get_by_test_id("player").last
    expect(long).to_be_attached()
    page.keyboard.press(NEXT)
    expect(long).to_have_attribute("data-step", "1")
    page.keyboard.press(NEXT)
    expect(long).to_have_attribute("data-step", "2")
    long.evaluate("(player) => player.dispatchEvent(new CustomEvent('graphstep:go', { detail: 3 }))")
    expect(long).to_have_attribute("data-step", "3")
    expect(short).to_have_attribute("data-step", "1")
