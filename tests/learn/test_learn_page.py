"""The Learn page in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from graphstep.learn.lessons import lessons

LESSONS = {lesson.id: lesson for lesson in lessons()}
MARKUP = "<img src=x onerror=alert(1)> **b**"


class LearnPage:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.players = page.get_by_test_id("player")
        self.picture = page.get_by_test_id("merge-picture")
        self.heading = page.locator(".gs-heading").first
        self.verdict = page.locator(".gs-verdict")
        self.checks = page.locator(".gs-checks")
        self.problem = page.locator(".gs-problem")
        self.editor = page.get_by_label("Python code")
        self.field = page.get_by_role("textbox", name="Your answer")

    def visit(self, lesson, part=1, **query):
        self.page.goto(self.server.url("learn", lesson=lesson, part=part, **query))
        self.painted()

    def painted(self):
        expect(self.heading).to_be_visible()
        app = self.page.get_by_test_id("stApp")
        expect(app).to_have_attribute("data-test-script-state", "notRunning")

    def tab_to(self, target):
        expect(target).to_be_visible()
        for _ in range(80):
            if target.evaluate("element => element.matches(':focus')"):
                return
            self.page.keyboard.press("Tab")
        pytest.fail("The keyboard cannot reach it.")

    def answer(self, text):
        self.tab_to(self.field)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)
        self.page.keyboard.press("Enter")

    def next(self, title):
        self.painted()
        self.page.keyboard.press("n")
        expect(self.heading).to_contain_text(title)
        self.painted()

    def run(self, code):
        self.painted()
        self.editor.fill(code)
        self.page.keyboard.press("Control+Enter")

    def expect_steps(self, *steps):
        for index, step in enumerate(steps):
            expect(self.players.nth(index)).to_have_attribute("data-step", str(step))


@pytest.fixture
def learn(page, server):
    return LearnPage(page, server)


def test_a_whole_lesson_by_keyboard_alone(learn, page, stranger):
    learn.visit("reducers")
    learn.expect_steps(0, 0)
    learn.next("Without a reducer")
    page.keyboard.press("End")
    learn.expect_steps(0, 0)
    assert not any('"map"' in text for text in learn.players.all_inner_texts())

    learn.answer("[pen")
    expect(page.get_by_role("alert")).to_contain_text("neither Python nor JSON")
    learn.answer('["pen", "map"]')
    expect(learn.verdict).to_contain_text('Not quite. The answer: ["map"]')
    expect(learn.verdict).to_contain_text("takes a reducer")
    learn.expect_steps(1, 1)
    expect(learn.picture.first.locator(".fallen")).to_have_text('overwritten"pen"')

    learn.next("With a reducer")
    learn.answer("['pen', 'map', 'hat']")
    expect(learn.verdict).to_contain_text("Right")
    learn.expect_steps(2, 2)
    page.keyboard.press("ArrowLeft")
    learn.expect_steps(1, 1)

    learn.next("Returning the old")
    learn.tab_to(page.get_by_role("button", name="Reveal"))
    page.keyboard.press("Enter")
    expect(learn.verdict).to_have_text('The answer: ["pen", "pen", "map"]')

    learn.next("What if")
    expect(page.locator(".gs-what-if td").last).to_have_text('["pen""map""hat"]')

    learn.next("Exercise")
    learn.tab_to(learn.editor)
    page.keyboard.press("Control+Enter")
    expect(learn.checks).to_contain_text('Got ["hat"], not ["cup", "map", "hat"]')
    lesson = LESSONS["reducers"]
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(lesson.parts[-1].exercise.solved(lesson.source("replacing")))
    learn.tab_to(page.get_by_role("button", name="Run and check"))
    page.keyboard.press("Enter")
    expect(learn.checks).to_contain_text("Solved")
    expect(page.locator(".st-key-lesson-reducers")).to_contain_text("✓")
    page.reload()
    expect(page.locator(".st-key-lesson-reducers")).to_contain_text("✓")
    expect(stranger.visit(learn.server.url("learn")).sidebar).to_contain_text("Replace or reduce")
    expect(stranger.sidebar).not_to_contain_text("✓")


def test_the_next_node_is_hidden_until_it_is_predicted(learn, page):
    learn.visit("branches", 2)
    learn.expect_steps(2)
    expect(learn.players.locator(".routes")).to_have_count(0)
    learn.tab_to(page.get_by_role("checkbox", name="report"))
    page.keyboard.press("Space")
    page.get_by_role("button", name="Check").click()
    expect(learn.verdict).to_have_text("✓ Right: report")
    learn.expect_steps(3)


def test_a_finding_is_hidden_until_the_fault_is_named(learn, page):
    learn.visit("bugs", 2)
    learn.expect_steps(0)
    page.keyboard.press("ArrowRight")
    learn.expect_steps(1)
    expect(learn.players).not_to_contain_text("leaked-mutation")
    learn.answer(page.locator(".gs-line", has_text="laps.sort()").locator("span").first.inner_text())
    expect(learn.verdict).to_contain_text("Right")
    expect(learn.players).to_contain_text("leaked-mutation")


@pytest.mark.parametrize(("lesson", "part"), [("bugs", 3), ("parallel", 4)])
def test_a_notice_leaves_the_first_row_whole_in_a_small_window(learn, page, lesson, part):
    page.set_viewport_size({"width": 1280, "height": 720})
    learn.visit(lesson, part)
    page.get_by_role("button", name="Reveal").click()
    expect(learn.players.locator(".notices > *")).to_be_visible()
    expect(learn.players.locator(".step-body [data-key] > *").first).to_be_in_viewport(ratio=0.99)


def test_broken_code_gets_a_message_and_is_kept(learn, page):
    learn.visit("state", playground=1)
    source = LESSONS["state"].source("cafe")
    for code, message in [
        (source.replace("def bill(state: State):", "def bill(state: State)"), r"playground\.py:\d+"),
        (source.replace('return {"receipt"', 'while True: pass\n    return {"receipt"'), "8 seconds at play"),
        (source.replace('"bill", END', '"bill", "add_tip"'), "GraphRecursionError"),
    ]:
        learn.run(code)
        expect(learn.problem).to_contain_text(re.compile(message), timeout=60_000)
        expect(learn.editor).to_have_value(code)
    page.reload()
    expect(learn.editor).to_have_value(code)
    page.get_by_role("button", name="Start over").click()
    expect(learn.editor).to_have_value(source)


def test_typing_in_the_editor_indents_and_triggers_no_shortcut(learn, page):
    learn.visit("state", 2, playground=1)
    learn.editor.fill("")
    page.keyboard.type("if nbrc:\npass\n1")
    expect(learn.editor).to_have_value("if nbrc:\n    pass\n    1")
    expect(learn.heading).to_contain_text("Playground")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_learners_text_stays_text(learn, page):
    learn.visit("state", 3)
    learn.answer(MARKUP)
    expect(learn.verdict).to_contain_text(MARKUP)
    page.get_by_role("button", name="Edit the code").click()
    learn.run(LESSONS["state"].source("cafe").replace("f\"Pay {state['price']}\"", repr(MARKUP)))
    expect(learn.picture).to_contain_text(MARKUP)
    page.get_by_text("What if?").click()
    expect(page.locator(".gs-what-if")).to_contain_text("add_tip")
    keys = page.get_by_role("combobox", name="Key")
    keys.hover()  # which scrolls to it now: a later scroll would close its list
    keys.click()
    page.get_by_role("option", name="receipt").click()
    expect(page.locator(".gs-what-if")).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_without_the_token_lessons_play_and_the_playground_is_closed(learn, page, server):
    page.goto(f"{server.address}/learn?lesson=state&part=6")
    learn.expect_steps(0)
    expect(page.get_by_text("open the link with a token")).to_be_visible()
    expect(learn.editor).to_have_count(0)


def test_links(learn, page, server):
    learn.visit("9", 3, step=2)
    expect(learn.heading).to_contain_text("The double bill")
    learn.expect_steps(2)
    learn.visit("nonsense", "x")
    expect(learn.problem).to_contain_text('no lesson called "nonsense"')
    page.goto(server.url(sample="pipelines/order", step=2))
    learn.expect_steps(2)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_picture_respects_reduced_motion(learn, page, motion, moves):
    page.emulate_media(reduced_motion=motion)
    learn.visit("bugs", 3)
    learn.expect_steps(0)
    step_and_count = """player => {
        player.dispatchEvent(new CustomEvent("graphstep:go", { detail: 2 }));
        return player.querySelector(".merge-picture").getAnimations({ subtree: true }).length;
    }"""
    assert bool(learn.players.evaluate(step_and_count)) is moves
    expect(learn.picture.locator(".tray.new")).to_have_text("[205205]")


def test_the_debug_page_previews_a_missing_reducers_fix(learn, page, server):
    page.goto(server.url(sample="faults/missing_reducer_broken"))
    page.get_by_text("Preview the fix").click()
    expect(page.get_by_text("The fix:")).to_contain_text("notes: Annotated[list[str], operator.add]")
    cells = page.locator(".gs-what-if tr").last.locator("td")
    expect(cells.nth(2)).to_have_text('["The bridge is closed."]')
    expect(cells.nth(3)).to_have_text('["Rain in Bergen.""The bridge is closed."]')
    page.get_by_text("operator.or_", exact=True).click()
    expect(learn.problem).to_contain_text("Step 2 would fail. TypeError")
