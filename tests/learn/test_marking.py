"""Reading and marking answers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphstep.learn.lessons import lessons
from graphstep.learn.marking import mark
from graphstep.learn.running import record_graph
from graphstep.learn.spelling import Unreadable, read_value, same, spelled

TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="“”‘’"), max_size=3)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-99, 99) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=5,
)


def marked(lesson_id, number, text):
    lesson = next(lesson for lesson in lessons() if lesson.id == lesson_id)
    part = lesson.parts[number - 1]
    return mark(part.question, record_graph(lesson, part.graph_of(part.question)).trace, text)


@settings(derandomize=True, deadline=None)
@given(VALUES)
def test_python_and_json_spellings_both_count(value):
    for text in (repr(value), json.dumps(value), spelled(value)):
        assert same(read_value(text), value)


@pytest.mark.parametrize(
    ("text", "real", "expected"),
    [
        ("{'ok': true, \"no\": None,}", {"ok": True, "no": None}, True),
        ("[“pen”, ‘map’]", ["pen", "map"], True),
        ("  Pay 5 ", "Pay 5", True),
        ("[2, 1]", {1, 2}, True),
        ("[1, 2]", (1, 2), True),
        ("3.0", 3, True),
        ("[1, 1]", {1, 2}, False),
        ("[1]", [True], False),
        ('"3"', 3, False),
        ("[2, 1]", [1, 2], False),
    ],
)
def test_what_counts_as_the_same(text, real, expected):
    assert same(read_value(text), real) is expected


@pytest.mark.parametrize("text", ["", "[pen, map]", '["pen"', "[" * 499, "1" * 501, "{[]: 1}", "pen, map"])
def test_what_is_no_answer_is_not_marked(text):
    with pytest.raises(Unreadable):
        marked("reducers", 2, text)


def test_an_answer_is_never_executed(tmp_path):
    text = f"open({str(tmp_path / 'made')!r}, 'w')"
    assert read_value(text) == text
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("lesson", "part", "text", "slip"),
    [
        ("reducers", 2, '["pen", "map"]', "takes a reducer"),
        ("reducers", 3, '["hat"]', "update alone, before operator.add"),
        ("reducers", 3, '["pen", "map"]', "before this step"),
        ("parallel", 3, '["blog", "atlas"]', "order"),
        ("state", 2, '{"price": 5}', 'left out "drink"'),
        ("state", 4, "7", "No node returned price"),
        ("state", 5, '{"price": 10, "prise": 20}', 'not hold "prise"'),
        ("choosing", 1, '"15"', "int, not str"),
    ],
)
def test_a_wrong_answer_is_told_what_it_overlooked(lesson, part, text, slip):
    verdict = marked(lesson, part, text)
    assert verdict.right is False and slip in verdict.slip


def test_the_recording_marks_the_answer_and_not_the_lesson_file():
    lesson = lessons()[0]
    question = lesson.parts[3].question.model_copy(update={"expect": "7"})
    trace = record_graph(lesson, "coupon").trace
    assert (mark(question, trace, "7").right, mark(question, trace, "10").right) == (False, True)


def test_all_the_nodes_of_a_step_are_needed():
    assert not marked("parallel", 1, '["web"]').right
    assert marked("parallel", 1, '["web", "books"]').right
