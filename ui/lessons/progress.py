"""Where the learner is in the course. The address holds it, so a reload or a link returns there."""

from dataclasses import dataclass

import streamlit as st

from core.export.files import file_stem
from core.lessons.course import Lesson, Step

from ..classify.reasons import STATEMENT
from ..shell.sidebar import presentation_switch
from ..state.controls import mirror
from ..state.desk import Desk
from ..state.visitors import current_visitor
from ..vectors.neighbours import WORD

Place = tuple[str, int]
"""A lesson's key, and a step counted from 1."""


@dataclass(frozen=True)
class Course:
    lessons: dict[str, Lesson]

    @property
    def places(self) -> list[Place]:
        return [
            (key, number)
            for key, lesson in self.lessons.items()
            for number in range(1, len(lesson.steps) + 1)
        ]

    def current(self) -> Place:
        place: Place | None = st.session_state.get("lesson-place")
        if place is None or place not in self.places:
            place = self._linked()
        _go(place)
        wanted = {"lesson": place[0], "step": str(place[1])}
        if st.query_params.to_dict() != wanted:
            st.query_params.from_dict(wanted)
        return place

    def _linked(self) -> Place:
        linked = st.query_params.get("lesson"), st.query_params.get("step", "1")
        for key, number in self.places:
            if linked == (key, str(number)):
                return key, number
        if linked[0]:
            st.warning("This link names a lesson step that is not here. The course starts below.")
        return self.places[0]

    def navigation(self, place: Place) -> None:
        key, number = place
        at = self.places.index(place)
        names = {key: f"{n}. {it.title}" for n, (key, it) in enumerate(self.lessons.items(), 1)}
        with st.container(horizontal=True, vertical_alignment="center", key="lesson-bar"):
            st.selectbox(
                "Lesson",
                list(names),
                format_func=names.__getitem__,
                label_visibility="collapsed",
                width=360,
                **mirror("lesson-key", key, lambda new: _go((new, 1))),
            )
            st.button("Back", disabled=at == 0, on_click=_go, args=(self.places[at - 1],))
            following = self.places[at + 1 : at + 2]
            st.button("Next", type="primary", disabled=not following, on_click=_go, args=following)
            lesson = self.lessons[key]
            st.caption(
                f"Step {number} of {len(lesson.steps)} · {lesson.minutes} min", width="content"
            )
            presentation_switch()


def desk_for(place: Place, step: Step) -> Desk:
    """A desk for each step. The visitor's own is never touched."""
    visitor, name = current_visitor(), f"lesson-{file_stem(place[0])}-{place[1]}"
    if name not in visitor.other_desks:
        desk = Desk.holding(name, step.corpus(), visitor.desk.limits, step.settings())
        if step.exercise and step.exercise.words:
            # The view opens on what the exercise asked about.
            word, number = step.exercise.words[0], (*step.exercise.documents, 1)[0]
            desk.view[WORD] = desk.view[STATEMENT] = word
            desk.choices.update({"cell": (number - 1, word)})
        visitor.other_desks[name] = desk
    for other in visitor.other_desks.values():
        if other.name != name:
            other.cache.clear()
    return visitor.other_desks[name]


def _go(place: Place) -> None:
    st.session_state["lesson-place"] = place
