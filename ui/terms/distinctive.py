"""The terms that set one label's documents apart from another's, or from the rest."""

from itertools import islice

import numpy as np
import streamlit as st

from core.arrays import Ints, largest
from core.corpus.samples import is_synthetic
from core.export.spreadsheets import Columns, table_export
from core.figures.terms import contrast_scatter, plotted_terms
from core.messages import counted, quoted
from core.terms.distinctive import FALSE_DISCOVERY_RATE, Contrast, distinctive_terms, label_sizes

from ..state.desk import Desk
from ..state.legacy import choice
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import label_size
from ..widgets.documents import pick_term
from ..widgets.downloads import offer
from ..widgets.maps import map_chart
from ..widgets.tables import table

_REST = "\u200bthe rest"  # the mark keeps it apart from a label of that name
_MOST_LABELS, _LISTED, _FEW_DOCUMENTS = 200, 300, 30


def distinctive_view(desk: Desk) -> None:
    analysis, columns = desk.analysis(), list(desk.corpus.columns)
    if not columns:
        _offer_reports(desk)
        return
    controls = st.container(horizontal=True, vertical_alignment="bottom")
    usual = desk.corpus.label_column or columns[0]
    column = controls.selectbox(
        "Column", columns, width=160, **choice(desk, "contrast-column", usual, columns)
    )
    labels = desk.remember(
        "contrast-labels",
        (analysis.corpus, column),
        lambda: list(islice(label_sizes(analysis.corpus, column), _MOST_LABELS)),
    )
    if len(labels) < 2:
        st.info("This column has fewer than 2 different labels. Choose another.")
        return
    with controls:
        label = st.selectbox(
            "What sets", labels, width=170, **choice(desk, "contrast-label", labels[0], labels)
        )
        others = [_REST] * (len(labels) > 2) + [each for each in labels if each != label]
        other = st.selectbox(
            "apart from", others, width=170, **choice(desk, "contrast-other", others[0], others)
        )
    contrast = desk.remember(
        "contrast",
        (analysis.counts, column, label, other),
        lambda: distinctive_terms(analysis, label, None if other == _REST else other, column),
    )
    terms = [contrast.terms[at] for at in plotted_terms(contrast)]
    with controls:
        pick_term(desk, Choice("contrast-term", ""), "Click a dot, or choose a term", terms)

    def clicked(dot: int) -> None:
        desk.view[Choice("contrast-term", "")] = terms[dot]

    safe.caption(_summary(desk, contrast, len(terms)))
    picture, listing = st.columns([3, 2], gap="medium")
    with picture:
        font = label_size()
        figure = desk.remember(
            "contrast-figure", (contrast, font), lambda: contrast_scatter(contrast, font)
        )
        map_chart(figure, desk.key("contrast-chart"), "Distinctive terms", clicked, zoom=False)
    with listing:
        _listing(contrast)


def _offer_reports(desk: Desk) -> None:
    st.info(
        "This compares groups of documents, such as normal and abnormal, and yours have no labels. "
        "Upload a table with a text column and a label column on the Documents page."
    )
    if desk.corpus.sample:  # a visitor's own text is never replaced from here
        st.button(
            "Open the built-in reports", type="primary", on_click=desk.open_sample, args=["reports"]
        )
        st.caption("They are synthetic and model-written.")


def _summary(desk: Desk, contrast: Contrast, plotted: int) -> str:
    first, second = contrast.sizes
    other = "others" if contrast.other is None else f"labelled {quoted(contrast.other)}"
    found, total = int(contrast.significant.sum()), len(contrast.terms)
    notes = [f"{counted(first, 'document')} labelled {quoted(contrast.label)}, {second:,} {other}."]
    if found:
        notes.append(
            f"{found:,} of {total:,} terms differ beyond chance, and are coloured; expect up to "
            f"{FALSE_DISCOVERY_RATE:.0%} of those to be flukes."
        )
    else:
        notes.append(f"None of the {total:,} terms differs beyond chance, so all are grey.")
    if min(first, second) < _FEW_DOCUMENTS:
        notes.append("With so few documents, only a very large difference can show.")
    if plotted < total:
        notes.append(f"The plot shows {plotted:,} terms, the strongest among them.")
    if is_synthetic(desk.corpus):
        notes.append("These documents are synthetic.")
    return " ".join(notes)


def _listing(contrast: Contrast) -> None:
    top = np.sort(largest(np.abs(contrast.z), _LISTED))
    number = st.column_config.NumberColumn
    names = contrast.label, "the rest" if contrast.other is None else contrast.other
    shares = {
        key: number(name[:14], format="%.0f%%", help="Share of documents with the term")
        for key, name in zip(("% of first", "% of second"), names, strict=True)
    }
    others = {
        "log-odds": number(format="%.2f"),
        "z": number(format="%.1f", help="The log-odds, in standard errors"),
        "q": number(format="%.0e", help="The false-discovery rate at which this term is found"),
    }
    columns = _columns(contrast, top)
    height = 500 if len(top) > 18 else "content"
    table("Distinctive terms", columns, column_config=shares | others, height=height, row_height=26)
    if len(top) < len(contrast.terms):
        st.caption(f"The {len(top)} strongest terms. Download has all.")
        every = np.arange(len(contrast.terms))
        offer(lambda: [table_export("all-terms.csv", lambda: _columns(contrast, every))])


def _columns(contrast: Contrast, rows: Ints) -> Columns:
    return {
        "term": [contrast.terms[at] for at in rows],
        "% of first": contrast.documents[0, rows] / contrast.sizes[0] * 100,
        "% of second": contrast.documents[1, rows] / contrast.sizes[1] * 100,
        "log-odds": contrast.log_odds[rows],
        "z": contrast.z[rows],
        "q": contrast.q[rows],
    }
