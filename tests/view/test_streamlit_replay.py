"""The player and the tables inside a real Streamlit server."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
    options += ["--browser.gatherUsageStats=false", "--server.fileWatcherType=none"]
    script = Path(__file__).with_name("replay_app.py")
    command = [sys.executable, "-m", "streamlit", "run", script, *options]
    with subprocess.Popen(command, cwd=tmp_path_factory.mktemp("app")) as server:
        try:
            while server.poll() is None:
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


@pytest.fixture
def player(page, address):
    page.goto(address)
    found = page.get_by_test_id("player")
    expect(found).to_have_attribute("data-step", "0", timeout=60_000)
    return found


def test_stepping_needs_no_rerun_and_survives_one(page, player):
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(player).to_have_attribute("data-step", "2")
    expect(page.get_by_text("Script runs: 1")).to_be_visible()
    player.get_by_role("tab", name="Details").click()
    page.get_by_role("button", name="Grow").click()
    expect(page.get_by_text("Script runs: 2")).to_be_visible()
    expect(player.get_by_role("tab", name="Details")).to_have_attribute("aria-selected", "true")
    player.evaluate("player => (player.dataset.old = '')")
    page.get_by_text("Shift").click()
    expect(page.get_by_text("Script runs: 3")).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.locator("[data-testid=player]:not([data-old])")).to_be_visible()  # mounted anew
    expect(player).to_have_attribute("data-step", "2")
    page.keyboard.press("ArrowRight")
    expect(player).to_have_attribute("data-step", "3")


def test_typing_in_a_field_does_not_step_and_a_new_run_starts_afresh(page, player):
    page.keyboard.press("End")
    field = page.get_by_role("textbox", name="Run")
    field.press("Home")
    expect(player).to_have_attribute("data-step", "4")
    for run_id, step in [("other", "0"), ("late", "3")]:
        field.fill(run_id)
        field.press("Enter")
        expect(player).to_have_attribute("data-step", step)


def test_a_live_run_is_followed_until_the_user_steps_back(page, player):
    page.get_by_text("Live").click()
    expect(player).to_have_attribute("data-step", "1")
    page.get_by_role("button", name="Grow").click()
    expect(player).to_have_attribute("data-step", "2")
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Grow").click()
    expect(player.locator(".counter")).to_have_text("Step 1 of 3")


def test_breakpoints_and_forks_come_back_as_events(page, player):
    player.locator("[data-node=two]").click()
    player.get_by_role("button", name="Pause before").click()
    expect(player.locator("[data-node=two] .stop.before")).to_be_visible()
    expect(player.locator("[data-node=two] .stop.after")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    player.get_by_role("button", name="Fork from here").click()
    expect(page.get_by_text("Asked to fork at step 1")).to_be_visible()


def test_the_player_fits_the_window_and_the_tables_open(page, player):
    box = player.bounding_box()
    assert box["y"] + box["height"] <= 720
    expect(page.get_by_test_id("stDataFrame")).to_be_attached(timeout=30_000)
    page.get_by_role("tab", name="Data flow").click()
    network = page.frame_locator("iframe")
    expect(network.locator("canvas")).to_be_visible(timeout=30_000)
    assert network.locator("img").count() == 0
    page.get_by_role("tab", name="Timings").click()
    expect(page.get_by_text("A node's time includes")).to_be_visible()
    expect(page.get_by_test_id("stException")).to_have_count(0)
