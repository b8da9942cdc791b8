"""Where the learner is in the course. The address decides, so links and the browser's Back work."""

from functools import partial
from urllib.parse import urlencode

import streamlit as st

from core.export.files import file_stem
from core.lessons.course import Course, Place, Step

from ..shell.sidebar import presentation_switch
from ..state.controls import button, mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..state.visitors import current_visitor, own_desk
from ..widgets.scripts import script_beside

_LAST = Choice[Place | None]("lesson-place", None)
_WANTED = Choice[Place | None]("lesson-wanted", None)
_follow_address = script_beside(__file__)


def current_place(course: Course) -> Place:
    view, asked = own_desk().view, st.query_params
    linked = course.find(asked.get("lesson", ""), asked.get("step", "1"))
    if wanted := view[_WANTED]:
        view.reset(_WANTED)
        asked.from_dict(_query(wanted))
    last = view[_LAST] if view[_LAST] in course.places else None
    place = view[_LAST] = wanted or linked or last or course.places[0]
    with st.container(key="lesson-address"):
        if "lesson" in asked and not (wanted or linked):
            st.warning("This link names a lesson step that is not here.")
        _follow_address(key="address", data=urlencode(_query(place)))
    return place


def address_of(place: Place) -> str:
    return f"{st.context.url}?{urlencode(_query(place))}"


def lesson_bar(course: Course, place: Place) -> None:
    lesson = course.lessons[place.lesson]
    with st.container(horizontal=True, vertical_alignment="center", key="lesson-bar"):
        st.selectbox(
            "Lesson",
            list(course.lessons),
            format_func=course.names.__getitem__,
            label_visibility="collapsed",
            filter_mode=None,
            width=380,
            **mirror("lesson-key", place.lesson, lambda new: _go(Place(new, 1)), course.lessons),
        )
        with st.container(horizontal=True, vertical_alignment="center", key="lesson-steps"):
            _step_button("Back", course.beside(place, -1), "secondary")
            _step_button("Next", course.beside(place, 1), "primary")
            st.caption(f"Step {place.step} of {len(lesson.steps)} · {lesson.minutes} min")
        presentation_switch()


def desk_for(place: Place, step: Step) -> Desk:
    """A desk for each step, which keeps its answer. The visitor's own is never touched."""
    desks, name = current_visitor().other_desks, f"lesson-{file_stem(place.lesson)}-{place.step}"
    for other in [other for other in desks if other.startswith("lesson-")]:
        if not other.startswith(f"{name}-"):
            desks[other].drop_results()
    name += f"-{abs(hash(step))}"  # a step that the teacher has edited starts afresh
    if name not in desks:
        desks[name] = Desk.holding(name, step.corpus(), own_desk().limits, step.settings())
    return desks[name]


def _step_button(label: str, target: Place | None, kind: str) -> None:
    button(label, partial(_go, target), f"lesson-{label}", disabled=target is None, type=kind)


def _go(place: Place | None) -> None:
    own_desk().view[_WANTED] = place


def _query(place: Place) -> dict[str, str]:
    return {"lesson": place.lesson, "step": str(place.step)}
