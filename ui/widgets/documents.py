"""What the analyses share: a marked document, and choosing a term."""

import html
from collections.abc import Iterable, Sequence
from itertools import islice

import streamlit as st

from core.corpus.documents import Corpus
from core.matrices.analysis import Analysis
from core.matrices.occurrences import term_spans

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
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
    with st.container(gap="xxsmall"):
        name_line(corpus, row, " · ".join(filter(None, [label, note])))
        safe.passage(text, sorted(spans), around or None)


def name_line(corpus: Corpus, row: int, note: str) -> None:
    name, note = html.escape(corpus.ids[row][:80]), html.escape(note)
    st.html(f'<p class="document-name"><b>{name}</b> <span class="muted">{note}</span></p>')


def pick_term(desk: Desk, chosen: Choice[str], label: str, terms: Sequence[str]) -> str | None:
    """The keyboard's way to a term's sentences."""
    if not terms or not desk.is_own:
        return None
    with st.container(horizontal=True, vertical_alignment="bottom", width="content"):
        mirrored = choice(desk, chosen, terms, usual=terms[0])
        term: str = st.selectbox(label, terms, width=200, **mirrored)
        concordance_link(desk, term, chosen.name)
    return term
