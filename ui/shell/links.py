"""Opening a link, and making one."""

from urllib.parse import urlencode

import streamlit as st

from core.corpus.samples import sample_titles
from core.errors import UserError
from core.workspace.links import Link, decode_link, encode_link, link_to

from ..state.controls import LINKED
from ..state.desk import Desk
from ..state.view import Choice
from ..state.visitors import Visitor
from ..widgets import safe
from ..widgets.copy import copyable

_PARAMETER = "s"
_LESSON_PARAMETERS = ("lesson", "step")
_ON_ARRIVAL = Choice[object]("on-arrival", None)


def follow_link(visitor: Visitor) -> None:
    """Once for each link, so that a reload does not undo what was done since."""
    desk, code = visitor.desk, st.query_params.get(_PARAMETER)
    if code is None:
        return
    if code != visitor.followed_link:
        visitor.followed_link = code
        try:
            notice = _open(desk, decode_link(code))
        except UserError as error:
            notice = str(error)
        desk.view[_ON_ARRIVAL] = desk.corpus.sample, desk.settings
        if notice:
            st.info(safe.literal(notice))
    elif desk.view[_ON_ARRIVAL] != (desk.corpus.sample, desk.settings):
        # The address bar must not go on promising settings that have since been changed.
        del st.query_params[_PARAMETER]
        visitor.followed_link = None


def _open(desk: Desk, link: Link) -> str:
    """Returns what the link could not bring."""
    notices = []
    if link.sample in sample_titles():
        desk.open_sample(link.sample, link.label_column, action="link", settings=link.settings)
    else:
        desk.edit("link", settings=link.settings)
        if link.sample is not None:
            notices.append("This link names a sample that is not on this server.")
        if desk.corpus.sample and not _has_matrices(desk):
            desk.open_sample("reports")
            notices.append("Its settings need whole reports, so these are the built-in ones.")
    if left_out := _left_out(link, "the sender's"):
        notices.insert(0, f"This link brought the settings. It does not hold {left_out}.")
    return " ".join(notices)


def _has_matrices(desk: Desk) -> bool:
    try:
        desk.analysis()
    except UserError:
        return False
    return True


def link_card(desk: Desk) -> None:
    link = link_to(desk.corpus, desk.settings)
    lesson = {name: st.query_params[name] for name in _LESSON_PARAMETERS if name in st.query_params}
    query = urlencode(lesson or {_PARAMETER: encode_link(link)} | desk.view[LINKED])
    copyable(f"{st.context.url}?{query}", "Copy the link", "copy-link")
    if lesson:
        st.caption("It opens this step of the lesson.")
    elif left_out := _left_out(link, "your"):
        st.caption(
            f"It opens this view with your settings. It does not hold {left_out}: to pass those "
            "on, save your work."
        )
    else:
        st.caption("It opens this view with the same sample and settings.")
    if not desk.limits.shared:
        st.caption("It works only on this computer, because Text Lightbox is running here.")


def _left_out(link: Link, whose: str) -> str:
    parts = ["own documents"] * (link.sample is None) + ["word lists"] * link.words_left_out
    return f"{whose} {' or '.join(parts)}" if parts else ""
