import re

from playwright.sync_api import expect

from graphstep.rules import RULES


def test_opens_on_a_recorded_sample_that_fits_the_screen(server, debug):
    debug.visit(server.link).expect_status("completed")
    expect(debug.heading).to_contain_text("1 finding")
    debug.expect_step(0)
    debug.page.keyboard.press("ArrowRight")
    debug.expect_step(1)
    expect(debug.player).to_be_in_viewport(ratio=0.99)
    expect(debug.button("Run")).to_be_in_viewport()
    expect(debug.page.get_by_role("tab", name="Steps × keys")).to_be_attached()
    expect(debug.page.get_by_text("Deploy")).to_have_count(0)


def test_a_twin_is_one_click_away(server, debug):
    debug.visit(server.url(sample="faults/dropped_key_broken"))
    debug.press("See it fixed")
    expect(debug.heading).to_contain_text("no findings")
    debug.expect_final("receipt", "To pay: 42")
    debug.press("See it broken")
    expect(debug.heading).to_contain_text("1 finding")


def test_a_link_names_a_sample_and_a_step(server, debug):
    debug.visit(server.url(sample="pipelines/maths_chain", step=2)).expect_step(2)
    debug.choose("Graph", "A greeting")
    debug.expect_step(0)
    expect(debug.page).to_have_url(re.compile("sample=basics%2Fgreeting&run="))


def test_a_link_to_no_sample_says_so(server, debug):
    debug.visit(server.url(sample="../app", step="x"))
    expect(debug.alert).to_have_text('There is no sample called "../app".')
    debug.expect_status("completed")


def test_an_edited_input_runs_and_earlier_ones_come_back_after_a_reload(server, debug):
    debug.visit(server.url(sample="basics/greeting"))
    for name in ("Zoë", "Quentin"):
        debug.field("name").fill(name)
        debug.run()
        debug.expect_final("greeting", name)
    debug.page.reload()
    debug.expect_final("greeting", "Quentin")
    debug.choose("Recent runs", "Zoë")
    expect(debug.field("name")).to_have_value("Zoë")
    debug.expect_final("greeting", "Zoë")


def test_json_carries_the_forms_value_and_refuses_a_mistake(server, debug):
    debug.visit(server.url(sample="basics/greeting"))
    debug.field("name").fill("Ida")
    debug.sidebar.get_by_text("JSON", exact=True).click()
    expect(debug.field("The input")).to_have_value('{"name": "Ida"}')
    debug.field("The input").fill("{'name': 1}")
    debug.press("Run")
    expect(debug.alert).to_contain_text("not valid JSON")
    expect(debug.field("The input")).to_have_value("{'name': 1}")
    debug.field("The input").fill('{"name": "Ida", "nmae": 2}')
    debug.run()
    expect(debug.player).to_contain_text("dropped-key")


def test_the_context_has_its_own_form(server, debug):
    debug.visit(server.url(sample="schemas/input_output_context"))
    expect(debug.field("language")).to_have_value(re.compile("fr"))


def test_a_chat_message_continues_the_thread(server, debug):
    debug.visit(server.url(sample="agents/chat_word_count")).expect_status("completed")
    box = debug.page.get_by_placeholder("Continue the conversation")
    box.fill("And one more thing")
    box.press("Enter")
    debug.expect_step(5)
    debug.go_to(3)
    expect(debug.player).to_contain_text("And one more thing")


def test_two_tabs_on_one_address_keep_their_own_runs(server, debug, new_tab):
    debug.visit(server.url(sample="basics/greeting")).painted()
    other = new_tab().visit(debug.page.url)
    for tab, name in ((debug, "Left"), (other, "Right")):
        tab.field("name").fill(name)
        tab.run()
    debug.page.reload()
    debug.expect_final("greeting", "Left")
    other.expect_final("greeting", "Right")


def test_the_rules_page_shows_a_fix_and_opens_it(server, debug):
    debug.visit(server.url("rules", rule="dropped-key"))
    expect(debug.sidebar.get_by_role("radio")).to_have_count(len(RULES))
    expect(debug.page.locator("code.language-diff")).to_contain_text('+    return {"total"')
    debug.sidebar.get_by_text("stalled-join").click()
    expect(debug.heading).to_contain_text("stalled-join")
    debug.painted()
    debug.page.get_by_role("link", name="Debug the broken graph").click()
    expect(debug.player).to_contain_text("stalled-join")
