import streamlit as st

from core.lessons.course import load_course
from ui.lessons.exercise import documents, exercise
from ui.lessons.progress import Course, desk_for
from ui.lessons.views import CONTROLS, VIEWS
from ui.shell import frame

frame.enter()

course = Course(load_course())
key, number = place = course.current()
step = course.lessons[key].steps[number - 1]
desk = desk_for(place, step)

course.navigation(place)
words, live = st.columns([3, 7], gap="medium")
with words:
    st.header(step.title, anchor=False)
    st.markdown(step.text)
    revealed = step.exercise is None or exercise(desk, step.exercise)
    if revealed and step.try_this:
        st.container(key="try-this").markdown(f"**Try this.** {step.try_this}")

with live, st.container(key="lesson-view"):
    if not revealed or (step.documents and "documents" not in step.controls):
        documents(desk)
    if revealed:
        with st.container(horizontal=True, vertical_alignment="top"):
            for control in step.controls:
                with st.container(width="stretch" if control == "documents" else 290):
                    CONTROLS[control](desk)
        VIEWS[step.view](desk)
    else:
        st.caption("The live view appears when you have made your prediction.")
