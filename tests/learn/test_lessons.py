"""Every lesson, against real runs: a change in LangGraph that makes one untrue fails here."""

import subprocess
import sys

import pytest

from graphstep.learn.excerpts import statements
from graphstep.learn.facts import holds, look_up
from graphstep.learn.hiding import behind, curtain
from graphstep.learn.lessons import LESSON_FOLDER, LessonError, lessons
from graphstep.learn.marking import mark
from graphstep.learn.running import attempt, record_graph
from graphstep.view.model import view_json


def parts(having=lambda part: True):
    return pytest.mark.parametrize(
        ("lesson", "part"),
        [
            pytest.param(lesson, part, id=f"{lesson.id}-{number}")
            for lesson in lessons()
            for number, part in enumerate(lesson.parts, 1)
            if having(part)
        ],
    )


def test_lessons_are_numbered_in_a_row_and_use_every_graph():
    assert [lesson.number for lesson in lessons()] == list(range(1, len(lessons()) + 1))
    used = {lesson.path(graph) for lesson in lessons() for part in lesson.parts for graph in part.graphs}
    assert used >= set(LESSON_FOLDER.rglob("*.py"))


@parts()
def test_stated_results_are_real(lesson, part):
    for graph in part.graphs:
        assert record_graph(lesson, graph).trace.steps
    for fact in [*part.facts, *filter(None, [part.question])]:
        trace = record_graph(lesson, part.graph_of(fact)).trace
        assert holds(fact, trace), f"{fact.about} {fact.of} is {look_up(fact, trace)!r}, not {fact.expect}"
    for name in part.code:
        assert statements(lesson.source(part.graphs[0]), [name]), name


@parts(lambda part: part.question)
def test_an_answer_is_hidden_until_the_reveal(lesson, part):
    question, graph, index = part.question, part.graph_of(part.question), lesson.parts.index(part)
    trace = record_graph(lesson, graph).trace
    for earlier in range(index + 1):
        if graph in lesson.parts[earlier].graphs:
            shown = behind(curtain(lesson, earlier, graph, range(index)), trace)
            assert question.about == "fault" or (len(shown.steps) <= question.step and not shown.failure)
            assert question.about in ("chunks", "ending") or not holds(question, shown)
            assert not shown.findings and view_json(shown)
    if question.about == "nodes":
        assert not any(task.routes for task in shown.steps[-1].tasks)
    assert holds(question, behind(curtain(lesson, index, graph, range(index + 1)), trace))
    typed = str(look_up(question, trace)) if question.about == "fault" else question.expect
    assert mark(question, trace, typed).right
    assert not question.choices or question.expect in question.choices


@parts(lambda part: part.exercise)
def test_an_exercise_fails_as_given_and_passes_when_solved(lesson, part):
    source = lesson.source(part.graphs[0])
    untouched = attempt(source, part.exercise)
    assert untouched.results and not untouched.solved
    solved = attempt(part.exercise.solved(source), part.exercise)
    assert solved.solved, solved


def test_a_hard_coded_result_does_not_solve_an_exercise():
    lesson = lessons()[0]
    code = lesson.source("coupon").replace('{"coupon_used": True}', '{"price": 7, "coupon_used": True}')
    assert [result.passed for result in attempt(code, lesson.parts[-1].exercise).results] == [False, True]


def test_code_with_no_input_is_told_so():
    assert "INPUT" in attempt(lessons()[0].source("cafe").replace("INPUT", "UNUSED")).problem


NEW_LESSON = """
number = 1
title = "Counting"
[[parts]]
title = "Count"
text = "It counts."
graphs = ["basics/counter"]
facts = [{ about = "value", of = "count", expect = "3" }]
"""


def write_lesson(folder, text, encoding="utf-8"):
    (folder / "counting").mkdir()
    (folder / "counting" / "lesson.toml").write_text(text, encoding=encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_new_lesson_is_only_a_data_file(tmp_path, encoding):
    write_lesson(tmp_path, NEW_LESSON, encoding)
    [lesson] = lessons(tmp_path)
    assert holds(lesson.parts[0].facts[0], record_graph(lesson, "basics/counter").trace)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("text =", "txet =", "txet"), ("basics/counter", "gone", "gone.py"), ("= 1", "=", "line 2")],
)
def test_a_faulty_lesson_names_its_file_and_the_cause(tmp_path, old, new, cause):
    write_lesson(tmp_path, NEW_LESSON.replace(old, new))
    with pytest.raises(LessonError, match=rf"(?s)counting/lesson\.toml.*{cause}"):
        lessons(tmp_path)


def test_lessons_import_neither_streamlit_nor_langgraph():
    modules = ", ".join(f"graphstep.learn.{name}" for name in ("excerpts", "hiding", "marking", "running"))
    code = f"import sys, {modules}; print({{'streamlit', 'langgraph'}} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_lessons_prints_go_to_the_player_and_not_the_terminal():
    code = """
from graphstep.learn.lessons import lessons
from graphstep.learn.running import attempt
source = lessons()[0].source("cafe").replace("    return", "    print('HELLO'); return", 1)
print([task.printed for step in attempt(source).recorded.trace.steps for task in step.tasks if task.printed])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("['HELLO\\n']\n", "")
