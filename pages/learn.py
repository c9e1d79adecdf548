"""The Learn page: short lessons on LangGraph's state, each played from a real run."""

import streamlit as st

from graphstep.learn.lessons import LessonError, lessons
from graphstep.ui.learn.contents import show_contents, show_heading
from graphstep.ui.learn.part import show_part
from graphstep.ui.learn.place import current_place
from graphstep.ui.learn.playground import show_playground
from graphstep.ui.learn.styles import show_styles
from graphstep.ui.text import show_problem

show_styles()
try:
    course = lessons()
    place = current_place(course)
    with st.sidebar:
        show_contents(course, place)
    show_heading(course, place)
    if place.playground or place.part.exercise:
        show_playground(place)
    else:
        show_part(place)
except LessonError as error:
    show_problem(str(error))
