import streamlit as st

from core.lessons.course import load_course
from ui.lessons.exercise import documents, exercise
from ui.lessons.invitation import invitation
from ui.lessons.place import address_of, current_place, desk_for, lesson_bar
from ui.lessons.views import live_view
from ui.shell import frame
from ui.state.visitors import presenting

frame.enter()

course = load_course()
place = current_place(course)
step = course.step(place)
desk = desk_for(place, step)

lesson_bar(course, place)
words, live = st.columns([3, 7], gap="medium")
with words, st.container(key="lesson-words"):
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.header(step.title, anchor=False)
        if presenting():
            invitation(address_of(place))
    st.markdown(step.text)
    revealed = step.exercise is None or exercise(desk, step.exercise)
    if revealed and (suggestion := step.suggestion()):
        st.container(key="try-this").markdown(f"**Try this.** {suggestion}")

with live, st.container(key="lesson-view"):
    if revealed:
        live_view(desk, step)
    else:
        documents(desk)
        st.container(key="lesson-hidden").caption(
            "The live view appears when you have made your prediction."
        )
