"""The terms that set one label's documents apart from another's, or from the rest."""

from functools import partial
from itertools import islice

import streamlit as st

from core.arrays import Ints
from core.corpus.samples import REPORTS_SAMPLE, is_synthetic
from core.export.spreadsheets import Columns, table_export
from core.figures.terms import contrast_scatter, plotted_terms
from core.findings.labelling import label_caution
from core.messages import counted, quoted
from core.terms.distinctive import FALSE_DISCOVERY_RATE, Contrast, distinctive_terms, label_sizes

from ..state.controls import button, choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import label_size
from ..widgets.documents import pick_term
from ..widgets.downloads import offer
from ..widgets.maps import map_chart, map_height
from ..widgets.tables import table

COLUMN = Choice("contrast-column", "", about_documents=True)
LABEL = Choice("contrast-label", "", about_documents=True)
OTHER = Choice("contrast-other", "", about_documents=True)
TERM = Choice("contrast-term", "", about_documents=True)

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
        "Column", columns, width=160, **choice(desk, COLUMN, columns, usual=usual)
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
            "What sets", labels, width=170, **choice(desk, LABEL, labels, usual=labels[0])
        )
        others = [_REST] * (len(labels) > 2) + [each for each in labels if each != label]
        other = st.selectbox(
            "apart from", others, width=170, **choice(desk, OTHER, others, usual=others[0])
        )
    contrast = desk.remember(
        "contrast",
        (analysis.counts, column, label, other),
        lambda: distinctive_terms(analysis, label, None if other == _REST else other, column),
    )
    terms = [contrast.terms[at] for at in plotted_terms(contrast)]
    with controls:
        term = pick_term(desk, TERM, "Click a dot, or choose a term", terms)

    def clicked(dot: int) -> None:
        desk.view[TERM] = terms[dot]

    safe.caption(_summary(desk, contrast, len(terms), column))
    picture, listing = st.columns([3, 2], gap="medium")
    with picture:
        font = label_size()
        figure = desk.remember(
            "contrast-figure",
            (contrast, font),
            lambda: contrast_scatter(contrast, font, map_height()),
        )
        key, mark = desk.key("contrast-chart"), terms.index(term) if term else None
        map_chart(figure, key, "Distinctive terms", clicked, zoom=False, mark=mark)
    with listing:
        _listing(contrast)


def _offer_reports(desk: Desk) -> None:
    st.info(
        "This compares groups of documents, such as normal and abnormal, and yours have no labels. "
        "Upload a table with a text column and a label column on the Documents page."
    )
    if desk.corpus.sample:  # a visitor's own text is never replaced from here
        opening = partial(desk.open_sample, REPORTS_SAMPLE)
        button("Open the built-in reports", opening, desk.key("contrast-sample"), type="primary")
        st.caption("They are synthetic and model-written.")


def _summary(desk: Desk, contrast: Contrast, plotted: int, column: str) -> str:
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
    return " ".join(filter(None, [*notes, label_caution(column)]))


def _listing(contrast: Contrast) -> None:
    top, number = contrast.strongest(_LISTED), st.column_config.NumberColumn
    columns = _columns(contrast, top)
    rates = {
        key: number(name[:14], format="%.1f‰", help="In 1,000 of this group's terms")
        for key, name in zip(list(columns)[1:], contrast.names, strict=False)
    }
    others = {
        "log-odds": number(format="%.2f"),
        "z": number(format="%.1f", help="The log-odds, in standard errors"),
        "q": number(format="%.0e", help="The false-discovery rate at which this term is found"),
    }
    table(
        "Distinctive terms",
        columns,
        column_config=rates | others,
        column_order=["term", *rates, "z", "q", "log-odds"],
        height=470 if len(top) > 17 else "content",
        row_height=26,
    )
    lengths = " against ".join(f"{length:.0f}" for length in contrast.terms_a_document)
    cut = f" The {len(top)} strongest terms are listed." * (len(top) < len(contrast.terms))
    st.caption(
        f"‰ is uses in 1,000 terms, counted once a document. This allows for length: the groups' "
        f"documents have {lengths} different terms each.{cut}"
    )
    if cut:
        every = contrast.strongest(len(contrast.terms))
        offer(lambda: [table_export("all-terms.csv", lambda: _columns(contrast, every))])


def _columns(contrast: Contrast, rows: Ints) -> Columns:
    first, second = contrast.names
    second += " (other labels)" * (first == second)
    return {
        "term": [contrast.terms[at] for at in rows],
        f"in 1,000 terms: {first}": contrast.rates[0, rows],
        f"in 1,000 terms: {second}": contrast.rates[1, rows],
        "log-odds": contrast.log_odds[rows],
        "z": contrast.z[rows],
        "q": contrast.q[rows],
        f"documents: {first}": contrast.documents[0, rows],
        f"documents: {second}": contrast.documents[1, rows],
    }
