"""Finds out whose tab this is, so that a reload or a new connection brings their work back."""

import time

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.messages import counted

from ..state import host
from ..state.internals import session_id
from ..state.visitors import Visitor, resume, seated_visitor, welcome
from ..widgets.scripts import script_beside

_COOKIE, _ANSWERED = "text-lightbox-visited", "tab-answered"
_ANSWER_SECONDS = 10
_keeper = script_beside(__file__)


def recognise_visitor(place: DeltaGenerator, notices: DeltaGenerator) -> Visitor:
    visitor = seated_visitor()
    claim = st.session_state.get(_key(), {}).get("claim")
    if isinstance(claim, dict) and _ANSWERED not in st.session_state:
        if not (resumed := resume(str(claim.get("key")))) and claim.get("worked"):
            notices.warning(_why_gone(), icon=":material/history:")
        st.session_state[_ANSWERED] = True
        visitor = resumed or visitor
    elif visitor is None and st.context.cookies.get(_COOKIE) == "1":
        _await_claim(place)
    return visitor or welcome(host.limits())


def keep_key(place: DeltaGenerator, visitor: Visitor) -> None:
    answered = _ANSWERED in st.session_state
    _mount(place, key=visitor.key, worked=visitor.has_worked, answered=answered)


def _await_claim(place: DeltaGenerator) -> None:
    """The answer starts a new run, which ends this one before it has drawn the sample."""
    _mount(place)
    deadline = time.monotonic() + _ANSWER_SECONDS
    while _ANSWERED not in st.session_state and time.monotonic() < deadline:
        time.sleep(0.02)
    welcome(host.limits())
    st.rerun()


def _mount(place: DeltaGenerator, **data: object) -> None:
    with place:
        states = {f"on_{name}_change": lambda: None for name in ("claim", "reconnected")}
        _keeper(key=_key(), data=data | {"cookie": _COOKIE}, **states)  # type: ignore[arg-type]


def _key() -> str:
    """Another for each connection, so that the browser answers each afresh."""
    return f"tab-{session_id()}"


def _why_gone() -> str:
    minutes = host.limits().kept_minutes
    kept = f", or more than {counted(minutes, 'minute')} have passed" if minutes else ""
    return (
        f"Your earlier documents are gone: the server has restarted{kept}. "
        "To keep work for longer, save it under **Share**."
    )
