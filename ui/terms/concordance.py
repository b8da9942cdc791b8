"""A term in its sentences, with its affirmed and negated counts, its forms and its collocates."""

import html

import numpy as np
import streamlit as st

from core.export.spreadsheets import Columns, table_export
from core.matrices.analysis import Analysis
from core.messages import counted
from core.terms.collocates import WINDOW, Collocate, collocates
from core.terms.concordance import Concordance, Line, concordance

from ..state.controls import choice as typed_choice
from ..state.controls import mirror
from ..state.desk import Desk
from ..state.legacy import choice
from ..widgets import safe
from ..widgets.concordance_link import CONCORDANCE_TERM
from ..widgets.downloads import offer
from ..widgets.paging import pick_page
from ..widgets.tables import table

_KINDS = {"All": None, "Affirmed": False, "Negated": True}
_PER_PAGE, _MOST_EXPORTED = 15, 20_000


def concordance_view(desk: Desk) -> None:
    analysis = desk.analysis()
    usual = desk.remember("concordance-usual", analysis.counts, lambda: _usual_term(analysis))
    controls = st.container(horizontal=True, vertical_alignment="bottom")
    term = controls.text_input(
        "Term or phrase",
        max_chars=200,
        icon=":material/search:",
        width=280,
        **typed_choice(desk, CONCORDANCE_TERM, usual=usual),
    )
    if not (term or "").strip():
        st.info("Type a word, and every sentence that holds it appears here.")
        return

    def look_up() -> tuple[Concordance, dict[str, int], list[Collocate]]:
        found = concordance(analysis, term or "")
        return found, found.forms(), collocates(found)

    found, forms, near = desk.remember("concordance", (analysis.tokens, term), look_up)
    with controls:
        kind = st.segmented_control(
            "Uses",
            list(_KINDS),
            required=True,
            label_visibility="collapsed",
            **choice(desk, "concordance-kind", "All"),
        )
        negated = _KINDS[kind or "All"]
        total = {None: len(found.starts), False: found.affirmed, True: found.negated}[negated]
        page = pick_page(desk, "concordance-page", (desk.settings, term, negated), total, _PER_PAGE)
    _verdict(found)
    sentences, side = st.columns([5, 2], gap="medium")
    with sentences:
        lines = desk.remember(
            "concordance-lines",
            (found, negated, page),
            lambda: found.lines(len(page), page.start, negated),
        )
        if lines:
            st.html(_lines(analysis, lines))
        else:
            st.info(f"No use of this term is {(kind or '').lower()}.")
        if len(page) < total:
            st.caption(
                f"**A slice:** uses {page.start + 1:,} to {page.stop:,} of {total:,}. "
                f"Download has {'all' if total <= _MOST_EXPORTED else f'{_MOST_EXPORTED:,}'}."
            )
    with side:
        _beside(desk, forms, near, len(found.starts))
    offer(lambda: [table_export("concordance.csv", lambda: _table(found, negated))])


def _usual_term(analysis: Analysis) -> str:
    """A common term that is no heading, found everywhere, and no little word."""
    counts = analysis.counts
    rarity = np.log((len(analysis.corpus) + 1) / counts.document_frequency)
    long = np.array([len(term) > 5 for term in analysis.terms])
    return analysis.terms[int((counts.totals * rarity * (long + 1e-6)).argmax())]


def _verdict(found: Concordance) -> None:
    documents = counted(len(np.unique(found.rows)), "document")
    with st.container(gap="xxsmall"):
        st.html(
            f'<p class="verdict" aria-live="polite"><b>{html.escape(found.term)}</b> is used '
            f"{counted(len(found.starts), 'time')} in {documents}: <b>{found.affirmed:,} affirmed"
            f"</b> and <b>{found.negated:,} negated</b>.</p>"
        )
        st.caption(
            "Negation is found by rules, which can err. Affirmed means only not negated, so it "
            "includes “possible” and “history of”."
        )


def _lines(analysis: Analysis, lines: list[Line]) -> str:
    rows = "".join(
        f'<li class="{"negated" * line.negated}">'
        f"<small>{html.escape(analysis.corpus.ids[line.row][:40])}"
        f"{' <b>negated</b>' * line.negated}</small>"
        f"<span>{html.escape(line.before)}</span>"
        f"<span><mark>{html.escape(line.match)}</mark>{html.escape(line.after)}</span></li>"
        for line in lines
    )
    return f'<ul class="concordance">{rows}</ul>'


def _beside(desk: Desk, forms: dict[str, int], near: list[Collocate], uses: int) -> None:
    st.markdown("**Written as**")
    shown = [f"{form} ({count:,})" for form, count in forms.items()]
    safe.caption(", ".join(shown[:12]) + ", …" * (len(shown) > 12))
    if not near:
        return
    st.markdown("**Collocates**")
    few = f" They rest on only {counted(uses, 'use')}." * (uses < 20)
    st.caption(f"Terms found within {WINDOW} words of it more often than by chance.{few}")
    terms = [each.term for each in near]
    table(
        "Collocates",
        {
            "term": terms,
            "near": [each.near for each in near],
            "in all": [each.total for each in near],
            "G²": [each.strength for each in near],
        },
        column_config={
            "G²": st.column_config.NumberColumn(format="%.1f", help="Log-likelihood ratio")
        },
        height="content",
        row_height=26,
    )
    st.selectbox(
        "Open a collocate",
        terms,
        index=None,
        placeholder="Open a collocate",
        label_visibility="collapsed",
        **mirror(
            desk.key("collocate"), None, lambda term: desk.view.__setitem__(CONCORDANCE_TERM, term)
        ),
    )


def _table(found: Concordance, negated: bool | None) -> Columns:
    lines, ids = found.lines(_MOST_EXPORTED, 0, negated), found.tokens.corpus.ids
    return {
        "document": [ids[line.row] for line in lines],
        "before": [line.before for line in lines],
        "term": [line.match for line in lines],
        "after": [line.after for line in lines],
        "negated": [line.negated for line in lines],
    }
