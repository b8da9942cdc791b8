"""What the views of Compare and Terms share: a marked document, paging, and choosing a term."""

import html
from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from math import ceil

import streamlit as st

from core.matrices.analysis import Analysis
from core.matrices.occurrences import term_spans

from ..state.controls import choice, mirror
from ..state.desk import Desk, own_desk
from . import safe
from .concordance_link import concordance_link

_MOST_MARKED = 30
_MARKING_BUDGET = 200_000
"""Each marked term reads its document once, so a very long document gets fewer marks."""


def document(
    analysis: Analysis, row: int, terms: Iterable[str] = (), note: str = "", around: int = 0
) -> None:
    """Its id and label, then its text with `terms` marked."""
    corpus = analysis.corpus
    text, label = corpus.texts[row], corpus.labels[row][:60] if corpus.labels else ""
    most = min(_MOST_MARKED, _MARKING_BUDGET // max(1, len(text)))
    spans = [
        span for term in islice(terms, most) for span in term_spans(analysis.tokens, row, term)
    ]
    facts = html.escape(" · ".join(filter(None, [label, note])))
    with st.container(gap="xxsmall"):
        name = html.escape(corpus.ids[row][:80])
        st.html(f'<p class="document-name"><b>{name}</b> <span class="muted">{facts}</span></p>')
        safe.passage(text, sorted(spans), around or None)


def pick_page(desk: Desk, name: str, of: Hashable, total: int, per_page: int) -> range:
    """The items on the chosen page. It goes back to the first when `of` changes."""
    pages = ceil(total / per_page)
    state = desk.remember(name, of, lambda: {"page": 1})
    if pages > 1:
        st.number_input(
            f"Page, 1 to {pages:,}",
            1,
            pages,
            label_visibility="collapsed",
            icon=":material/auto_stories:",
            width=170,
            **mirror(desk.key(name), state["page"], lambda page: state.update(page=page)),
        )
    return range(total)[(state["page"] - 1) * per_page :][:per_page]


def pick_term(desk: Desk, name: str, label: str, terms: Sequence[str]) -> None:
    """The keyboard's way to a term's sentences. `desk.choices[name]` holds the term."""
    if terms and desk is own_desk():
        with st.container(horizontal=True, vertical_alignment="bottom", width="content"):
            term = st.selectbox(label, terms, width=200, **choice(desk, name, terms[0], terms))
            concordance_link(desk, term, name)
