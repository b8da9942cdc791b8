"""A report with its sections marked, so that a mistake in finding them can be seen."""

import html
from itertools import pairwise

import streamlit as st

from core.text.sections.column_headings import headings_of
from core.text.sections.headings import Heading, Section

from ..state.desk import Desk
from ..widgets import safe

_LONGEST = 20_000


def marked_report(desk: Desk, row: int) -> None:
    """A document without headings is shown plainly."""
    one, chosen = desk.corpus.select([row]), desk.settings.sections
    text = one.texts[0]
    headings = [
        h for h in next(headings_of(one.texts, one.text_columns, [0])) if h.start < _LONGEST
    ]
    if not headings and not chosen:
        safe.passage(text)
        return
    top, end = (Heading(at, at, "", frozenset(), True) for at in (0, min(len(text), _LONGEST)))
    parts = (
        _part(text, heading, following.start, chosen)
        for heading, following in pairwise([top, *headings, end])
        if text[heading.start : following.start].strip()
    )
    st.html(f'<div class="sections" tabindex="0">{"".join(parts)}</div>')
    if len(text) > _LONGEST:
        st.caption(f"These are the first {_LONGEST:,} of its {len(text):,} characters.")


def _part(text: str, heading: Heading, end: int, chosen: tuple[Section, ...]) -> str:
    sections = [section for section in Section if section in heading.sections]
    is_left_out = bool(chosen) and heading.sections.isdisjoint(chosen)
    name = " and ".join(sections).capitalize() or "No section"
    classes = " ".join([*sections[:1], *["left-out"] * is_left_out])
    written = html.escape(text[heading.start : heading.end])
    return (
        f'<div class="{classes}"><small>{name}{", left out" * is_left_out}</small>'
        f"<p><b>{written}</b>{html.escape(text[heading.end : end].rstrip())}</p></div>"
    )
