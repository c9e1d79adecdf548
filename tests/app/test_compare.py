from playwright.sync_api import expect


def expect_steps(page, *steps):
    for player, step in zip(page.get_by_test_id("player").all(), steps, strict=True):
        expect(player).to_have_attribute("data-step", str(step))


def test_a_fault_and_its_fix_open_where_they_diverge_and_step_together(server, stranger):
    page = stranger.visit(f"{server.address}/compare").page
    expect(stranger.heading).to_contain_text("they diverge at step 2")
    expect(page.get_by_text("Findings only left: missing-reducer")).to_be_visible()
    expect(page.locator(".difference.differs")).to_contain_text("notes")
    expect_steps(page, 2, 2)
    page.keyboard.press("Home")
    expect_steps(page, 0, 0)
    expect(page.locator(".difference.differs")).to_have_count(0)
    stranger.press("Go to the first difference")
    expect_steps(page, 2, 2)


def test_a_fork_is_lined_up_with_its_parent(server, debug):
    debug.visit(server.url(sample="control_flow/shorten_text", step=3)).run("Fork from here")
    debug.choose("Key", "text")
    debug.painted()
    debug.field("New value").fill('"<b>one</b> two three four five"')
    debug.press("Continue")
    debug.expect_status("completed")
    debug.page.get_by_role("link", name="Compare").click()
    expect(debug.heading).to_contain_text("they diverge at step 3")
    expect(debug.page.locator(".difference.differs")).to_contain_text('"<b>one</b> two three four five"')
    expect_steps(debug.page, 3, 4)  # the edit is a step of the fork's own
