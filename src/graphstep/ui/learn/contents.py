"""Moving between lessons and their parts."""

import streamlit as st

from graphstep.learn.lessons import Lesson
from graphstep.ui.learn.place import Place, go
from graphstep.ui.learn.progress import is_done, progress_in
from graphstep.ui.text import badge, show_html, show_note, tag


def show_contents(lessons: list[Lesson], place: Place) -> None:
    # Buttons, because a radio group would keep the arrow keys from the player.
    with st.container(key="lessons", gap=None):
        for lesson in lessons:
            is_open = lesson.id == place.lesson.id
            st.button(
                f"{lesson.number}&ensp;{lesson.title}" + (" :green[✓]" if is_done(lesson) else ""),
                key=f"lesson-{lesson.id}",
                type="secondary" if is_open else "tertiary",
                width="stretch",
                on_click=go,
                args=(Place(lesson),),
            )
    show_note("Every picture and answer comes from a real run. ← and → step through it.")


def show_heading(lessons: list[Lesson], place: Place) -> None:
    lesson, part = place.lesson, place.part
    places = [Place(each, index) for each in lessons for index in range(len(each.parts))]
    at = [each.name for each in places].index(place.name)
    earlier, later = places[max(at - 1, 0)], places[min(at + 1, len(places) - 1)]
    with st.container(key="header", horizontal=True, vertical_alignment="center", gap="xsmall"):
        where = badge(f"Lesson {lesson.number} · {place.index + 1} of {len(lesson.parts)}")
        show_html("heading", tag("h1", "Playground" if place.playground else part.title), where)
        st.button(
            "Back to the lesson" if place.playground else "Edit the code",
            key="playground",
            icon=":material/school:" if place.playground else ":material/code:",
            type="tertiary",
            disabled=part.exercise is not None,
            on_click=go,
            args=(Place(lesson, place.index, not place.playground),),
        )
        st.button("Back", key="back", shortcut="B", disabled=at == 0, on_click=go, args=(earlier,))
        is_open = part.question and place.index not in progress_in(lesson).verdicts
        st.button(
            "Next" if later.lesson is lesson else "Next lesson",
            key="next",
            shortcut="N",
            type="secondary" if is_open or part.exercise else "primary",
            disabled=at == len(places) - 1,
            on_click=go,
            args=(later,),
        )
