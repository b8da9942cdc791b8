"""Opening a link, and making one."""

from dataclasses import replace
from urllib.parse import urlencode

import streamlit as st

from core.corpus.samples import sample_titles
from core.errors import UserError
from core.workspace.links import Link, decode_link, encode_link, link_to

from ..state import host
from ..state.desk import Desk
from ..widgets import safe

_PARAMETER = "s"


def follow_link(desk: Desk) -> None:
    """For a visitor who has just arrived. Says what the link could not bring."""
    if _PARAMETER not in st.query_params:
        return
    try:
        link = decode_link(st.query_params[_PARAMETER])
    except UserError as error:
        st.warning(safe.literal(str(error)))
        return
    desk.settings = link.settings
    if link.sample in sample_titles():
        desk.open_sample(link.sample)
        if (
            link.label_column in desk.corpus.columns
            and link.label_column != desk.corpus.label_column
        ):
            desk.open(replace(desk.corpus, label_column=link.label_column))
    elif link.sample is not None:
        st.warning(
            "This link names a sample that is not on this server. Its settings are in place."
        )
    if left_out := _left_out(link, "the sender's"):
        st.info(f"This link brought the settings. It does not hold {left_out}.")


def drop_outdated_link(desk: Desk) -> None:
    """The address bar must not go on promising settings that have since been changed."""
    state = desk.corpus.sample, desk.settings
    if st.session_state.setdefault("on-arrival", state) != state:
        st.query_params.pop(_PARAMETER, None)


def link_button(desk: Desk) -> None:
    menu = st.popover("Link", icon=":material/link:", key="link", on_change="rerun")
    if not menu.open:
        return
    link = link_to(desk.corpus, desk.settings)
    lesson = {name: st.query_params[name] for name in ("lesson", "step") if name in st.query_params}
    query = urlencode(lesson or {_PARAMETER: encode_link(link)})
    with menu:
        st.code(f"{st.context.url}?{query}", None, wrap_lines=True, width=420)
        if lesson:
            st.caption("This link opens this step of the lesson.")
        elif left_out := _left_out(link, "your"):
            st.caption(
                f"This link opens this page with your settings. It does not hold {left_out}: "
                "to pass those on, save a workspace under **Save and share**."
            )
        else:
            st.caption("This link opens this page with the same sample and settings.")
        if host.is_local():
            st.caption("It works only on this computer, because Text Lightbox is running here.")


def _left_out(link: Link, whose: str) -> str:
    parts = ["own documents"] * (link.sample is None) + ["word lists"] * link.words_left_out
    return f"{whose} {' or '.join(parts)}" if parts else ""
