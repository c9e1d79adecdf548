"""Where this tab is in the lessons. The address names the place, so it is a link."""

from dataclasses import dataclass

import streamlit as st

from graphstep.learn.lessons import Lesson, Part
from graphstep.ui.text import shortened, show_problem


@dataclass(frozen=True)
class Place:
    lesson: Lesson
    index: int = 0
    playground: bool = False
    step: int | None = None  # that a link asked for

    @property
    def part(self) -> Part:
        return self.lesson.parts[self.index]

    @property
    def name(self) -> str:
        return f"{self.lesson.id}-{self.index + 1}"

    @property
    def address(self) -> dict[str, str]:
        address = {"lesson": self.lesson.id, "part": str(self.index + 1)}
        if self.step is not None:
            address["step"] = str(self.step)
        return address | ({"playground": "1"} if self.playground else {})


def current_place(lessons: list[Lesson]) -> Place:
    """The place that the address names, or else the one that this tab was at last."""
    asked = st.query_params.to_dict()
    if "lesson" not in asked:
        asked = st.session_state.get("learn-address", {})
    named = [each for each in lessons if asked.get("lesson") in (None, each.id, str(each.number))]
    with st.container():
        if not named:
            show_problem(f'There is no lesson called "{shortened(asked["lesson"], 80)}". Here is the first.')
    place = Place(lessons[0])
    if named:
        part = min(_number(asked.get("part")) or 1, len(named[0].parts))
        place = Place(named[0], part - 1, "playground" in asked, _number(asked.get("step")))
    go(place)
    return place


def go(place: Place) -> None:
    st.session_state["learn-address"] = place.address
    if st.query_params.to_dict() != place.address:
        st.query_params.from_dict(place.address)


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else None
